// The designs that "What fits" chooses from, and the least that each can cost before its gates are built.
import type { Cost } from "./cost.ts";
import { type Architecture, MAX_STAGES, segmentCounts } from "./design.ts";
import { type Device, ECP5 } from "./device.ts";
import type { MethodId } from "./methods.ts";
import { type Plan, repeatedPlan } from "./plan.ts";

const searchedMethods: readonly MethodId[] = ["karatsuba", "refined", "overlap-free", "three-way", "raik"];

const upTo = (last: number): number[] => Array.from({ length: last }, (_, i) => i + 1);

/** The ANDs of a plan's leaves, those of padding included. */
function andCounter(): (plan: Plan) => number {
  const known = new Map<Plan, number>();
  return function andsOf(plan): number {
    const ands = known.get(plan) ?? (plan.parts.reduce((sum, part) => sum + andsOf(part), 0) || plan.bits ** 2);
    known.set(plan, ands);
    return ands;
  };
}

/** Each method down to each leaf width, schoolbook among them. Fewest ANDs first. */
function plansAt(bits: number): Plan[] {
  const andsOf = andCounter();
  const plans = searchedMethods.flatMap((method) => upTo(bits).map((leaf) => repeatedPlan(method, bits, leaf)));
  return [...new Set(plans)].sort((a, b) => andsOf(a) - andsOf(b));
}

/** Small designs first: they are quick to cost, and bound those that follow. */
export function searchedDesigns(bits: number): Architecture[] {
  const plans = plansAt(bits);
  const iterative = segmentCounts.filter((size) => size < bits).reverse();
  const stages = upTo(MAX_STAGES).slice(1);
  return [
    ...upTo(bits - 1).map((size): Architecture => ({ kind: "digit-serial", size })),
    ...iterative.flatMap((size) =>
      plansAt(Math.ceil(bits / size)).map((plan): Architecture => ({ kind: "iterative", size, plan })),
    ),
    ...plans.map((plan): Architecture => ({ kind: "combinational", plan })),
    ...stages.flatMap((size) => plans.map((plan): Architecture => ({ kind: "pipeline", size, plan }))),
  ];
}

export type Bound = Pick<Cost, "luts" | "lutLevels" | "periodNs">;

// The estimates are not monotonic: a wider digit may take fewer levels, and a pipeline fewer LUTs than its plan alone.
// So these margins are not proved. Each is wider than the worst case of full sweeps, which the tests repeat.
const MOST_ANDS_PER_LUT = 2.2;
/** Of the LUTs of the same plan with no registers. */
const LEAST_PIPELINE_SHARE = 0.85;
/** In LUTs for each bit of the operands: what one more bit of digit adds at least, and what luck may take off. */
const DIGIT_LUTS = { step: 0.5, luck: 2 };
/** A digit may have this many levels fewer than a narrower one, unless that one is both wide and much narrower. */
const DIGIT_LEVELS = { luck: 2, wide: 32, muchNarrower: 0.75 };

/** On the ECP5: a register and one LUT, and the least share of a narrower digit's period, or of a plan's cut evenly. */
const PERIOD = { leastNs: 1, digitShare: 0.7, pipelineShare: 0.75 };

/** Lower bounds, from the designs that have been costed so far. Ask in the order of `searchedDesigns`. */
export class LowerBounds {
  private readonly andsOf = andCounter();
  private readonly digits = new Map<number, Bound>();
  private readonly combinational = new Map<Plan, Bound>();

  constructor(
    private readonly bits: number,
    private readonly device: Device,
  ) {}

  learn(architecture: Architecture, cost: Bound): void {
    if (architecture.kind === "digit-serial") this.digits.set(architecture.size, cost);
    if (architecture.kind === "combinational") this.combinational.set(architecture.plan, cost);
  }

  of(architecture: Architecture): Bound {
    const size = this.sizeOf(architecture);
    return this.device === ECP5 ? { ...size, periodNs: Math.max(PERIOD.leastNs, this.periodOf(architecture)) } : size;
  }

  private periodOf(architecture: Architecture): number {
    if (architecture.kind === "digit-serial")
      return PERIOD.digitShare * Math.max(...[...this.digits.values()].map(({ periodNs = 0 }) => periodNs));
    if (architecture.kind !== "pipeline") return 0;
    return (PERIOD.pipelineShare * (this.combinational.get(architecture.plan)?.periodNs ?? 0)) / architecture.size;
  }

  private sizeOf(architecture: Architecture): Bound {
    if (architecture.kind === "digit-serial") return this.ofDigit(architecture.size);
    const whole = this.combinational.get(architecture.plan);
    if (architecture.kind !== "pipeline" || !whole) {
      // Taking off the width covers the narrowest designs, where a product bit may be one LUT.
      return { luts: this.andsOf(architecture.plan) / MOST_ANDS_PER_LUT - this.bits, lutLevels: 1 };
    }
    return {
      luts: LEAST_PIPELINE_SHARE * whole.luts,
      lutLevels: Math.max(1, Math.ceil((whole.lutLevels - 1) / architecture.size)),
    };
  }

  private ofDigit(digit: number): Bound {
    let luts = 0;
    let lutLevels = 1;
    for (const [narrower, cost] of this.digits) {
      const isSettled = narrower >= DIGIT_LEVELS.wide && narrower <= DIGIT_LEVELS.muchNarrower * digit;
      luts = Math.max(luts, cost.luts + this.bits * (DIGIT_LUTS.step * (digit - narrower) - DIGIT_LUTS.luck));
      lutLevels = Math.max(lutLevels, cost.lutLevels - (isSettled ? 0 : DIGIT_LEVELS.luck));
    }
    return { luts, lutLevels };
  }
}
