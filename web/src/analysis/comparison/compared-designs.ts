// Who takes part in a comparison, and the figures that follow from a run and a synthesis.
import { type Assumptions, type Range, scaled } from "../../circuit/cost.ts";
import { type Device, XILINX } from "../../circuit/device.ts";
import { coreOn } from "../../circuit/device-cores.ts";
import { clockPeriodNs, type OnDevice } from "../../circuit/synthesis.ts";
import type { MultiplierTree, Tally } from "../../cores/core.ts";
import { buildFor, type Design, measuredAs } from "../../cores/design.ts";
import { designsOn } from "../../cores/designs.ts";
import type { Curve } from "../../math/curves.ts";
import { attempt } from "../../math/input-error.ts";
import type { Activity } from "../../sim/activity.ts";
import { jobOf, type Setup, setupOn } from "../../sim/setup.ts";
import type { CycleBreakdown } from "./cycle-breakdown.ts";

export interface ComparedJob {
  readonly curve: Curve;
  readonly k: bigint;
  readonly constantTime: boolean;
  /** Ids of designs. All others that offer the curve take part. */
  readonly without: readonly string[];
}

export interface ComparedDesign {
  readonly design: Design;
  readonly setup: Setup;
  /** Of the field. */
  readonly bits: number;
  /** Why it cannot run this job. */
  readonly refusal: string | undefined;
  /** It runs with its modulus as an input, which is other hardware than was synthesised. */
  readonly takesModulus: boolean;
  /** On the device, at this field's width, if the tools have been run there. */
  readonly synthesis: OnDevice | undefined;
}

/** Its fields arrive in this order. A run that is still waiting for its turn has none. */
export interface Measurement {
  readonly cyclesSoFar?: number;
  readonly outcome?: CycleBreakdown & { readonly units: Tally; readonly tree: MultiplierTree | null };
  readonly activity?: Activity;
}

export interface DesignResult extends ComparedDesign, Measurement {
  readonly isPending: boolean;
  readonly error: Error | null;
  /** Once it has run, if it has a clock. */
  readonly estimates: Estimates | undefined;
}

export function comparedDesigns(
  { curve, k, constantTime, without }: ComparedJob,
  device: Device = XILINX,
): ComparedDesign[] {
  return designsOn(curve)
    .filter(({ id }) => !without.includes(id))
    .map((design) => {
      const setup = setupOn(design.id, curve, k, { ...design.comparedWith, constantTime });
      const { refusal } = attempt(() => jobOf(setup));
      const build = buildFor(design, curve.field, k);
      const { bits } = build;
      const synthesis = coreOn(device, measuredAs(design, build), bits);
      return {
        design,
        setup,
        bits,
        refusal,
        takesModulus: build.isAnyField && !synthesis,
        synthesis,
      };
    });
}

export interface Estimates {
  readonly mhz: Range;
  readonly microseconds: Range;
  readonly lutMilliseconds: Range;
  /** Results a second for each LUT. */
  readonly perLut: Range;
}

const over = (numerator: number, { least, middle, most }: Range): Range => ({
  least: numerator / most,
  middle: numerator / middle,
  most: numerator / least,
});

export function estimatesOf(
  resources: Pick<OnDevice, "luts" | "path" | "periodNs">,
  cycles: number,
  assumptions: Assumptions,
): Estimates {
  const period = clockPeriodNs(resources, assumptions);
  const microseconds = scaled(period, cycles / 1000);
  const lutMilliseconds = scaled(microseconds, resources.luts / 1000);
  return { mhz: over(1000, period), microseconds, lutMilliseconds, perLut: over(1000, lutMilliseconds) };
}

/** Those that have a clock, best first. `product` is in LUT·ms. */
export const byAreaTime = (results: readonly DesignResult[]): (Design & { product: number })[] =>
  results
    .flatMap(({ design, estimates }) => (estimates ? { ...design, product: estimates.lutMilliseconds.middle } : []))
    .sort((a, b) => a.product - b.product);
