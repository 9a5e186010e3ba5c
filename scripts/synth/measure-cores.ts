import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureToolchain, root, sha256, tool } from "../../wasm/build/toolchain.ts";
import type { Synthesis } from "../../web/src/circuit/synthesis.ts";
import { SYNTH_COMMAND } from "../../web/src/circuit/yosys.ts";
import { type CoreEntry, coreSweep } from "./core-sweep.ts";
import { cellsOf, resourcesOf, withCopies, type YosysModule } from "./netlist.ts";

export interface MeasuredCore extends Synthesis {
  readonly seconds: number;
  /** Of the RTL without its comments, assertions and layout. */
  readonly hash: string;
}

type Source = Pick<CoreEntry, "top" | "parameters" | "files">;

const resultsPath = join(root, "content/synthesis/cores.json");
const COMMAND = SYNTH_COMMAND.replace(/ -top .*/, "");

export const bareCode = (source: string): string =>
  source
    .replace(/\/\/.*/g, "")
    .replace(/`ifndef SYNTHESIS.*?`endif/gs, "")
    .replace(/\s+/g, " ")
    .trim();

export function coreHash({ top, parameters, files, copied }: Source & Pick<CoreEntry, "copied">): string {
  const code = files.map((file) => bareCode(readFileSync(join(root, file), "utf8")));
  return sha256(COMMAND, JSON.stringify([top, parameters, copied]), ...code).slice(0, 12);
}

async function yosys({ top, parameters, files }: Source, flags: string, steps: string): Promise<YosysModule> {
  const folder = mkdtempSync(join(tmpdir(), "ladderscope-"));
  const output = join(folder, "netlist.json");
  const overrides = Object.entries(parameters).map(([name, value]) => `-G ${name}=${value}`);
  const read = `read_slang --unroll-limit 1000000 ${flags} ${overrides.join(" ")} --top ${top} ${files.join(" ")}`;
  try {
    // ABC's proof of its own mapping is a large part of the time, and changes no result.
    await tool("yosys", ["-q", "-p", `scratchpad -set abc9.verify 0; ${read}; ${steps}; json -o ${output} ${top}`]);
    return JSON.parse(readFileSync(output, "utf8")).modules[top];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const mapped = (source: Source): Promise<YosysModule> => yosys(source, "", `${COMMAND} -top ${source.top}`);

/** The blocks and the cores that are built from them share one mapping of their multiplier. */
const mappedModules = new Map<string, Promise<YosysModule>>();

async function withModuleMappedOnce(entry: CoreEntry, module: string): Promise<Omit<Synthesis, "id" | "bits">> {
  const asBlackBox = `--blackboxed-module ${module}`;
  const places = Object.values((await yosys(entry, asBlackBox, "stat")).cells).filter(({ type }) => type === module);
  if (new Set(places.map(({ parameters }) => JSON.stringify(parameters))).size !== 1)
    throw new Error(`${entry.top} must have copies of ${module}, all with the same parameters.`);
  const parameters = Object.fromEntries(
    Object.entries(places[0]?.parameters ?? {}).map(([name, digits]) => [name, Number.parseInt(digits, 2)]),
  );
  const key = JSON.stringify([module, parameters]);
  const inner = mappedModules.get(key) ?? mapped({ top: module, parameters, files: entry.files });
  mappedModules.set(key, inner);
  const copy = await inner;

  // Yosys refuses parameters on a black box.
  const unset = Object.keys(parameters).map((name) => `setparam -unset ${name} t:${module}`);
  const outer = cellsOf(await yosys(entry, asBlackBox, [...unset, `${COMMAND} -top ${entry.top}`].join("; ")));
  const { copiesOnPath, ...resources } = resourcesOf(withCopies(outer, module, copy));
  const copies = outer.filter(({ type }) => type === module).length;
  return { ...resources, copied: { module, copies, onPath: copiesOnPath } };
}

async function flattened(entry: CoreEntry): Promise<Omit<Synthesis, "id" | "bits">> {
  const { copiesOnPath: _, ...resources } = resourcesOf(cellsOf(await mapped(entry)));
  return resources;
}

export async function synthesiseCore(entry: CoreEntry): Promise<MeasuredCore> {
  const [started, hash] = [Date.now(), coreHash(entry)];
  const figures = await (entry.copied ? withModuleMappedOnce(entry, entry.copied) : flattened(entry));
  return { id: entry.id, bits: entry.bits, ...figures, seconds: Math.round((Date.now() - started) / 1000), hash };
}

/** Runs Yosys on every entry whose RTL has changed, or on those of them that are named, and saves after each. */
export async function measureCores(only: readonly string[]): Promise<void> {
  const nameOf = ({ id, bits }: Pick<CoreEntry, "id" | "bits">): string => `${id}-${bits}`;
  const isNamed = (entry: CoreEntry, name: string): boolean => name === entry.id || name === nameOf(entry);
  const unknown = only.find((name) => !coreSweep.some((entry) => isNamed(entry, name)));
  if (unknown) throw new Error(`There is no ${unknown} to synthesise. There are: ${coreSweep.map(nameOf).join(", ")}.`);

  const old: MeasuredCore[] = JSON.parse(readFileSync(resultsPath, "utf8")).rows;
  const rows = new Map(old.map((row) => [nameOf(row), row]));
  const queue = coreSweep
    .filter((entry) => only.length === 0 || only.some((name) => isNamed(entry, name)))
    .filter((entry) => rows.get(nameOf(entry))?.hash !== coreHash(entry));
  if (queue.length > 0) ensureToolchain();
  for (const entry of queue) {
    const row = await synthesiseCore(entry);
    rows.set(nameOf(row), row);
    const version = (await tool("yosys", ["-V"])).split(" ").slice(0, 2).join(" ");
    const header = JSON.stringify({ tool: version, command: COMMAND }).slice(0, -1);
    const lines = coreSweep.flatMap((each) => JSON.stringify(rows.get(nameOf(each))) ?? []);
    writeFileSync(resultsPath, `${header},"rows":[\n${lines.join(",\n")}\n]}\n`);
    console.log(`${nameOf(row)}: ${row.luts} LUTs in ${row.path.lutLevels} levels, ${row.seconds} s`);
  }
}
