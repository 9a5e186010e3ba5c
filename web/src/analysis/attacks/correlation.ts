// Correlation power analysis, one key bit at a time. It sees the traces and their points, and never the key.
import type { ModelState } from "../../cores/core.ts";
import { execute } from "../../cores/parallel-ladder/model.ts";
import type { OpsByState } from "../../cores/protected-ladder/program.ts";
import type { Equation } from "../../math/affine.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import { onesOf } from "../../math/ones.ts";
import type { Traces } from "../traces.ts";
import { type Blueprint, bitsIn, STEPS, startOf } from "./target.ts";

/** The registers' toggles in each of a key bit's cycles, one trace after another. */
export type Prediction = Uint16Array;

export interface Guesses {
  /** For a 0 and for a 1. */
  readonly predictions: readonly [Prediction, Prediction];
  readonly correlations: readonly [number, number];
}

/**
 * Each predicted count beside the measured one, for the first `count` traces and the cycles from `start`. Both are taken
 * from their cycle's mean, which is the same for any key.
 */
function deviations(
  prediction: Prediction,
  { rows }: Traces,
  start: number,
  count = rows.length,
): Record<"predicted" | "measured", Float64Array> {
  const centred = (valueAt: (trace: number, step: number) => number): Float64Array => {
    const values = new Float64Array(count * STEPS.length);
    for (let step = 0; step < STEPS.length; step++) {
      let total = 0;
      for (let trace = 0; trace < count; trace++) total += valueAt(trace, step);
      for (let trace = 0; trace < count; trace++) values[step * count + trace] = valueAt(trace, step) - total / count;
    }
    return values;
  };
  return {
    predicted: centred((trace, step) => prediction[trace * STEPS.length + step] as number),
    measured: centred((trace, step) => rows[trace]?.[start + step] as number),
  };
}

const dot = (a: Float64Array, b: Float64Array): number =>
  a.reduce((sum, value, i) => sum + value * (b[i] as number), 0);

/** Pearson's, and 0 where either side does not vary. */
export function correlationOf(...inputs: Parameters<typeof deviations>): number {
  const { predicted, measured } = deviations(...inputs);
  return dot(predicted, measured) / Math.sqrt(dot(predicted, predicted) * dot(measured, measured)) || 0;
}

const GROUPS = 7;

/** The samples in equal groups, from the lowest predictions to the highest, and each group's means. */
export function meansByPrediction(
  ...inputs: Parameters<typeof deviations>
): Record<"predicted" | "measured", number>[] {
  const { predicted, measured } = deviations(...inputs);
  const order = [...predicted.keys()].sort((a, b) => (predicted[a] as number) - (predicted[b] as number));
  return Array.from({ length: GROUPS }, (_, i) => {
    const group = order.slice((i * order.length) / GROUPS, ((i + 1) * order.length) / GROUPS);
    const meanOf = (values: Float64Array): number =>
      group.reduce((sum, at) => sum + (values[at] as number), 0) / group.length;
    return { predicted: meanOf(predicted), measured: meanOf(measured) };
  });
}

/** Takes each trace's registers through one key bit. */
function predict(field: BinaryField, states: readonly ModelState[], program: OpsByState): [Prediction, ModelState[]] {
  const prediction = new Uint16Array(states.length * STEPS.length);
  const after = states.map((first, trace) => {
    const state = { ...first };
    for (const [step, name] of STEPS.entries()) {
      const ops = program[name] ?? [];
      const old = ops.map(({ dest }) => state[dest] ?? 0n);
      execute(field, state, ops);
      const toggles = ops.reduce((sum, { dest }, i) => sum + onesOf((old[i] as bigint) ^ (state[dest] ?? 0n)), 0);
      prediction[trace * STEPS.length + step] = toggles;
    }
    return state;
  });
  return [prediction, after];
}

export const betterGuess = ({ correlations: [zero, one] }: Guesses): 0 | 1 => (one > zero ? 1 : 0);

/** From the top of the key down. Each bit is predicted from the guesses before it, so one wrong bit spoils the rest. */
export function* correlate(
  traces: Traces,
  { field, b }: Equation<BinaryField>,
  blueprint: Blueprint,
): Generator<Guesses> {
  const setUp = blueprint.program(false);
  let states = traces.points.map(({ x }): ModelState => {
    const state = { X1: 0n, Z1: 0n, X2: 0n, Z2: 0n, T1: 0n, T2: 0n, x, b };
    for (const ops of [setUp.Init1, setUp.Init2, setUp.Init3]) execute(field, state, ops ?? []);
    return state;
  });
  for (let bit = 0; bit < bitsIn(blueprint, traces.rows[0]?.length ?? 0); bit++) {
    const [zero, afterZero] = predict(field, states, blueprint.program(false));
    const [one, afterOne] = predict(field, states, blueprint.program(true));
    const start = startOf(blueprint, bit);
    const guesses: Guesses = {
      predictions: [zero, one],
      correlations: [correlationOf(zero, traces, start), correlationOf(one, traces, start)],
    };
    states = betterGuess(guesses) ? afterOne : afterZero;
    yield guesses;
  }
}
