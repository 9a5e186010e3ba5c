import { expose } from "comlink";
import type { Device } from "../../circuit/device.ts";
import { readReport, type Synthesised, WITHOUT_PROOF, yosysScript } from "../../circuit/yosys.ts";
import { BundledYosys, unpackYosys } from "../../formats/yosys/bundled.ts";
import type { Compilation, Sources, YosysJob, YosysOutput } from "../../sim/netlist/compilation.ts";
import { compileRtl } from "../../sim/netlist/compile.ts";

let bundled: BundledYosys | undefined;

function yosysOf(module: WebAssembly.Module): BundledYosys {
  bundled ??= new BundledYosys(module);
  return bundled;
}

// Every job brings the module, which is shared and not copied, so the page need not know whether this worker is new.
const api = {
  unpack: unpackYosys,

  run: (module: WebAssembly.Module, job: YosysJob): YosysOutput => yosysOf(module).run(job),

  compile: (module: WebAssembly.Module, sources: Sources): Promise<Compilation> =>
    compileRtl(sources, async (job) => api.run(module, job)),

  /** `onPass` hears the title of each pass of Yosys as it begins. */
  synthesise(
    module: WebAssembly.Module,
    verilog: string,
    device: Device,
    onPass: (title: string) => void,
  ): Synthesised {
    let line = "";
    let problem = "Yosys stopped without a result.";
    function listen(text: string): void {
      const lines = (line + text).split("\n");
      line = lines.pop() ?? "";
      for (const whole of lines) {
        const pass = /^\d+\.(?:\d+\.)? Executing (\w+)/.exec(whole)?.[1];
        if (pass) onPass(pass);
        if (whole.includes("ERROR")) problem = whole;
      }
    }
    const script = `${WITHOUT_PROOF}; ${yosysScript("multiplier.v", "mapped.blif", device)}`;
    const job = { script, files: { "multiplier.v": verilog }, outputs: ["mapped.blif"] };
    const { files, stderr } = yosysOf(module).run(job, listen);
    listen(`\n${stderr}\n`);
    const report = files["mapped.blif"];
    if (report === undefined) throw new Error(problem);
    return readReport(report);
  },

  peakMemoryBytes: (): number => bundled?.peakMemoryBytes ?? 0,
};

export type YosysApi = typeof api;
expose(api);
