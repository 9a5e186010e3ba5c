import { existsSync } from "node:fs";
import { designById } from "../cores/designs.ts";
import { rangeWithin, readCycleRange, singleCycleNotice } from "../formats/cycle-range.ts";
import { fileText } from "../formats/file-text.ts";
import { changesText } from "../formats/modified.ts";
import { bytesText, givenPointText, hex } from "../formats/notation.ts";
import { isKeyFile, loadKeyReader } from "../formats/points.ts";
import { MAX_SCHEDULE_FILE_BYTES } from "../formats/schedule-file.ts";
import { readSetup, type TypedSetup } from "../formats/typed-setup.ts";
import type { Point } from "../math/affine.ts";
import { formOf } from "../math/curve-form.ts";
import { isToyField } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { curveFrom, findCurve } from "../math/named-curves.ts";
import { buildSetup } from "../sim/build.ts";
import type { CompiledDesign } from "../sim/netlist/compilation.ts";
import { compileRtl } from "../sim/netlist/compile.ts";
import { isModified, noticesFor, type Setup } from "../sim/setup.ts";
import { cyclesByPhase, type Summary } from "../sim/summary.ts";
import { checkLines } from "./check-lines.ts";
import { readUserFile } from "./files.ts";
import { simulateWithProgress, writeTraces } from "./long-run.ts";
import { checkOutputs } from "./output-paths.ts";
import { pointFileText } from "./point-file.ts";
import { withProgress } from "./progress.ts";
import { readRtlFiles } from "./rtl-files.ts";
import { findYosys } from "./yosys.ts";

export interface RunOptions extends Omit<TypedSetup, "options" | "edits"> {
  /** The names of files. */
  readonly rtl?: readonly string[];
  readonly constantTime?: boolean;
  readonly defend?: string;
  readonly seed?: string;
  readonly pointFile?: string;
  /** The name of a file. */
  readonly schedule?: string;
  readonly cycles?: string;
  readonly vcd?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

/** `readAs` says how P was read, if one was given. */
function asJson({ design, curve, k, point, plan, edits = [] }: Setup, summary: Summary, readAs?: string): string {
  const { result, cycles, agrees, firstMismatch, checks, finished, alarm, modified } = summary;
  const hasY = formOf(curve).axes.length > 1;
  const yOf = (each: Point): string | null => (each && hasY ? each.y.toString(16) : null);
  const wrong = modified?.wrongUnit;
  return JSON.stringify({
    design,
    curve: curve.name,
    k: k.toString(16),
    point: readAs && { x: point.x.toString(16), y: yOf(point), readAs },
    infinity: result === null,
    x: result?.x.toString(16) ?? null,
    y: yOf(result),
    cycles,
    phases: cyclesByPhase(summary),
    agrees,
    firstMismatch,
    checks,
    finished,
    alarm,
    modified: modified && {
      plan: plan ?? null,
      files: edits.map(({ name }) => name),
      ...modified,
      wrongUnit: wrong && {
        ...wrong,
        operands: wrong.operands.map((operand) => operand.toString(16)),
        gave: wrong.gave.toString(16),
        wanted: wrong.wanted.toString(16),
      },
    },
  });
}

function asText({ design, curve, k, point, ...changes }: Setup, summary: Summary, readAs?: string): string {
  const { result, cycles, finished, alarm, modified } = summary;
  const unfinished = modified ? "in the cycles allowed" : "when the model did";
  const phases = Object.entries(cyclesByPhase(summary)).map(([phase, length]) => `${phase} ${length}`);
  const named = curveFrom(curve);
  const { field } = named;
  const text = (each: Point): string => givenPointText(each, named);
  const isDecimal = field.kind === "prime" && isToyField(field);
  const bytes = bytesText(k, named);
  // A typed curve's G is our choice, so it is always stated.
  const given = readAs ?? (findCurve(curve.name) ? undefined : "the generator");
  return [
    `${design} on ${curve.name}, k = ${bytes ? `${bytes} (k and u are bytes, lowest first)` : isDecimal ? k : hex(k)}`,
    ...(modified ? [`hardware   modified, with ${changesText(changes)}`] : []),
    ...(given ? [`P          ${given}: ${text(point)}`] : []),
    `kP         ${alarm ? "none: the core’s check raised its alarm" : finished ? text(result) : `none: the RTL had not finished ${unfinished}`}`,
    `cycles     ${cycles}, simulated (${phases.join(", ")})`,
    ...checkLines(summary, named),
  ].join("\n");
}

async function compileSetup(setup: Setup): Promise<CompiledDesign> {
  const { design, notices, warnings } = await buildSetup(setup, async (sources) =>
    compileRtl(sources, await findYosys()),
  );
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  for (const notice of notices) console.error(`Notice: ${notice}`);
  return design;
}

export async function run(options: RunOptions): Promise<void> {
  const point = options.pointFile === undefined ? options.point : await pointFileText(options.pointFile);
  if (options.point !== undefined && existsSync(options.point) && options.point.includes("."))
    throw new InputError(`${options.point} is a file. To read P from it, use --point-file.`);
  if (findCurve(options.curve ?? "") && (options.a ?? options.b) !== undefined && point === undefined) {
    throw new InputError("--a and --b need --point, because G belongs to the named curve.");
  }
  if (options.cycles !== undefined && (options.vcd ?? options.csv) === undefined)
    throw new InputError("--cycles chooses what --vcd or --csv writes, and neither is given.");
  const schedule = options.schedule && fileText(await readUserFile(options.schedule, MAX_SCHEDULE_FILE_BYTES));
  const edits = await readRtlFiles(options.rtl);
  const { constantTime, defend, seed } = options;
  const typed = { ...options, point, edits, options: { constantTime, schedule, defend, seed } };
  const { setup, pointNotation, notices } = readSetup(
    typed,
    isKeyFile(point ?? "") ? await loadKeyReader() : undefined,
  );
  const range = readCycleRange(options.cycles ?? "-");
  const inputs = [options.schedule, options.pointFile, options.rtl].flatMap((path) => path || []);
  const outputs = checkOutputs({ vcd: options.vcd, csv: options.csv }, inputs);
  for (const notice of notices) console.error(`Notice: ${notice}`);
  const compiled = isModified(setup) ? await compileSetup(setup) : undefined;
  const finished = await withProgress(async (progress) => {
    const whole = await simulateWithProgress(setup, range, progress, compiled);
    if (whole) await writeTraces(whole, rangeWithin(range, whole.summary.cycles), outputs, progress);
    return whole;
  });
  if (!finished) return;
  const rangeNotice = singleCycleNotice(options.cycles ?? "");
  if (rangeNotice) console.error(`Notice: ${rangeNotice}`);
  for (const notice of noticesFor(finished.job, finished.core)) console.error(`Notice: ${notice}`);
  console.log((options.json ? asJson : asText)(setup, finished.summary, point && pointNotation));
  if (!finished.summary.agrees) process.exitCode = 1;
  for (const option of designById(setup.design).options) {
    const fault = option.kind === "program" && (await option.fault?.(finished.job));
    if (!fault) continue;
    console.error(fault);
    process.exitCode = 1;
  }
}
