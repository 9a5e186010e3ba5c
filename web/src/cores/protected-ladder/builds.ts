// The core with only some defences built in, which is how each one's area is measured.
import { type Defence, defences, protectedLadder } from "./design.ts";

export interface Build {
  /** Names its row of synthesis. */
  readonly id: string;
  readonly on: readonly Defence[];
}

export const BUILD_BITS = 163;

const build = (name: string, on: readonly Defence[]): Build => ({ id: `${protectedLadder.id}:${name}`, on });

export const builds: readonly [Build, ...Build[]] = [
  build("none", []),
  ...defences.map((defence) => build(defence, [defence])),
  build("all", defences),
];
