// The engineer's question: what is quickest, within a budget of LUTs and at a given clock?
import { build } from "./circuit.ts";
import { type Assumptions, type Cost, costOf, periodNs } from "./cost.ts";
import { type Architecture, MAX_STAGES, segmentCounts } from "./design.ts";
import { halvings, type Plan, repeatedPlan, schoolbookPlan } from "./plan.ts";

export interface Limits {
  readonly maxLuts: number | null;
  readonly mhz: number | null;
}

export interface Ranked extends Cost {
  /** At the given clock, or else at the middle of the design's own estimated range. */
  readonly timeNs: number;
  readonly productsPerMicrosecond: number;
  /** The middle of the estimated range. */
  readonly maxMhz: number;
}

export interface Ranking {
  readonly fits: readonly Ranked[];
  /** Only when nothing fits. */
  readonly nearestMiss: Ranked | null;
}

/** About where Yosys needs the fewest LUTs. */
const THRIFTY_LEAF = 12;

/** Thriftiest first, then shallower and larger. */
function plansWorthTrying(bits: number): Plan[] {
  const thrifty = (["refined", "overlap-free"] as const).map((method) => repeatedPlan(method, bits, THRIFTY_LEAF));
  const shallower = halvings(bits)
    .slice(1, 4)
    .filter((leaf) => leaf > THRIFTY_LEAF)
    .map((leaf) => repeatedPlan("overlap-free", bits, leaf));
  return [...new Set([...thrifty, ...shallower.reverse(), schoolbookPlan(bits)])];
}

export function searchFit(
  bits: number,
  modulus: bigint | null,
  { maxLuts, mhz }: Limits,
  assumptions: Assumptions,
): Ranking {
  const tried: Ranked[] = [];
  const overBudget = ({ luts }: Ranked): number => (maxLuts === null ? 0 : luts / maxLuts);
  const overClock = ({ maxMhz }: Ranked): number => (mhz === null ? 0 : mhz / maxMhz);
  const excess = (design: Ranked): number => Math.max(overBudget(design), overClock(design));

  function attempt(architecture: Architecture): Ranked {
    const cost = costOf(build({ bits, architecture, padded: false, modulus }));
    const ownPeriod = periodNs(cost, assumptions).middle;
    const period = mhz === null ? ownPeriod : 1000 / mhz;
    const ranked = {
      ...cost,
      timeNs: cost.cycles * period,
      productsPerMicrosecond: 1000 / (cost.interval * period),
      maxMhz: 1000 / ownPeriod,
    };
    tried.push(ranked);
    return ranked;
  }

  /** Stops at one that is well over budget, since the rest are larger, or far too slow, since none is twice as quick. */
  function attemptPlans(width: number, architectureOf: (plan: Plan) => Architecture): [Plan, Ranked][] {
    const results: [Plan, Ranked][] = [];
    for (const plan of plansWorthTrying(width)) {
      const ranked = attempt(architectureOf(plan));
      results.push([plan, ranked]);
      if (overBudget(ranked) > 1.15 || (results.length > 1 && overClock(ranked) > 2)) break;
    }
    return results;
  }

  const parallel = attemptPlans(bits, (plan) => ({ kind: "combinational", plan }));
  for (const [plan, whole] of parallel.filter(([, ranked], i) => overBudget(ranked) <= 1 && i < 2)) {
    // With no clock, three stages show what a pipeline buys.
    if (mhz === null) attempt({ kind: "pipeline", size: 3, plan });
    // Otherwise close in on the fewest that meet it. One that is both too slow and too large ends the hunt.
    let [tooFew, enough] = [Math.min(Math.ceil(overClock(whole)) - 1, MAX_STAGES - 1), MAX_STAGES + 1];
    while (tooFew > 0 && enough - tooFew > 1) {
      const size = Math.min(Math.ceil(1.5 * tooFew), Math.floor((tooFew + enough) / 2));
      const ranked = attempt({ kind: "pipeline", size, plan });
      if (overClock(ranked) > 1 && overBudget(ranked) > 1) break;
      if (overClock(ranked) > 1) tooFew = size;
      else enough = size;
    }
  }

  for (const size of segmentCounts.filter((segments) => segments < bits)) {
    attemptPlans(Math.ceil(bits / size), (plan) => ({ kind: "iterative", size, plan }));
  }

  // Double the digit while it fits, then bisect. Past a quarter of the width, an iterative design is smaller and no slower.
  let [fitting, failing] = [0, Math.ceil(bits / 4) + 1];
  while (failing - fitting > 1) {
    const size = Math.min(Math.max(1, 2 * fitting), Math.floor((fitting + failing) / 2));
    if (excess(attempt({ kind: "digit-serial", size })) <= 1) fitting = size;
    else failing = size;
    if (Math.ceil(bits / (failing - 1)) === Math.ceil(bits / fitting)) break;
  }

  const fits = tried.filter((design) => excess(design) <= 1).sort((a, b) => a.timeNs - b.timeNs || a.luts - b.luts);
  return { fits, nearestMiss: fits.length > 0 ? null : (tried.toSorted((a, b) => excess(a) - excess(b))[0] ?? null) };
}
