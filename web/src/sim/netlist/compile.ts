// From Verilog to WebAssembly, through Yosys.
import type { SourceFile } from "../../cores/sources.ts";
import { isHeader, withoutComments } from "../verilog-text.ts";
import { assignmentWarnings, narrowCounters, withAdvice } from "./advice.ts";
import {
  type Compilation,
  type Compiler,
  type Diagnostic,
  MAX_SOURCE_BYTES,
  MOST_ROUNDS,
  READ_SLANG,
  type RunYosys,
  type Sources,
  type YosysJob,
  type YosysOutput,
} from "./compilation.ts";
import { atTheirCause, type FileNames, Locator, placeAt, tidied } from "./diagnostics.ts";
import { Fault, TooLarge } from "./fault.ts";
import { lower } from "./lower.ts";
import { type MarkedModule, ModuleMarks } from "./module-marks.ts";
import { withoutIdleLogic } from "./prune.ts";
import { type Netlist, readRtlil } from "./rtlil.ts";

const DIAGNOSTICS = "diagnostics.json";

/**
 * Rounds of a loop. An endless one takes that many to refuse, and in a browser it overflows the stack after about 4,000.
 * So the limit is raised only where it must be.
 */
const USUAL_ROUNDS = 1500;
/** Enough for a loop over every pair of bits. */
const mostRounds = (width: number): number => Math.min(MOST_ROUNDS, USUAL_ROUNDS + 3 * width ** 2);

/** A file keeps its own name where that is safe in a script, so that another can include it. */
function namesFor(files: readonly SourceFile[]): FileNames {
  const names = new Map<string, SourceFile>();
  for (const [i, file] of files.entries()) {
    const own = file.name.split(/[/\\]/).at(-1) ?? "";
    const isFree = ![...names.keys()].some((name) => name.toLowerCase() === own.toLowerCase());
    names.set(isFree && /^\w[\w-]{0,80}\.s?vh?$/i.test(own) ? own : `file.${i}.sv`, file);
  }
  return names;
}

/** Yosys could include any file of this computer, which a student's answer must not do to a lecturer. */
function textErrors(files: FileNames): Diagnostic[] {
  return [...files.values()].flatMap((file): Diagnostic[] => {
    if (file.text.length > MAX_SOURCE_BYTES) {
      const message = `The file is longer than the limit of ${MAX_SOURCE_BYTES.toLocaleString("en")} characters.`;
      return [{ severity: "error", message, place: placeAt(file, 0) }];
    }
    return [...withoutComments(file.text).matchAll(/`include\b/g)].flatMap(({ index }) => {
      if (files.has(/^`include\s*"(.*?)"/.exec(file.text.slice(index, index + 200))?.[1] ?? "")) return [];
      const message = "`include can only name another of the files that you give, without a folder.";
      return { severity: "error", message, place: placeAt(file, index) };
    });
  });
}

function jobFor(sources: Sources, files: FileNames, marks: ModuleMarks, rounds: number): YosysJob {
  const read = [
    `${READ_SLANG} --diag-column-unit byte`,
    `--unroll-limit ${rounds} --diag-json ${DIAGNOSTICS} -Wwidth-trunc -Wport-width-trunc`,
    `--top ${sources.top}`,
    ...Object.entries(sources.parameters).map(([name, value]) => `-G ${name}=${value}`),
    ...[...files.keys()].filter((name) => !isHeader(name)),
  ];
  return {
    script: `${read.join(" ")}; memory_collect; memory_map; write_rtlil`,
    files: Object.fromEntries([...files].map(([name, file]) => [name, marks.markedText(file)])),
    outputs: [DIAGNOSTICS],
  };
}

const ranOut = ({ files }: YosysOutput): boolean => files[DIAGNOSTICS]?.includes('"unroll limit of') ?? false;

/** A loop that is too long for a wide field is tried on a narrow one, where only an endless loop is still too long. */
async function elaborate(
  sources: Sources,
  run: (sources: Sources, rounds: number) => Promise<YosysOutput>,
): Promise<YosysOutput> {
  const { parameters, leastWidth = 8 } = sources;
  const width = parameters.M ?? 0;
  const first = await run(sources, USUAL_ROUNDS);
  if (!ranOut(first) || width <= leastWidth) return first;
  const narrow = await run({ ...sources, parameters: { ...parameters, M: leastWidth } }, USUAL_ROUNDS);
  const isEndless = ranOut(narrow) || sources.files.some((file) => narrowCounters(file, width).length > 0);
  return isEndless ? first : run(sources, mostRounds(width));
}

const failed = (diagnostics: readonly Diagnostic[]): Compilation => ({
  design: null,
  diagnostics: tidied(diagnostics),
});

/** Synthesis drops a faulty signal that nothing needs, such as a loop's `integer i` that two blocks share. */
function lowerWhatMatters(netlist: Netlist): ReturnType<typeof lower> {
  try {
    return lower(netlist);
  } catch (error) {
    if (!(error instanceof Fault) || error instanceof TooLarge) throw error;
    const { design, warnings } = lower(withoutIdleLogic(netlist));
    const harmless = new Fault(`${error.message} No output depends on it, so the design still runs.`, error.near);
    return { design, warnings: [...warnings, harmless] };
  }
}

/** Faults of the Verilog are diagnostics. It throws only what `yosys` throws. */
export async function compileRtl(sources: Sources, yosys: RunYosys): Promise<Compilation> {
  const files = namesFor(sources.files);
  const refusals = textErrors(files);
  if (refusals.length > 0) return failed(refusals);

  const marks = new ModuleMarks(sources.files);
  const locator = new Locator(files, marks);
  const output = await elaborate(sources, (tried, rounds) => yosys(jobFor(tried, files, marks, rounds)));
  const found = [
    ...(ranOut(output) ? sources.files.flatMap((file) => narrowCounters(file, sources.parameters.M ?? 0)) : []),
    ...locator.ofSlang(output.files[DIAGNOSTICS] || "[]").map((each) => withAdvice(each, sources.files)),
    ...sources.files.flatMap(assignmentWarnings),
  ];
  if (found.some(({ severity }) => severity === "error")) return failed(atTheirCause(found, sources.files));
  if (!output.succeeded) {
    const cause = /ERROR: (.*)/.exec(output.stderr + output.stdout)?.[1] ?? "it gave no reason.";
    return failed([...found, { severity: "error", message: `Yosys could not read the design: ${cause}`, place: null }]);
  }
  let instances = new Map<string, MarkedModule>();
  try {
    const netlist = readRtlil(output.stdout);
    instances = marks.instancesIn(netlist);
    const { design, warnings } = lowerWhatMatters(netlist);
    const modules = [...new Set([...instances.values()].map(({ name }) => name))];
    const own = warnings.map((warning) => locator.ofFault(warning, "warning", instances));
    return { design: { ...design, modules }, diagnostics: tidied([...found, ...own]) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return failed([...found, locator.ofFault(error, "error", instances)]);
  }
}

export const compileWith =
  (yosys: RunYosys): Compiler =>
  (sources) =>
    compileRtl(sources, yosys);
