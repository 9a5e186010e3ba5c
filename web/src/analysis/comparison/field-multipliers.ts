// Binary multipliers and prime ones, in the same terms.
import sweep from "../../../../content/synthesis/multipliers.json" with { type: "json" };
import type { Assumptions } from "../../circuit/cost.ts";
import { cyclesOf } from "../../circuit/design.ts";
import { parseArchitecture } from "../../circuit/plan-text.ts";
import { type Resources, synthesisOf } from "../../circuit/synthesis.ts";
import { interleavedMultipliers } from "../../cores/interleaved/design.ts";
import { isToyField, primeCurves } from "../../math/curves.ts";
import { type Estimates, estimatesOf } from "./compared-designs.ts";

export interface FieldMultiplier {
  readonly title: string;
  readonly bits: number;
  readonly synthesis: Resources | undefined;
  readonly cycles: number | undefined;
  readonly estimates?: Estimates;
}

/** From the workbench's Yosys runs, with reduction. The first takes one bit a cycle, as the prime multipliers do. */
export const binaryRows = ["bit-serial", "digit-serial@24", "karatsuba/30"].flatMap((plan) =>
  sweep.rows
    .filter((row) => row.plan === plan && row.poly && row.bits >= 163)
    .map(({ bits, luts, flipFlops, lutLevels }): FieldMultiplier => {
      const path = { lutLevels, carryBlocks: 0, fixedNs: 0 };
      const synthesis = { luts, flipFlops, memoryLuts: 0, carryBlocks: 0, blockRams: 0, path };
      const cycles = cyclesOf({ bits, architecture: parseArchitecture(plan, bits), padded: false, modulus: null });
      return { title: `Binary, ${plan}`, bits, cycles, synthesis };
    }),
);

export const primeMultipliers = interleavedMultipliers.flatMap(({ id }) =>
  primeCurves.filter(({ field }) => !isToyField(field)).map((curve) => ({ design: id, curve })),
);

export const primeRows = (simulated?: (design: string, bits: number) => number | undefined): FieldMultiplier[] =>
  primeMultipliers.map(({ design, curve }) => {
    const { bits } = curve.field;
    return { title: `Prime, ${design}`, bits, synthesis: synthesisOf(design, bits), cycles: simulated?.(design, bits) };
  });

export const withEstimates = (row: FieldMultiplier, assumptions: Assumptions): FieldMultiplier =>
  row.synthesis && row.cycles ? { ...row, estimates: estimatesOf(row.synthesis, row.cycles, assumptions) } : row;
