import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureToolchain, root, sha256, tool, yosysVersion } from "../../wasm/build/toolchain.ts";
import type { Synthesis } from "../../web/src/circuit/synthesis.ts";
import { SYNTH_COMMAND, WITHOUT_PROOF } from "../../web/src/circuit/yosys.ts";
import { type CoreEntry, coreSweep } from "./core-sweep.ts";
import { cellsOf, resourcesOf, withCopies, type YosysModule } from "./netlist.ts";

export interface MeasuredCore extends Synthesis {
  readonly seconds: number;
  /** Of the RTL without its comments, assertions and layout. */
  readonly hash: string;
}

export type Source = Pick<CoreEntry, "top" | "parameters" | "files">;

const resultsPath = join(root, "content/synthesis/cores.json");
const COMMAND = SYNTH_COMMAND.replace(/ -top .*/, "");

/** With so long a period to meet, ABC spends nothing on speed. */
const FOR_AREA = "scratchpad -set abc9.D 1000000";

export const bareCode = (source: string): string =>
  source
    .replace(/\/\/.*/g, "")
    .replace(/`ifndef SYNTHESIS.*?`endif/gs, "")
    .replace(/\s+/g, " ")
    .trim();

export function coreHash(
  { top, parameters, files, copied, isForArea }: Source & Pick<CoreEntry, "copied" | "isForArea">,
  command = isForArea ? `${FOR_AREA}; ${COMMAND}` : COMMAND,
): string {
  const code = files.map((file) => bareCode(readFileSync(join(root, file), "utf8")));
  return sha256(command, JSON.stringify([top, parameters, copied]), ...code).slice(0, 12);
}

export function readCommand({ top, parameters, files }: Source, flags: string): string {
  const overrides = Object.entries(parameters).map(([name, value]) => `-G ${name}=${value}`);
  return `read_slang --unroll-limit 1000000 ${flags} ${overrides.join(" ")} --top ${top} ${files.join(" ")}`;
}

async function yosys(source: Source, flags: string, steps: string): Promise<YosysModule> {
  const { top } = source;
  const folder = mkdtempSync(join(tmpdir(), "ladderscope-"));
  const output = join(folder, "netlist.json");
  try {
    const script = [WITHOUT_PROOF, readCommand(source, flags), steps, `json -o ${output} ${top}`];
    await tool("yosys", ["-q", "-p", script.join("; ")]);
    return JSON.parse(readFileSync(output, "utf8")).modules[top];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const mapped = (source: Source): Promise<YosysModule> => yosys(source, "", `${COMMAND} -top ${source.top}`);

/** The blocks and the cores that are built from them share one mapping of their multiplier. */
const mappedModules = new Map<string, Promise<YosysModule>>();

export const asBlackBox = (module: string): string => `--blackboxed-module ${module}`;

/** The module on its own, with the parameters that the core gives it. */
export async function copiedSource(entry: Source, module: string): Promise<Source> {
  const { cells } = await yosys(entry, asBlackBox(module), "stat");
  const places = Object.values(cells).filter(({ type }) => type === module);
  if (new Set(places.map(({ parameters }) => JSON.stringify(parameters))).size !== 1)
    throw new Error(`${entry.top} must have copies of ${module}, all with the same parameters.`);
  const parameters = Object.fromEntries(
    Object.entries(places[0]?.parameters ?? {}).map(([name, digits]) => [name, Number.parseInt(digits, 2)]),
  );
  return { top: module, parameters, files: entry.files };
}

/** Yosys refuses parameters on a black box. */
export const withoutParameters = ({ top, parameters }: Source): string[] =>
  Object.keys(parameters).map((name) => `setparam -unset ${name} t:${top}`);

async function withModuleMappedOnce(entry: CoreEntry, module: string): Promise<Omit<Synthesis, "id" | "bits">> {
  const source = await copiedSource(entry, module);
  const key = JSON.stringify([module, source.parameters]);
  const inner = mappedModules.get(key) ?? mapped(source);
  mappedModules.set(key, inner);
  const copy = await inner;

  const steps = [...withoutParameters(source), ...(entry.isForArea ? [FOR_AREA] : []), `${COMMAND} -top ${entry.top}`];
  const outer = cellsOf(await yosys(entry, asBlackBox(module), steps.join("; ")));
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
    const header = JSON.stringify({ tool: await yosysVersion(), command: COMMAND }).slice(0, -1);
    const lines = coreSweep.flatMap((each) => JSON.stringify(rows.get(nameOf(each))) ?? []);
    writeFileSync(resultsPath, `${header},"rows":[\n${lines.join(",\n")}\n]}\n`);
    console.log(`${nameOf(row)}: ${row.luts} LUTs in ${row.path.lutLevels} levels, ${row.seconds} s`);
  }
}
