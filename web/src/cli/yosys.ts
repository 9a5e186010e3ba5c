// The Yosys of the command line.
import type { RunYosys } from "../sim/netlist/compilation.ts";
import { nativeYosys } from "./native-yosys.ts";

/** Throws an InputError that says what is needed, if there is none. */
export async function findYosys(): Promise<RunYosys> {
  return nativeYosys("yosys");
}
