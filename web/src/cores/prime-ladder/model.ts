import { bitAt, bitLength } from "../../math/bits.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import type { Claim, Job } from "../core.ts";
import { firstExponentIndex, moveThroughInversion } from "../field-machine/inversion.ts";
import type { MachineState, Program } from "../field-machine/model.ts";
import type { Line } from "../field-machine/program.ts";
import type { ModularMultiplier } from "../modular-multiplier/multiplier.ts";
import { endPass, ladderClaims } from "../shared/ladder.ts";
import { conversionLineOf, formSteps } from "./conversion.ts";
import { lineOf, opOf, type ProgramFor, stateCode } from "./program.ts";

type State = MachineState & Record<"Z2" | "k" | "form", bigint>;

const formCode = (name: string): bigint => BigInt(formSteps.indexOf(name));

function moveOn(job: Job<PrimeField>, converts: boolean, state: State, line: Line): Claim[] | null {
  const { field } = job.curve;
  const { routine, name } = line;
  const { index } = state;
  if (routine === "Enter" || routine === "Leave") {
    state.form = name === "Enter4" || name === "Leave2" ? 0n : state.form + 1n;
    return null;
  }
  if (name === "Double18") {
    endPass(state, stateCode("Add1"), stateCode("Prepare1"));
    return ladderClaims(job, index);
  }
  if (name === "Prepare21") state.index = firstExponentIndex(field);
  if (name === "Recover4" && converts) state.form = formCode("Leave1");
  if (routine === "Invert") moveThroughInversion(field, state, line, stateCode("Invert1"));
  else state.state += 1n;
  return name === "Init4" ? ladderClaims(job, index + 1n) : null;
}

export function programOf(job: Job<PrimeField>, multiplier: ModularMultiplier, programFor: ProgramFor): Program<State> {
  const { curve, k, keyBits, point, options } = job;
  const converts = multiplier.r > 1n;
  return {
    // biome-ignore format: one group a line
    initial: () => ({
      X1: 0n, Z1: 0n, X2: 0n, Z2: 0n, T1: 0n, T2: 0n, T3: 0n,
      ...multiplier.model.afterReset,
      x: point.x, y: point.y, a: curve.a, b: curve.b, k,
      state: stateCode("Init1"),
      form: formCode(converts ? "Enter1" : "None"),
      index: BigInt((options.constantTime ? keyBits : Math.max(bitLength(k), 1)) - 1),
      waiting: 0n,
    }),
    lineOf: (state) => conversionLineOf(state.form) ?? lineOf(state.state),
    opOf: (state, line) => opOf(programFor(bitAt(state.k, Number(state.index)), state.Z2 === 0n), line),
    moveOn: (state, line) => moveOn(job, converts, state, line),
  };
}
