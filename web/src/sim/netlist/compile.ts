// From Verilog to WebAssembly, through Yosys.
import type { Compilation, RunYosys, Sources } from "./compilation.ts";

/** Faults of the Verilog are diagnostics. It throws only what `yosys` throws. */
export async function compileRtl(_sources: Sources, _yosys: RunYosys): Promise<Compilation> {
  return { design: null, diagnostics: [] };
}
