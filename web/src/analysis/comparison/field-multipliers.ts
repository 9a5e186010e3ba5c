// Binary multipliers and prime ones, in the same terms.
import sweep from "../../../../content/synthesis/multipliers.json" with { type: "json" };
import type { Assumptions } from "../../circuit/cost.ts";
import { cyclesOf } from "../../circuit/design.ts";
import { type Device, ECP5 } from "../../circuit/device.ts";
import { asOnDevice, coreOn } from "../../circuit/device-cores.ts";
import { parseArchitecture } from "../../circuit/plan-text.ts";
import { routingOf } from "../../circuit/routed-multipliers.ts";
import { hasClock, type OnDevice } from "../../circuit/synthesis.ts";
import { interleavedMultipliers } from "../../cores/interleaved/design.ts";
import { fromExponents } from "../../math/bits.ts";
import { isToyField, primeCurves } from "../../math/curves.ts";
import { type Estimates, estimatesOf } from "./compared-designs.ts";

export interface FieldMultiplier {
  readonly title: string;
  readonly bits: number;
  readonly synthesis: OnDevice | undefined;
  readonly cycles: number | undefined;
  readonly estimates?: Estimates;
}

/** With reduction. The first takes one bit a cycle, as the prime multipliers do. */
const BINARY_PLANS = ["bit-serial", "digit-serial@24", "karatsuba/30"];

export const binaryRows = (device: Device): FieldMultiplier[] =>
  BINARY_PLANS.flatMap((plan) =>
    sweep.rows
      .filter((row) => row.plan === plan && row.poly && row.bits >= 163)
      .flatMap(({ bits, poly, luts, flipFlops, lutLevels }) => {
        const design = {
          bits,
          architecture: parseArchitecture(plan, bits),
          padded: false,
          modulus: poly && fromExponents(poly),
        };
        const routing = routingOf(design);
        const synthesis =
          device === ECP5 ? routing && asOnDevice(routing) : { luts, flipFlops, blockRams: 0, path: { lutLevels } };
        return synthesis ? { title: `Binary, ${plan}`, bits, cycles: cyclesOf(design), synthesis } : [];
      }),
  );

export const primeMultipliers = interleavedMultipliers.flatMap(({ id }) =>
  primeCurves.filter(({ field }) => !isToyField(field)).map((curve) => ({ design: id, curve })),
);

export const primeRows = (
  device: Device,
  simulated?: (design: string, bits: number) => number | undefined,
): FieldMultiplier[] =>
  primeMultipliers.map(({ design, curve }) => {
    const { bits } = curve.field;
    return {
      title: `Prime, ${design}`,
      bits,
      synthesis: coreOn(device, design, bits),
      cycles: simulated?.(design, bits),
    };
  });

export const withEstimates = (row: FieldMultiplier, assumptions: Assumptions): FieldMultiplier =>
  hasClock(row.synthesis) && row.cycles
    ? { ...row, estimates: estimatesOf(row.synthesis, row.cycles, assumptions) }
    : row;
