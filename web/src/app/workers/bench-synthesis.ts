import { proxy } from "comlink";
import type { Spec } from "../../formats/multiplier-spec.ts";
import { bench, yosys } from "./clients.ts";
import type { YosysApi } from "./yosys-worker.ts";

/** Runs Yosys on a multiplier. Aborting the signal ends this job at any point, and touches no later one. */
export async function synthesise(
  spec: Spec,
  signal: AbortSignal,
  onPass: (title: string) => void,
): ReturnType<YosysApi["synthesise"]> {
  const verilog = await bench((api) => api.source(spec, "multiplier"));
  signal.throwIfAborted();
  const stop = (): void => yosys.stop("The synthesis was cancelled.");
  signal.addEventListener("abort", stop);
  try {
    return await yosys((api) => api.synthesise(verilog, proxy(onPass)));
  } finally {
    signal.removeEventListener("abort", stop);
    // Frees the memory that Yosys took.
    if (!signal.aborted) stop();
  }
}
