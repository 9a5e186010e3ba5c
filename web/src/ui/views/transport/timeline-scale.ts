import type { Span } from "../../../sim/summary.ts";

export interface TimelineScale {
  /** Where a cycle's edge lies, from 0 to 1. */
  positionOf(cycle: number): number;
  /** The cycle whose stretch holds a position; 0 at or before the start. */
  cycleAt(position: number): number;
  isFolded(phase: Span): boolean;
}

export const lengthOf = (span: Span): number => span.last - span.first + 1;

/** Folds long uniform phases, which would bury a short key, and widens those too short for a label. */
export function timelineScale(phases: readonly Span[]): TimelineScale {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const foldedLength = Math.max(10, 0.2 * sum(phases.filter((phase) => !phase.foldable).map(lengthOf)));
  const isFolded = (phase: Span): boolean => Boolean(phase.foldable) && lengthOf(phase) > foldedLength;
  const lengths = phases.map((phase) => (isFolded(phase) ? foldedLength : lengthOf(phase)));
  const weights = lengths.map((length) => Math.max(length, 0.07 * sum(lengths)));
  const pieces = phases.map((phase, i) => ({
    phase,
    start: sum(weights.slice(0, i)) / sum(weights),
    width: (weights[i] ?? 0) / sum(weights),
  }));

  return {
    isFolded,
    positionOf(cycle) {
      const piece = pieces.find(({ phase }) => cycle <= phase.last);
      return piece ? piece.start + (piece.width * (cycle - piece.phase.first + 1)) / lengthOf(piece.phase) : 1;
    },
    cycleAt(position) {
      const piece = pieces.findLast(({ start }) => start < position);
      if (!piece) return 0;
      const { phase, start, width } = piece;
      return Math.min(phase.last, phase.first + Math.floor(((position - start) / width) * lengthOf(phase)));
    },
  };
}
