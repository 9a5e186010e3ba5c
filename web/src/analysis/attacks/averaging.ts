// Reads the key from where the ladder writes, in the mean of traces of the pair X1 and Z1.
import type { Traces } from "../traces.ts";
import { type Blueprint, bitsIn, STEPS, startOf } from "./target.ts";

/** Of the first `count` traces. */
export function meanOf({ rows }: Traces, count = rows.length): Float64Array {
  const mean = new Float64Array(rows[0]?.length ?? 0);
  for (const row of rows.slice(0, count)) {
    for (let i = 0; i < mean.length; i++) mean[i] = (mean[i] as number) + (row[i] as number) / count;
  }
  return mean;
}

/** Picks the nearer of the two patterns for each key bit. A write toggles half of a register's bits on average. */
export function readPatterns(mean: Float64Array, blueprint: Blueprint, fieldBits: number): string {
  const [zero, one] = [false, true].map((bit) =>
    STEPS.map((step) => {
      const writes = blueprint.program(bit)[step]?.filter(({ dest }) => dest === "X1" || dest === "Z1") ?? [];
      return (writes.length * fieldBits) / 2;
    }),
  );
  const bits = Array.from({ length: bitsIn(blueprint, mean.length) }, (_, bit) => {
    const distance = (pattern: readonly number[] = []): number =>
      pattern.reduce(
        (sum, toggles, step) => sum + ((mean[startOf(blueprint, bit) + step] as number) - toggles) ** 2,
        0,
      );
    return Number(distance(one) < distance(zero));
  });
  return `1${bits.join("")}`;
}

/** 1, 4, 16 and so on, and then `count` itself. */
export function countsUpTo(count: number, factor = 4): number[] {
  const counts: number[] = [];
  for (let each = 1; each < count; each = Math.ceil(each * factor)) counts.push(each);
  return [...counts, count];
}
