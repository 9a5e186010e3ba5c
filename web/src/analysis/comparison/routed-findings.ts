// What the routed multipliers show about Karatsuba, and about luck.
import { routedCores } from "../../circuit/device-cores.ts";
import { halvings } from "../../circuit/plan.ts";
import { parseArchitecture } from "../../circuit/plan-text.ts";
import { type RoutedMultiplier, routedMultipliers, routingOf } from "../../circuit/routed-multipliers.ts";

export const STUDY_BITS = 163;

export const leafPlan = (bits: number, leaf: number): string => (leaf === bits ? "schoolbook" : `karatsuba/${leaf}`);

/** Without reduction. */
export const routedLeaves = (bits: number, leaf: number): RoutedMultiplier | undefined =>
  routingOf({ bits, architecture: parseArchitecture(leafPlan(bits, leaf), bits), modulus: null });

export interface LeafResult {
  readonly leaf: number;
  readonly luts: number;
  readonly periodNs: number;
  readonly routingNs: number;
  /** In LUT4·µs. */
  readonly areaTime: number;
}

/** The leaf widths that routed, from schoolbook down. */
export const leafResults: readonly LeafResult[] = halvings(STUDY_BITS).flatMap((leaf) => {
  const row = routedLeaves(STUDY_BITS, leaf);
  if (row?.outcome !== "routed") return [];
  const { luts, periodNs, routingNs } = row;
  return { leaf, luts, periodNs, routingNs, areaTime: (luts * periodNs) / 1000 };
});

export const bestLeaf = (measure: "luts" | "periodNs" | "areaTime"): LeafResult =>
  leafResults.reduce((best, each) => (each[measure] < best[measure] ? each : best));

const spreads = [...routedMultipliers, ...routedCores].flatMap((row) => {
  if (row.outcome !== "routed" || !row.otherPeriodsNs) return [];
  const periods = [row.periodNs, ...row.otherPeriodsNs];
  return Math.max(...periods) / Math.min(...periods) - 1;
});

/** How far the longest period is above the shortest, in the designs that were routed with several seeds. */
export const seedSpread = { designs: spreads.length, most: Math.max(...spreads) };
