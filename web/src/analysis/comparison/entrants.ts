// Who takes part in a comparison, and the figures that follow from a run and a synthesis.
import { type Assumptions, type Range, scaled } from "../../circuit/cost.ts";
import { clockPeriodNs, type Resources, type Synthesis, synthesisOf } from "../../circuit/synthesis.ts";
import type { Design } from "../../cores/design.ts";
import { curvesOf, designs } from "../../cores/designs.ts";
import type { Comparison } from "../../formats/links/compare.ts";
import type { Curve, Subgroup } from "../../math/curves.ts";
import { InputError } from "../../math/input-error.ts";
import { jobOf, type Setup } from "../../sim/setup.ts";

export interface Entrant {
  readonly design: Design;
  readonly setup: Setup;
  /** Why it cannot run this job. */
  readonly refusal: string | null;
  /** At this field's width, if Yosys has been run there. */
  readonly synthesis: Synthesis | undefined;
}

export function setupOf(design: string, { name, a, b, subgroup }: Curve, k: bigint, constantTime = false): Setup {
  return { design, curve: name, a, b, k, point: (subgroup as Subgroup).generator, constantTime, flips: [] };
}

function refusalOf(setup: Setup): string | null {
  try {
    jobOf(setup);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export const designsOn = (curve: Curve): Design[] => designs.filter((design) => curvesOf(design).includes(curve));

export function entrantsOf({
  curve,
  k,
  constantTime,
  without,
}: Pick<Comparison, "curve" | "k" | "constantTime" | "without">): Entrant[] {
  return designsOn(curve)
    .filter(({ id }) => !without.includes(id))
    .map((design) => {
      const setup = setupOf(design.id, curve, k, constantTime);
      return { design, setup, refusal: refusalOf(setup), synthesis: synthesisOf(design.id, curve.field.bits) };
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
  resources: Pick<Resources, "luts" | "path">,
  cycles: number,
  assumptions: Assumptions,
): Estimates {
  const period = clockPeriodNs(resources, assumptions);
  const microseconds = scaled(period, cycles / 1000);
  const lutMilliseconds = scaled(microseconds, resources.luts / 1000);
  return { mhz: over(1000, period), microseconds, lutMilliseconds, perLut: over(1000, lutMilliseconds) };
}
