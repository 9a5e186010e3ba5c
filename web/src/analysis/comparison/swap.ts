// What another multiplier would do to a whole core. These are estimates: nothing here is synthesised or simulated again.
import type { Assumptions, Cost } from "../../circuit/cost.ts";
import { architectureText } from "../../circuit/plan-text.ts";
import type { OnDevice } from "../../circuit/synthesis.ts";
import { type DesignResult, type Estimates, estimatesOf } from "./compared-designs.ts";

type Multiplier = Pick<Cost, "luts" | "lutLevels" | "periodNs" | "cycles" | "flipFlops">;

export interface Host extends Pick<OnDevice, "luts" | "flipFlops" | "path" | "periodNs"> {
  readonly cycles: number;
  readonly products: number;
  readonly multipliers: number;
  /** How many of them lie one after another on its slowest path. */
  readonly inSeries: number;
}

export type Swapped = Pick<Host, "luts" | "flipFlops" | "path" | "periodNs" | "cycles">;

/** `own` and `other` are costed alike, so a multiplier swapped for itself changes nothing. */
export function swapped(host: Host, own: Multiplier, other: Multiplier): Swapped {
  const change = (figure: keyof Multiplier): number => (other[figure] ?? 0) - (own[figure] ?? 0);
  const lutLevels = host.path.lutLevels + host.inSeries * change("lutLevels");
  return {
    luts: host.luts + host.multipliers * change("luts"),
    flipFlops: host.flipFlops + host.multipliers * change("flipFlops"),
    path: { ...host.path, lutLevels: Math.max(lutLevels, other.lutLevels) },
    periodNs: host.periodNs && Math.max(host.periodNs + host.inSeries * change("periodNs"), other.periodNs ?? 0),
    // The core waits for each product.
    cycles: host.cycles + host.products * change("cycles"),
  };
}

/** Null unless its multiplier gives a whole product in one cycle. */
export function ownPlan({ outcome }: DesignResult, bits: number): string | null {
  const plan = outcome?.tree?.plan;
  return plan?.bits === bits ? architectureText({ kind: "combinational", plan }) : null;
}

/** Why a design that has run cannot take this multiplier. */
export function swapRefusal(result: DesignResult, other: Multiplier): string | null {
  const { synthesis, outcome } = result;
  if (!synthesis) return "There is no Yosys run at this width.";
  const { routing } = synthesis;
  if (routing?.outcome === "too large") return "The core does not fit on this device.";
  if (routing && routing.outcome !== "routed") return "The core did not route on this device.";
  if (!ownPlan(result, result.bits)) return "The program depends on the timing of the built-in multiplier.";
  if (outcome?.units.multiplier === 1) return null;
  if (other.flipFlops > 0)
    return "The multipliers are chained within one cycle, so a multiplier with registers cannot replace them.";
  return synthesis.copied ? null : "At this width, synthesis merged the multipliers with the rest of the core.";
}

export interface SwapRow extends Swapped, Pick<DesignResult, "design"> {
  readonly isSwapped: boolean;
  readonly estimates: Estimates;
  /** Area × time, as a multiple of the core's own. */
  readonly ratio: number;
}

/** The core as it is, and then with the other multiplier. Empty if that is refused, or not yet known. */
export function swapRows(
  result: DesignResult,
  own: Multiplier,
  other: Multiplier,
  assumptions: Assumptions,
): SwapRow[] {
  const { design, synthesis, outcome, activity, estimates: before } = result;
  if (!synthesis || !outcome || !activity || !before || swapRefusal(result, other)) return [];
  const { copies: multipliers = 1, onPath: inSeries = 1 } = synthesis.copied ?? {};
  const products = activity.completed.multiplier ?? 0;
  const host = { ...synthesis, cycles: outcome.cycles, products, multipliers, inSeries };
  return [host, swapped(host, own, other)].map((core) => {
    const estimates = estimatesOf(core, core.cycles, assumptions);
    const ratio = estimates.lutMilliseconds.middle / before.lutMilliseconds.middle;
    return { ...core, design, isSwapped: core !== host, estimates, ratio };
  });
}
