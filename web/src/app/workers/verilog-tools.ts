// The heavy work of checking Verilog, all of it in workers.
import type { Tools } from "../../analysis/verilog/check.ts";
import { verilogChecker } from "./clients.ts";
import { compileInBrowser, runYosys } from "./yosys.ts";

/** Aborting the signal ends whatever they are doing. */
export const toolsInBrowser = (signal: AbortSignal): Tools => ({
  yosys: (job) => runYosys(job, signal),
  compile: (sources) => compileInBrowser(sources, signal),
  async runBench(...given) {
    const stop = (): void => verilogChecker.stop("The check was cancelled.");
    signal.addEventListener("abort", stop);
    try {
      return await verilogChecker((remote) => remote.runBench(...given), signal);
    } finally {
      signal.removeEventListener("abort", stop);
    }
  },
});
