// The parallel ladder's model runs the states that the two share, on the scalar that the defences make of k.
import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt, bitLength } from "../../math/bits.ts";
import type { Claim, CycleModel, Job } from "../core.ts";
import { isConstantTime } from "../options.ts";
import { execute, type State as PlainState, createModel as plainModel } from "../parallel-ladder/model.ts";
import { endPass, ladderClaims } from "../shared/ladder.ts";
import { changesKey, type Defence } from "./design.ts";
import { blindingBits, defenceBits, type Inputs, scalarBits, scalarOf } from "./inputs.ts";
import { programFor, type StateName, states } from "./program.ts";
import { stateCode } from "./signals.ts";

type Added = "a" | "n" | "r" | "twice" | "defences" | "coins" | "swapped" | "alarm" | "constant_time" | "from_infinity";
type State = PlainState & Record<Added, bigint>;

/** The stages before the set-up, in order. */
const preparations: readonly (readonly [Defence, StateName])[] = [
  ["check-point", "CheckIn1"],
  ["blind-k", "Blind"],
  ["fixed-length", "Pad1"],
];

export function createModel(job: Job<BinaryField>, inputs: Inputs): CycleModel<State> {
  const { field, a } = job.curve;
  const { on, n, r, t1, t2, coins } = inputs;
  const scalar = scalarOf(job, inputs);
  const onScalar = { ...job, k: scalar };
  const plain = plainModel(onScalar);
  const isShuffled = on.includes("random-registers");
  const fromInfinity = isConstantTime(job) || scalar === 0n;
  const allBits = on.includes("blind-k") ? scalarBits(field.bits) : field.bits + (changesKey(on) ? 2 : 0);

  function enterStage(state: State, first: number): void {
    const next = preparations.slice(first).find(([defence]) => on.includes(defence))?.[1];
    state.state = stateCode(next ?? (fromInfinity ? "InitInfinity" : "Init1"));
    state.index = BigInt(next === "Blind" ? blindingBits(field.bits) - 1 : !next && isConstantTime(job) ? allBits : 0);
  }

  function finishBit(state: State): Claim[] {
    const claims = ladderClaims(onScalar, state.index, state.swapped === 1n);
    endPass(state, stateCode("Step1"), stateCode("Prepare1"));
    return claims;
  }

  function runUnits(state: State, name: StateName): void {
    const index = Number(state.index);
    const keyBit = bitAt(scalar, index);
    const swapNext = isShuffled && index > 0 && bitAt(coins, index);
    const places = { before: keyBit !== (state.swapped === 1n), after: keyBit !== swapNext };
    execute(field, state, programFor(keyBit, false, isShuffled ? places : null)[name] ?? []);
    if (name === "Step6") state.swapped = BigInt(swapNext);
  }

  function blind(state: State): void {
    state.k += (state.r % 2n) * state.n;
    state.n *= 2n;
    state.r /= 2n;
    if (state.index === 0n) enterStage(state, 2);
    else state.index -= 1n;
  }

  function step(state: State): Claim[] | null {
    const name = states[Number(state.state)] as StateName;
    if (/^(Prepare|Invert|Recover)/.test(name)) {
      plain.step(state);
      if (name === "Recover4" && on.includes("check-point")) state.state = stateCode("CheckOut1");
      return null;
    }
    runUnits(state, name);
    if (name === "Init1") state.index = BigInt(bitLength(scalar) - 1);
    if (name === "Pad1") state.twice = BigInt(bitLength(state.k + state.n) === bitLength(state.n));
    if (name === "CheckIn5") state.alarm = BigInt(state.Z1 !== 0n);
    if (name === "CheckOut5") state.alarm = BigInt(state.Z1 !== 0n && state.infinity === 0n);

    const endsSetUp = name === "Init3" || name === "InitInfinity";
    if (endsSetUp && on.includes("random-z")) state.state = stateCode("Scale1");
    else if (endsSetUp || name === "Scale4" || name === "Step6") return finishBit(state);
    else if (name === "CheckOut5" || state.alarm === 1n) state.state = stateCode("Done");
    else if (name === "CheckIn5") enterStage(state, 1);
    else if (name === "Blind") blind(state);
    else if (name === "Pad2") {
      state.k += (1n + state.twice) * state.n;
      enterStage(state, 3);
    } else state.state += 1n;
    return null;
  }

  return {
    initial() {
      // biome-ignore format: one group a line
      const state: State = {
        ...plain.initial(),
        ...(on.includes("random-z") && { T1: t1, T2: t2 }),
        a, k: job.k, n, r, twice: 0n,
        defences: defenceBits(on), coins, swapped: 0n, alarm: 0n,
        constant_time: BigInt(isConstantTime(job)), from_infinity: BigInt(fromInfinity),
      };
      enterStage(state, 0);
      return state;
    },
    step,
    finished: plain.finished,
  };
}
