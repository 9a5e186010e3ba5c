// What the page keeps of a run's summary: how its cycles were spent.
import type { Span, Summary } from "../../sim/summary.ts";

export const legTitles = { bits: "Key bits", inversion: "Inversion", other: "Set-up and conversion" } as const;
export type LegKind = keyof typeof legTitles;

/** Designs name their phases as they please. These three kinds are common to them all. */
export interface Leg {
  readonly kind: LegKind;
  readonly first: number;
  readonly last: number;
}

export interface Course {
  readonly cycles: number;
  /** Whether all three levels of checking held. */
  readonly agrees: boolean;
  readonly phases: readonly Span[];
  readonly bits: readonly Span[];
  /** They cover every cycle, in order. */
  readonly legs: readonly Leg[];
}

export function courseOf({ cycles, agrees, spans: [phases = [], bits = []] }: Summary): Course {
  const named = [
    ...bits.map(({ first, last }): Leg => ({ kind: "bits", first, last })),
    ...phases.filter(({ id }) => /^inver/.test(id)).map(({ first, last }): Leg => ({ kind: "inversion", first, last })),
  ].sort((a, b) => a.first - b.first);
  const legs: Leg[] = [];
  function reach(kind: LegKind, last: number): void {
    const before = legs.at(-1);
    if (last <= (before?.last ?? 0)) return;
    if (before?.kind === kind) legs[legs.length - 1] = { ...before, last };
    else legs.push({ kind, first: (before?.last ?? 0) + 1, last });
  }
  for (const { kind, first, last } of named) {
    reach("other", first - 1);
    reach(kind, last);
  }
  reach("other", cycles);
  return { cycles, agrees, phases, bits, legs };
}

export const cyclesIn = ({ legs }: Course, kind: LegKind): number =>
  legs.reduce((sum, leg) => sum + (leg.kind === kind ? leg.last - leg.first + 1 : 0), 0);

/** What a run is doing in a cycle. */
export const doingAt = ({ bits, phases }: Course, cycle: number): string =>
  [...bits, ...phases].find(({ first, last }) => first <= cycle && cycle <= last)?.title ?? "Ready";
