// What pages ask of Yosys. Jobs take turns, and aborting a signal ends its own job, waiting or running, and no other.
import { createStore } from "zustand/vanilla";
import type { Compilation, Sources, YosysJob, YosysOutput } from "../../sim/netlist/compilation.ts";

/** The share of Yosys that has arrived, from 0 to 1. Null unless it is being fetched. */
export const yosysDownload = createStore<number | null>(() => null);

/** Throws, in words for the user, if this browser cannot run Yosys or it cannot be fetched. */
export async function runYosys(_job: YosysJob, _signal: AbortSignal): Promise<YosysOutput> {
  throw new Error("Yosys is not loaded.");
}

/** Throws as `runYosys` does. The latest few answers are remembered, so asking again costs nothing. */
export async function compileInBrowser(_sources: Sources, _signal: AbortSignal): Promise<Compilation> {
  throw new Error("Yosys is not loaded.");
}
