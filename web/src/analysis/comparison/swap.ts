// What another multiplier would do to a whole core. Nothing here is synthesised or simulated again.
import type { Cost } from "../../circuit/cost.ts";
import type { Resources, Synthesis } from "../../circuit/synthesis.ts";

type Multiplier = Pick<Cost, "luts" | "lutLevels" | "cycles" | "flipFlops">;

export interface Host extends Pick<Synthesis, "luts" | "flipFlops" | "path"> {
  readonly cycles: number;
  readonly products: number;
  readonly multipliers: number;
  /** How many of them lie one after another on its slowest path. */
  readonly inSeries: number;
}

export type Swapped = Pick<Resources, "luts" | "flipFlops" | "path"> & { readonly cycles: number };

/** `own` and `other` come from the same estimator, so a multiplier swapped for itself changes nothing. */
export function swapped(host: Host, own: Multiplier, other: Multiplier): Swapped {
  const change = (figure: keyof Multiplier): number => other[figure] - own[figure];
  const lutLevels = host.path.lutLevels + host.inSeries * change("lutLevels");
  return {
    luts: host.luts + host.multipliers * change("luts"),
    flipFlops: host.flipFlops + host.multipliers * change("flipFlops"),
    path: { ...host.path, lutLevels: Math.max(lutLevels, other.lutLevels) },
    // The core waits for each product.
    cycles: host.cycles + host.products * change("cycles"),
  };
}
