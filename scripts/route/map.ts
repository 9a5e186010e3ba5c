// Maps a design to the ECP5's cells with Yosys.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../wasm/build/toolchain.ts";
import { BINARY_TOP } from "../../web/src/circuit/verilog-file.ts";
import { ECP5_COMMAND, WITHOUT_PROOF } from "../../web/src/circuit/yosys.ts";
import type { CoreEntry } from "../synth/core-sweep.ts";
import { asBlackBox, copiedSource, readCommand, withoutParameters } from "../synth/measure-cores.ts";
import type { YosysModule } from "../synth/netlist.ts";
import { run } from "./programs.ts";

export type Source = { readonly verilog: string } | { readonly core: CoreEntry };

/** Two-input gates that still have the RTL's names, and the same design as LUTs, which have lost them. */
export type Stage = "gates" | "mapped";

/** A copied module stays whole while the core is mapped, so Yosys maps it only once. */
async function readCore(core: CoreEntry): Promise<string[]> {
  if (!core.copied) return [readCommand(core, "")];
  const inner = await copiedSource(core, core.copied);
  return [
    readCommand(inner, ""),
    `setattr -mod -set keep_hierarchy 1 ${inner.top}`,
    "design -stash inner",
    readCommand(core, asBlackBox(inner.top)),
    ...withoutParameters(inner),
    `delete =${inner.top}`,
    `design -copy-from inner ${inner.top}`,
  ];
}

/** Leaves both stages in the folder, unless they are there already. */
export async function mapDesign(source: Source, folder: string, seconds: number): Promise<void> {
  if (existsSync(join(folder, "mapped.json"))) return;
  const isCore = "core" in source;
  const top = isCore ? source.core.top : BINARY_TOP;
  if (!isCore) writeFileSync(join(folder, "multiplier.v"), source.verilog);
  const flattened = (file: string): string[] => [
    "design -push-copy",
    "setattr -mod -unset keep_hierarchy",
    `flatten ${top}`,
    // Source positions are most of the file, and nothing reads them.
    "setattr -unset src",
    `json -o "${join(folder, file)}" ${top}`,
    "design -pop",
  ];
  const script = [
    WITHOUT_PROOF,
    ...(isCore ? await readCore(source.core) : ["read_verilog multiplier.v"]),
    `${ECP5_COMMAND} -top ${top} -run :map_luts`,
    ...flattened("gates.json"),
    // The last step only renames cells, and they must keep their names from one stage to the next.
    `${ECP5_COMMAND} -top ${top} -run map_luts:check`,
    ...flattened("unfinished.json"),
  ];
  // Yosys orders cells by names that hold their source's path, so paths stay relative.
  await run("yosys", ["-q", "-p", script.join("; ")], isCore ? root : folder, seconds);
  renameSync(join(folder, "unfinished.json"), join(folder, "mapped.json"));
}

export function readStage(folder: string, stage: Stage): YosysModule {
  const [module] = Object.values<YosysModule>(JSON.parse(readFileSync(join(folder, `${stage}.json`), "utf8")).modules);
  const { cells, ...rest } = module as YosysModule;
  return { ...rest, cells: Object.fromEntries(Object.entries(cells).filter(([, { type }]) => type !== "$scopeinfo")) };
}
