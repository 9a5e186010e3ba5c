import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt } from "../../math/bits.ts";
import type { CycleModel, Job, ModelState } from "../core.ts";
import { createModel as createParallelModel } from "../parallel-ladder/model.ts";
import { states as parallelStates, type StateName } from "../parallel-ladder/program.ts";
import { endPass, ladderClaims } from "../shared/ladder.ts";
import { asParallel, registerFor, stateCode } from "./built-in.ts";
import { controlWords } from "./control-word.ts";
import { elementsOf } from "./counterexample.ts";
import { afterCycle, type Cycle, type Program, STORE_DEPTH, temporaries } from "./program.ts";

type State = ModelState & Record<"state" | "index" | "pc", bigint>;

const code = (name: StateName | "Step"): bigint => stateCode(name === "Step1" ? "Step" : name);
const fromParallel = (state: bigint): bigint => code(parallelStates[Number(state)] as StateName);

/** Runs the program's operations, not its control words, so that a wrong encoding shows as a mismatch. */
export function createModel(job: Job<BinaryField>, program: Program): CycleModel<State> {
  const builtIn: CycleModel = createParallelModel(job);
  const elements = elementsOf(job.curve.field);

  function runCycle(state: State, cycle: Cycle): void {
    const register = registerFor(bitAt(job.k, Number(state.index)));
    const read = cycle.flatMap(({ sources }) => sources.map((name) => [name, state[register(name)]]));
    const after = afterCycle<bigint>(Object.fromEntries(read), cycle, elements);
    for (const { dest } of cycle) state[register(dest)] = after[dest] as bigint;
  }

  return {
    initial() {
      const words = controlWords(program);
      const state = builtIn.initial() as State;
      return {
        ...Object.fromEntries(temporaries.map((name) => [name, 0n])),
        ...Object.fromEntries(Array.from({ length: STORE_DEPTH }, (_, pc) => [`word${pc}`, words[pc] ?? 0n])),
        ...state,
        state: fromParallel(state.state),
        pc: 0n,
      };
    },

    step(state) {
      if (state.state !== code("Step")) {
        state.state = asParallel(() => state.state)("state");
        const claims = builtIn.step(state);
        state.state = fromParallel(state.state);
        return claims;
      }
      runCycle(state, program[Number(state.pc)] as Cycle);
      state.pc = (state.pc + 1n) % BigInt(program.length);
      if (state.pc > 0n) return null;
      const claims = ladderClaims(job, state.index);
      endPass(state, code("Step"), code("Prepare1"));
      return claims;
    },

    finished: (state) => state.state === code("Done"),
  };
}
