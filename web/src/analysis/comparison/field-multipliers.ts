// Binary multipliers and prime ones, in the same terms.
import sweep from "../../../../content/synthesis/multipliers.json" with { type: "json" };
import type { Assumptions } from "../../circuit/cost.ts";
import { cyclesOf } from "../../circuit/design.ts";
import { type Device, ECP5 } from "../../circuit/device.ts";
import { asOnDevice, coreOn } from "../../circuit/device-cores.ts";
import { parseArchitecture } from "../../circuit/plan-text.ts";
import { routingOf } from "../../circuit/routed-multipliers.ts";
import { hasClock, type OnDevice, synthesisOf } from "../../circuit/synthesis.ts";
import { interleavedMultipliers } from "../../cores/interleaved/design.ts";
import { montgomeryMultipliers } from "../../cores/montgomery/design.ts";
import { fromExponents } from "../../math/bits.ts";
import { primeCurves } from "../../math/named-curves.ts";
import { type Estimates, estimatesOf } from "./compared-designs.ts";

export interface FieldMultiplier {
  readonly title: string;
  /** In words, where the field goes without saying. */
  readonly name?: string;
  readonly bits: number;
  readonly isBitSerial: boolean;
  readonly isMontgomery?: boolean;
  readonly synthesis: OnDevice | undefined;
  readonly cycles: number | undefined;
  readonly estimates?: Estimates;
}

/** With reduction. The first takes one bit a cycle, as most of the prime multipliers do. */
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
        return synthesis
          ? { title: `Binary, ${plan}`, bits, isBitSerial: plan === "bit-serial", cycles: cyclesOf(design), synthesis }
          : [];
      }),
  );

const measured = [
  ...interleavedMultipliers.map(({ id, title }) => ({
    id,
    name: `${title} (Islam et al.)`,
    design: id,
    word: undefined,
  })),
  ...montgomeryMultipliers.map(({ id, title, word }) =>
    word === 1
      ? { id, name: title, design: id, word: undefined }
      : { id, name: title, design: "montgomery-word", word },
  ),
];

/** Those that were synthesised, each with the NIST curve of its width. `id` names its rows of results. */
export const primeMultipliers = measured.flatMap((multiplier) =>
  primeCurves
    .filter(({ name, field }) => name.startsWith("P-") && synthesisOf(multiplier.id, field.bits))
    .map((curve) => ({ ...multiplier, curve })),
);

export const primeRows = (
  device: Device,
  simulated?: (id: string, bits: number) => number | undefined,
): FieldMultiplier[] =>
  primeMultipliers.map(({ id, name, word, curve }) => {
    const { bits } = curve.field;
    return {
      title: `Prime, ${id}`,
      name,
      bits,
      isBitSerial: word === undefined,
      isMontgomery: id.startsWith("montgomery"),
      synthesis: coreOn(device, id, bits),
      cycles: simulated?.(id, bits),
    };
  });

export const withEstimates = (row: FieldMultiplier, assumptions: Assumptions): FieldMultiplier =>
  hasClock(row.synthesis) && row.cycles
    ? { ...row, estimates: estimatesOf(row.synthesis, row.cycles, assumptions) }
    : row;
