import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt, bitLength } from "../../math/bits.ts";
import { euclidStep } from "../../math/euclid.ts";
import type { Claim, CycleModel, Job } from "../core.ts";
import { ladderClaims } from "../shared/ladder.ts";
import { type Op, programFor, type Source, type StateName, states, type WorkingRegister } from "./program.ts";

type State = Record<
  | WorkingRegister
  | "x"
  | "y"
  | "b"
  | "k"
  | "R"
  | "S"
  | "U"
  | "V"
  | "d"
  | "steps"
  | "state"
  | "index"
  | "infinity"
  | "negate",
  bigint
>;

const code = (name: StateName): bigint => BigInt(states.indexOf(name));

export function createModel(job: Job<BinaryField>): CycleModel<State> {
  const { curve, k, point, constantTime } = job;
  const { field } = curve;

  function execute(state: State, ops: readonly Op[]): void {
    let sum = 0n;
    const read = (source: Source): bigint =>
      source === "sum" ? sum : source === "0" || source === "1" ? BigInt(source) : state[source];
    const writes: [WorkingRegister, bigint][] = [];
    for (const { driver, dest, sources } of ops) {
      const a = read(sources[0]);
      const b = read(sources[1] ?? sources[0]);
      const value = driver === "control" ? a : driver === "adder" ? a ^ b : field.multiply(a, b);
      if (dest === "sum") sum = value;
      else writes.push([dest, value]);
    }
    for (const [dest, value] of writes) state[dest] = value;
  }

  function finishBit(state: State): Claim[] {
    const claims = ladderClaims(job, state.index);
    state.state = code(state.index === 0n ? "Prepare1" : "Step1");
    if (state.index > 0n) state.index -= 1n;
    return claims;
  }

  return {
    // biome-ignore format: one group a line
    initial: () => ({
      X1: 0n, Z1: 0n, X2: 0n, Z2: 0n, T1: 0n, T2: 0n,
      x: point.x, y: point.y, b: curve.b, k,
      R: 0n, S: 0n, U: 0n, V: 0n, d: 0n, steps: 0n,
      state: code(constantTime || k === 0n ? "InitInfinity" : "Init1"),
      index: BigInt(constantTime ? field.bits : Math.max(bitLength(k) - 1, 0)),
      infinity: 0n, negate: 0n,
    }),

    step(state) {
      const name = states[Number(state.state)] as StateName;
      if (name === "Invert") {
        Object.assign(state, euclidStep(field, state));
        state.steps += 1n;
        if (state.steps === BigInt(2 * field.bits)) state.state = code("Recover1");
        return null;
      }
      if (name === "Prepare1") {
        state.infinity = BigInt(state.Z1 === 0n);
        state.negate = BigInt(state.Z2 === 0n);
      }
      if (name === "Prepare3") Object.assign(state, { R: state.T2, S: field.modulus, U: 1n, V: 0n, d: 0n, steps: 0n });

      execute(state, programFor(bitAt(k, Number(state.index)), state.negate === 1n)[name] ?? []);
      if (name === "InitInfinity" || name === "Init3" || name === "Step6") return finishBit(state);
      state.state += 1n;
      return null;
    },

    finished: (state) => states[Number(state.state)] === "Done",
  };
}
