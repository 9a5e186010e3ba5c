// Predicts Yosys from a quick cover of the gates, corrected by how Yosys treated designs of a similar shape.
import type { Circuit, Counts } from "./circuit.ts";
import { lutCover } from "./lut-cover.ts";
import { Gate } from "./netlist.ts";
import { simplified } from "./simplify.ts";

export interface Profile {
  readonly luts: number;
  readonly levels: number;
  /** Ratios that do not grow with the design, and the logarithm of its size. */
  readonly shape: readonly number[];
}

export function profileOf(circuit: Circuit, { and, xor, flipFlops, xorDepth }: Counts, lutInputs: 4 | 6 = 6): Profile {
  const { bits, architecture, modulus } = circuit.design;
  const logic = simplified(circuit);
  const { byInputs, shared, levels, regrouped } = lutCover(logic, lutInputs);
  const [, , two = 0, three = 0, four = 0, five = 0, six = 0] = byInputs;
  const segments = architecture.kind === "iterative" ? architecture.size : 0;
  // About what an iterative design's sequencer takes, which the netlist leaves out.
  const sequencer = 10 * segments;
  const luts = Math.max(1, two + three + four + five + six) + sequencer;
  const ands = logic.netlist.count(Gate.and);
  const gates = ands + logic.netlist.count(Gate.xor);

  const sizes = lutInputs === 6 ? [two + three, four, five, six] : [two, three, four];
  const shape = [
    ...[...sizes, shared, flipFlops, bits, modulus === null ? 0 : bits].map((figure) => figure / luts),
    ...[luts, levels, gates / luts, regrouped / luts, (xorDepth + 1) / levels].map(Math.log),
    ands / gates,
    gates / (and + xor),
    sequencer / luts,
    Math.log2(segments || 1),
    Number(architecture.kind === "digit-serial"),
  ];
  return { luts, levels, shape };
}

/** Of each entry of a shape, over the fitted designs. */
export interface Scaling {
  readonly mean: readonly number[];
  readonly spread: readonly number[];
  readonly least: readonly number[];
  readonly most: readonly number[];
}

/** Kernel ridge regression. A figure's weights give the logarithm of its measured value ÷ a first guess. */
export interface Model<Figure extends string = "luts" | "levels"> extends Scaling {
  readonly reach?: number;
  readonly designs: readonly ({ readonly shape: readonly number[] } & Readonly<Record<Figure, number>>)[];
}

/** A shape beyond all that were fitted is moved to their edge, so that nothing is extrapolated. */
export const standardised = (shape: readonly number[], { mean, spread, least, most }: Scaling): number[] =>
  shape.map(
    (value, i) =>
      (Math.max(least[i] as number, Math.min(value, most[i] as number)) - (mean[i] as number)) / (spread[i] as number),
  );

/** A constant, a linear trend, and a bump round each design, as wide as `reach`. All were chosen by leaving one out. */
export function similarity(a: readonly number[], b: readonly number[], reach = 12.5): number {
  const sum = (term: (x: number, y: number) => number): number =>
    a.reduce((total, x, i) => total + term(x, b[i] as number), 0);
  return 1 + 0.1 * sum((x, y) => x * y) + Math.exp(-sum((x, y) => (x - y) ** 2) / reach);
}

/** What a first guess must be multiplied by, for a design of this shape. */
export function correction<Figure extends string>(
  shape: readonly number[],
  model: Model<Figure>,
  figure: Figure,
): number {
  const own = standardised(shape, model);
  return Math.exp(
    model.designs.reduce((sum, design) => sum + design[figure] * similarity(own, design.shape, model.reach), 0),
  );
}

export function estimate(profile: Profile, model: Model): { luts: number; lutLevels: number } {
  const corrected = (figure: "luts" | "levels"): number =>
    Math.max(1, Math.round(profile[figure] * correction(profile.shape, model, figure)));
  return { luts: corrected("luts"), lutLevels: corrected("levels") };
}

export type RoutedModel = Model<"luts" | "levels" | "period">;

/** A register, and then a LUT and a wire for each level. Wires are longer in a larger design. */
export const guessedPeriodNs = ({ luts, levels }: Profile): number => 0.5 + levels * (0.66 + 0.105 * Math.log10(luts));

export function estimateRouted(
  profile: Profile,
  model: RoutedModel,
): { luts: number; lutLevels: number; periodNs: number } {
  const periodNs = guessedPeriodNs(profile) * correction(profile.shape, model, "period");
  return { ...estimate(profile, model), periodNs: Number(periodNs.toFixed(3)) };
}
