// The engineer's question: what is quickest, within a budget of LUTs and at a given clock? By branch and bound.
import { build } from "./circuit.ts";
import { type Assumptions, type Cost, periodNs } from "./cost.ts";
import { type Architecture, cyclesOf, type MultiplierDesign } from "./design.ts";
import { type Device, ECP5, XILINX } from "./device.ts";
import { costOn } from "./device-cost.ts";
import { ECP5_LUTS } from "./routed.ts";
import { type Bound, LowerBounds, searchedDesigns } from "./search-space.ts";

export interface Limits {
  readonly maxLuts: number | null;
  readonly mhz: number | null;
}

export interface FitQuestion extends Limits {
  readonly device?: Device;
}

/** No budget goes past the size of the device. */
export const budgetOf = ({ maxLuts, device }: FitQuestion): number =>
  Math.min(maxLuts ?? Infinity, device === ECP5 ? ECP5_LUTS : Infinity);

interface Timing {
  /** At the given clock, or else at the design's own. */
  readonly timeNs: number;
  /** On Xilinx, the middle of the estimated range. */
  readonly maxMhz: number;
}

export interface Ranked extends Cost, Timing {
  readonly productsPerMicrosecond: number;
}

export interface Ranking {
  /** The best combinational design, the best pipeline, and the best of the other kinds at each count of cycles. */
  readonly fits: readonly Ranked[];
  /** Only when nothing fits. */
  readonly nearestMiss: Ranked | null;
  /** How many of the designs have been costed or ruled out. Until that is all of them, a better one may follow. */
  readonly checked: number;
  readonly total: number;
}

export const isFinished = ({ checked, total }: Ranking): boolean => checked === total;

type Rated = Bound & Timing;

/** Times that differ only by rounding are equal. */
const SAME_NS = 1e-9;

const quickestThenSmallest = (a: Rated, b: Rated): number =>
  Math.abs(a.timeNs - b.timeNs) > SAME_NS ? a.timeNs - b.timeNs : a.luts - b.luts;

/** Starts a search. Each call of the result costs one more design, or finishes, and gives the ranking so far. */
export function searchFit(
  bits: number,
  modulus: bigint | null,
  question: FitQuestion,
  assumptions: Assumptions,
  costFor = (design: MultiplierDesign): Cost => costOn(question.device ?? XILINX, build(design)),
): () => Ranking {
  const { mhz, device = XILINX } = question;
  const architectures = searchedDesigns(bits);
  const bounds = new LowerBounds(bits, device);
  const bestInRow = new Map<string, Ranked>();
  let nearestMiss: Ranked | null = null;
  let checked = 0;

  function timed<Figures extends Bound>(figures: Figures, cycles: number): Figures & Timing {
    const ownPeriod = periodNs(figures, assumptions).middle;
    return { ...figures, timeNs: cycles * (mhz === null ? ownPeriod : 1000 / mhz), maxMhz: 1000 / ownPeriod };
  }

  /** 1 or less for a design that fits. */
  const excess = ({ luts, maxMhz }: Rated): number => Math.max(luts / budgetOf(question), (mhz ?? 0) / maxMhz);

  function improves(design: Rated, row: string): boolean {
    if (excess(design) > 1) return bestInRow.size === 0 && (!nearestMiss || excess(design) < excess(nearestMiss));
    const best = bestInRow.get(row);
    return !best || quickestThenSmallest(design, best) < 0;
  }

  /** Gives whether it had to build the design. */
  function check(architecture: Architecture): boolean {
    const design = { bits, architecture, padded: false, modulus };
    const cycles = cyclesOf(design);
    const row = architecture.kind === "pipeline" ? architecture.kind : `${architecture.kind} ${cycles}`;
    if (!improves(timed(bounds.of(architecture), cycles), row)) return false;

    const cost = timed(costFor(design), cycles);
    bounds.learn(architecture, cost);
    if (improves(cost, row)) {
      const ranked = { ...cost, productsPerMicrosecond: (1000 * cycles) / (cost.interval * cost.timeNs) };
      if (excess(ranked) > 1) nearestMiss = ranked;
      else bestInRow.set(row, ranked);
    }
    return true;
  }

  return () => {
    let hasBuilt = false;
    while (!hasBuilt && checked < architectures.length) hasBuilt = check(architectures[checked++] as Architecture);
    return {
      fits: [...bestInRow.values()].sort(quickestThenSmallest),
      nearestMiss: bestInRow.size === 0 ? nearestMiss : null,
      checked,
      total: architectures.length,
    };
  };
}
