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

export function profileOf(circuit: Circuit, { and, xor, flipFlops, xorDepth }: Counts): Profile {
  const { bits, architecture, modulus } = circuit.design;
  const logic = simplified(circuit);
  const { byInputs, shared, levels, regrouped } = lutCover(logic);
  const [, , two = 0, three = 0, four = 0, five = 0, six = 0] = byInputs;
  const segments = architecture.kind === "iterative" ? architecture.size : 0;
  // About what an iterative design's sequencer takes, which the netlist leaves out.
  const sequencer = 10 * segments;
  const luts = Math.max(1, two + three + four + five + six) + sequencer;
  const ands = logic.netlist.count(Gate.and);
  const gates = ands + logic.netlist.count(Gate.xor);

  const shape = [
    ...[two + three, four, five, six, shared, flipFlops, bits, modulus === null ? 0 : bits].map(
      (figure) => figure / luts,
    ),
    ...[luts, levels, gates / luts, regrouped / luts, (xorDepth + 1) / levels].map(Math.log),
    ands / gates,
    gates / (and + xor),
    sequencer / luts,
    Math.log2(segments || 1),
    Number(architecture.kind === "digit-serial"),
  ];
  return { luts, levels, shape };
}

/** Kernel ridge regression, as npm run synth fits it. The weights give the logarithm of Yosys ÷ the cover. */
export interface Model {
  readonly mean: readonly number[];
  readonly spread: readonly number[];
  readonly least: readonly number[];
  readonly most: readonly number[];
  readonly designs: readonly { readonly shape: readonly number[]; readonly luts: number; readonly levels: number }[];
}

/** A shape beyond all that were fitted is moved to their edge, so that nothing is extrapolated. */
export const standardised = (
  shape: readonly number[],
  { mean, spread, least, most }: Omit<Model, "designs">,
): number[] =>
  shape.map(
    (value, i) =>
      (Math.max(least[i] as number, Math.min(value, most[i] as number)) - (mean[i] as number)) / (spread[i] as number),
  );

/** A constant, a linear trend, and a bump around each design. The two factors were chosen by leaving one out. */
export function similarity(a: readonly number[], b: readonly number[]): number {
  const sum = (term: (x: number, y: number) => number): number =>
    a.reduce((total, x, i) => total + term(x, b[i] as number), 0);
  return 1 + 0.1 * sum((x, y) => x * y) + Math.exp(-0.08 * sum((x, y) => (x - y) ** 2));
}

export function estimate(profile: Profile, model: Model): { luts: number; lutLevels: number } {
  const shape = standardised(profile.shape, model);
  const corrected = (figure: "luts" | "levels"): number => {
    const logRatio = model.designs.reduce((sum, design) => sum + design[figure] * similarity(shape, design.shape), 0);
    return Math.max(1, Math.round(profile[figure] * Math.exp(logRatio)));
  };
  return { luts: corrected("luts"), lutLevels: corrected("levels") };
}
