import { proxy } from "comlink";
import type { Device } from "../../circuit/device.ts";
import type { Synthesised } from "../../circuit/yosys.ts";
import type { Spec } from "../../formats/multiplier-spec.ts";
import { bench } from "./clients.ts";
import { askYosys } from "./yosys.ts";
import { yosysFile } from "./yosys-file.ts";

/** The widest multipliers take a good part of this. */
const SYNTHESIS_SECONDS = 3600;

/** Runs Yosys on a multiplier. Aborting the signal ends this job at any point, and touches no later one. */
export async function synthesise(
  spec: Spec,
  device: Device,
  signal: AbortSignal,
  onPass: (title: string) => void,
): Promise<Synthesised & { version: string }> {
  const verilog = await bench((api) => api.source(spec, "multiplier"));
  const limits = { seconds: SYNTHESIS_SECONDS, lingerMs: 0 };
  const result = await askYosys(
    (api, module) => api.synthesise(module, verilog, device, proxy(onPass)),
    signal,
    limits,
  );
  return { ...result, version: yosysFile.version };
}
