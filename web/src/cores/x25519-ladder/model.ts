import { bitAt } from "../../math/bits.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import type { Claim, Job } from "../core.ts";
import { firstExponentIndex, moveThroughInversion } from "../field-machine/inversion.ts";
import type { MachineState, Program } from "../field-machine/model.ts";
import type { Line } from "../field-machine/program.ts";
import type { ModularMultiplier } from "../modular-multiplier/multiplier.ts";
import { endPass } from "../shared/ladder.ts";
import { givenU, scalarOf } from "./inputs.ts";
import { lineOf, opOf, stateCode } from "./program.ts";

type State = MachineState & Record<"X2" | "Z2" | "X3" | "Z3" | "k" | "swapped", bigint>;

/** For u = 0 the addition gives (0 : 0), which is no point, so nothing is claimed. */
function claims(job: Job, { k, swapped }: State, index: bigint): Claim[] | null {
  if (job.point.x === 0n) return null;
  const pairs = swapped === 1n ? [3, 2] : [2, 3];
  return pairs.map((pair, i) => ({ multiple: (k >> index) + BigInt(i), x: `X${pair}`, z: `Z${pair}` }));
}

/** Leaves the pairs the other way round exactly if `wanted` is 1. */
function swapTo(state: State, wanted: bigint): void {
  const { X2, Z2, X3, Z3 } = state;
  if (wanted !== state.swapped) Object.assign(state, { X2: X3, Z2: Z3, X3: X2, Z3: Z2, swapped: wanted });
}

function moveOn(job: Job<PrimeField>, state: State, line: Line): Claim[] | null {
  const { field } = job.curve;
  const { routine, name } = line;
  const { index } = state;
  if (name === "Step18") {
    endPass(state, stateCode("Swap"), stateCode("LastSwap"));
    return claims(job, state, index);
  }
  if (name === "Clamp") state.k = scalarOf(job);
  if (name === "Swap") swapTo(state, BigInt(bitAt(state.k, Number(index))));
  if (name === "LastSwap") swapTo(state, 0n);
  if (name === "Prepare") state.index = firstExponentIndex(field);
  if (routine === "Invert") moveThroughInversion(field, state, line, stateCode("Invert1"));
  else state.state += 1n;
  return name === "Init4" ? claims(job, state, index + 1n) : null;
}

export function programOf(job: Job<PrimeField>, multiplier: ModularMultiplier): Program<State> {
  const { bits } = job.curve.field;
  return {
    // biome-ignore format: one group a line
    initial: () => ({
      X2: 0n, Z2: 0n, X3: 0n, Z3: 0n, T1: 0n, T2: 0n,
      ...multiplier.model.afterReset,
      u: BigInt.asUintN(bits, givenU(job)), k: job.k,
      state: stateCode("Clamp"), index: BigInt(bits - 1), swapped: 0n, waiting: 0n,
    }),
    lineOf: (state) => lineOf(state.state),
    opOf: (_, line) => opOf(line),
    moveOn: (state, line) => moveOn(job, state, line),
  };
}
