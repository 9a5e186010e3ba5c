import fit from "../../../content/synthesis/estimator.json" with { type: "json" };
import { type Circuit, type Counts, countsOf } from "./circuit.ts";
import { estimate, profileOf } from "./estimator.ts";
import { architectureText } from "./plan-text.ts";
import type { Routing } from "./routed.ts";

export interface Cost extends Counts {
  readonly plan: string;
  /** On the device that was asked for. They are estimates, unless there is a `routing`. */
  readonly luts: number;
  readonly lutLevels: number;
  /** Only on the ECP5, where it is routed or estimated from routed designs. On Xilinx it follows from assumed delays. */
  readonly periodNs?: number;
  readonly routing?: Routing;
  /** Cycles from the start of one product to the start of the next. */
  readonly interval: number;
}

/** How far the estimates were from Yosys on designs that the fit never saw. */
export const estimateError = fit.heldOut;

export const estimateTail = fit.leftOut;

export function countedCost(
  { design: { architecture } }: Circuit,
  counts: Counts,
  onDevice: Pick<Cost, "luts" | "lutLevels" | "periodNs" | "routing">,
): Cost {
  const interval = architecture.kind === "pipeline" ? 1 : counts.cycles;
  return { plan: architectureText(architecture), ...counts, ...onDevice, interval };
}

/** On Xilinx. */
export function costOf(circuit: Circuit): Cost {
  const counts = countsOf(circuit);
  return countedCost(circuit, counts, estimate(profileOf(circuit, counts), fit));
}

export const isRouted = ({ routing }: Pick<Cost, "routing">): boolean => routing?.outcome === "routed";

export const gatesOf = ({ and, xor }: Pick<Counts, "and" | "xor">): number => and + xor;

export const schoolbookGates = (bits: number): number => bits ** 2 + (bits - 1) ** 2;

/** Round figures, not measurements, but for the delay of a LUT. Times are in ns, and cells in gate equivalents. */
export const defaultAssumptions = {
  routingLeast: 0.5,
  routingMost: 1.5,
  lut: fit.logicNsPerLevel,
  register: 0.5,
  and: 1.5,
  xor: 2.5,
  mux: 2.5,
  flipFlop: 6,
};
export type Assumptions = Readonly<typeof defaultAssumptions>;

export interface Range {
  readonly least: number;
  readonly middle: number;
  readonly most: number;
}

export const scaled = ({ least, middle, most }: Range, factor: number): Range => ({
  least: least * factor,
  middle: middle * factor,
  most: most * factor,
});

/** From register to register. A design that has a period of its own needs no assumptions, and has no range. */
export function periodNs(
  { lutLevels, periodNs: own }: Pick<Cost, "lutLevels" | "periodNs">,
  { routingLeast, routingMost, lut, register }: Assumptions,
): Range {
  if (own !== undefined) return { least: own, middle: own, most: own };
  const [least, most] = [Math.min, Math.max].map(
    (pick) => register + lutLevels * (lut + pick(routingLeast, routingMost)),
  ) as [number, number];
  return { least, middle: (least + most) / 2, most };
}

export const latencyNs = (cost: Cost, assumptions: Assumptions): Range =>
  scaled(periodNs(cost, assumptions), cost.cycles);

export const gateEquivalents = ({ and, xor, mux, flipFlops }: Counts, cells: Assumptions): number =>
  Math.round(and * cells.and + xor * cells.xor + mux * cells.mux + flipFlops * cells.flipFlop);

/** Those that nothing else beats on both measures, in order of the first. */
export function paretoFront<Item>(
  items: readonly Item[],
  first: (item: Item) => number,
  second: (item: Item) => number,
): Item[] {
  let best = Number.POSITIVE_INFINITY;
  return items
    .toSorted((a, b) => first(a) - first(b) || second(a) - second(b))
    .filter((item) => {
      const improves = second(item) < best;
      best = Math.min(best, second(item));
      return improves;
    });
}
