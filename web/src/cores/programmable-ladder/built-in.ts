// The set-up and the conversion are those of the parallel ladder, so its tables and its words serve here too.

import type { Frame, Read } from "../core.ts";
import { states as parallelStates, type StateName } from "../parallel-ladder/program.ts";
import { roles } from "../shared/ladder.ts";
import { stateEnum } from "../shared/signals.ts";

/** In the order of the RTL's state_e. One state, with the program counter, does the work of Step1 to Step6. */
export const states = parallelStates
  .filter((name) => !/Step[2-6]/.test(name))
  .map((name): StateName | "Step" => (name === "Step1" ? "Step" : name));

export const { stateOf, stateCode } = stateEnum(states);

/** Reads the state as the parallel ladder would number it. */
export const asParallel =
  (read: Read): Read =>
  (name) => {
    if (name !== "state") return read(name);
    const state = stateOf(read);
    return BigInt(state === "" ? parallelStates.length : parallelStates.indexOf(state === "Step" ? "Step1" : state));
  };

export const parallelFrame = ({ cycle, before, after, model }: Frame): Frame => ({
  cycle,
  before: asParallel(before),
  after: asParallel(after),
  model: asParallel(model),
});

/** The register that a name in a program stands for. */
export function registerFor(keyBit: boolean): (name: string) => string {
  const registers: Record<string, string> = roles(keyBit);
  return (name) => registers[name] ?? name;
}
