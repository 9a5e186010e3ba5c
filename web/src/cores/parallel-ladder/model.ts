import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt } from "../../math/bits.ts";
import { euclidStep } from "../../math/euclid.ts";
import type { Claim, CycleModel, Job, ModelState } from "../core.ts";
import type { EuclidRegister } from "../shared/euclid.ts";
import { endPass, firstIndex, ladderClaims, startsFromInfinity } from "../shared/ladder.ts";
import { type Op, programFor, type Source, type StateName, states, type WorkingRegister } from "./program.ts";
import { stateCode } from "./signals.ts";

type Control = "state" | "index" | "infinity" | "negate";
export type State = Record<WorkingRegister | EuclidRegister | Control | "x" | "y" | "b" | "k", bigint>;

function evaluate(field: BinaryField, driver: Op["driver"], a: bigint, b: bigint): bigint {
  if (driver === "multiplier") return field.multiply(a, b);
  if (driver === "squarer") return field.square(a);
  return driver === "adder" ? a ^ b : a;
}

/** One cycle of the units. `state` must hold every register that the operations read. */
export function execute(field: BinaryField, state: ModelState, ops: readonly Op[]): void {
  let sum = 0n;
  const read = (source: Source): bigint =>
    source === "sum" ? sum : source === "0" || source === "1" ? BigInt(source) : (state[source] as bigint);
  const writes: [WorkingRegister, bigint][] = [];
  for (const { driver, dest, sources } of ops) {
    const a = read(sources[0]);
    const b = read(sources[1] ?? sources[0]);
    const value = evaluate(field, driver, a, b);
    if (dest === "sum") sum = value;
    else writes.push([dest, value]);
  }
  for (const [dest, value] of writes) state[dest] = value;
}

export function createModel(job: Job<BinaryField>): CycleModel<State> {
  const { curve, k, point } = job;
  const { field } = curve;

  function finishBit(state: State): Claim[] {
    const claims = ladderClaims(job, state.index);
    endPass(state, stateCode("Step1"), stateCode("Prepare1"));
    return claims;
  }

  return {
    // biome-ignore format: one group a line
    initial: () => ({
      X1: 0n, Z1: 0n, X2: 0n, Z2: 0n, T1: 0n, T2: 0n,
      x: point.x, y: point.y, b: curve.b, k,
      R: 0n, S: 0n, U: 0n, V: 0n, d: 0n, steps: 0n,
      state: stateCode(startsFromInfinity(job) ? "InitInfinity" : "Init1"),
      index: firstIndex(job),
      infinity: 0n, negate: 0n,
    }),

    step(state) {
      const name = states[Number(state.state)] as StateName;
      if (name === "Invert") {
        Object.assign(state, euclidStep(field, state));
        state.steps += 1n;
        if (state.steps === BigInt(2 * field.bits)) state.state = stateCode("Recover1");
        return null;
      }
      if (name === "Prepare1") {
        state.infinity = BigInt(state.Z1 === 0n);
        state.negate = BigInt(state.Z2 === 0n);
      }
      if (name === "Prepare3") Object.assign(state, { R: state.T2, S: field.modulus, U: 1n, V: 0n, d: 0n, steps: 0n });

      execute(field, state, programFor(bitAt(k, Number(state.index)), state.negate === 1n)[name] ?? []);
      if (name === "InitInfinity" || name === "Init3" || name === "Step6") return finishBit(state);
      state.state += 1n;
      return null;
    },

    finished: (state) => states[Number(state.state)] === "Done",
  };
}
