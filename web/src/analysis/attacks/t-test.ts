// The fixed-against-random test, on traces of which the even ones have the fixed point.
import type { Traces } from "../traces.ts";
import { type Blueprint, bitsIn, startOf } from "./target.ts";

export const THRESHOLD = 4.5;

export interface TTest {
  /** The cycle of the first value. */
  readonly first: number;
  /** Welch's t in each cycle, for the first half of the traces and for the second. */
  readonly halves: readonly [number[], number[]];
  /** The cycles in which both halves pass the threshold on the same side. One alone may do so by chance. */
  readonly leaks: readonly number[];
}

/** 0 for two equal constants, and infinite for two that differ. */
export function welch(...groups: readonly [readonly number[], readonly number[]]): number {
  const [a, b] = groups.map((values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
    return { mean, error: variance / values.length };
  }) as [Record<"mean" | "error", number>, Record<"mean" | "error", number>];
  return (a.mean - b.mean) / Math.sqrt(a.error + b.error) || 0;
}

/** Only the ladder's cycles count. Before and after it the core handles P and kP, which are no secrets. */
export function tTest({ rows, lengths }: Traces, blueprint: Blueprint): TTest {
  const cycles = startOf(blueprint, bitsIn(blueprint, Math.min(...lengths))) - blueprint.before;
  const valuesOf = (half: readonly Float32Array[]): number[] => {
    const [fixed = [], random = []] = [0, 1].map((parity) => half.filter((_, i) => i % 2 === parity));
    return Array.from({ length: cycles }, (_, i) => {
      const sampleOf = (row: Float32Array): number => row[blueprint.before + i] as number;
      return welch(fixed.map(sampleOf), random.map(sampleOf));
    });
  };
  const middle = 2 * Math.floor(rows.length / 4);
  const one = valuesOf(rows.slice(0, middle));
  const other = valuesOf(rows.slice(middle));
  const first = blueprint.before + 1;
  const leaks = one.flatMap((t, i) =>
    Math.abs(t) > THRESHOLD && Math.sign(t) * (other[i] as number) > THRESHOLD ? first + i : [],
  );
  return { first, halves: [one, other], leaks };
}
