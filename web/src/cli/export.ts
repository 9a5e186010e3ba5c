import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { checkCurve } from "../cores/design.ts";
import { designById } from "../cores/designs.ts";
import { findMultiplier } from "../cores/modular-multiplier/designs.ts";
import { cleanOptions } from "../cores/options.ts";
import type { SourceFile } from "../cores/sources.ts";
import { archiveOf } from "../formats/core-export/archive.ts";
import { coreExport } from "../formats/core-export/files.ts";
import { fileText } from "../formats/file-text.ts";
import { plural } from "../formats/notation.ts";
import { MAX_SCHEDULE_FILE_BYTES } from "../formats/schedule-file.ts";
import { curveOfParts, type TypedCurve } from "../formats/typed-curve.ts";
import { parseCurveFor } from "../formats/typed-setup.ts";
import { InputError } from "../math/input-error.ts";
import { seededPoint } from "../math/seeded-points.ts";
import { jobOf, type Setup } from "../sim/setup.ts";
import { withCurveOptions } from "./curve-options.ts";
import { readUserFile, refusal } from "./files.ts";
import { writeOutputs } from "./output-files.ts";
import { checkOutputs, type Output } from "./output-paths.ts";
import { readRtlFiles } from "./rtl-files.ts";

interface Options extends TypedCurve {
  readonly design: string;
  readonly out: string;
  readonly plan?: string;
  readonly rtl?: readonly string[];
  readonly schedule?: string;
  readonly constantTime?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

async function readOptions(options: Options): Promise<{ setup: Setup; notices: string[] }> {
  const multiplier = findMultiplier(options.design);
  if (multiplier)
    throw new InputError(
      `${multiplier.id} is a multiplier, not a core. Save it with its testbench from the Multipliers page, under prime fields, or export the core ${multiplier.core}.`,
    );
  if (options.plan?.trim() === "") throw new InputError("--plan needs a plan, such as karatsuba/8.");
  const design = designById(options.design);
  const { value: curve, notice } = curveOfParts(options, (text) => parseCurveFor(design, text));
  checkCurve(design, curve);
  const schedule = options.schedule && fileText(await readUserFile(options.schedule, MAX_SCHEDULE_FILE_BYTES));
  const setup = {
    design: design.id,
    curve,
    k: 1n,
    point: seededPoint(curve, 0),
    flips: [],
    options: cleanOptions(design.options, { constantTime: options.constantTime, schedule }),
    plan: options.plan,
    edits: await readRtlFiles(options.rtl),
  };
  const job = jobOf(setup);
  const faults = await Promise.all(design.options.map((option) => option.kind === "program" && option.fault?.(job)));
  return { setup, notices: [notice, ...faults].flatMap((text) => text || []) };
}

/** Whether writing there would lose something. */
function holdsOther(path: string, text?: string): boolean {
  try {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })) return false;
    const found = fs.statSync(path, { throwIfNoEntry: false });
    const mayBeSame = text !== undefined && found?.isFile() && found.size === Buffer.byteLength(text);
    return !(mayBeSame && fs.readFileSync(path).equals(Buffer.from(text)));
  } catch (error) {
    throw refusal("write", path, error);
  }
}

function refuseToReplace([first, ...rest]: readonly string[]): void {
  if (first === undefined) return;
  const others = rest.length > 0 ? ` and ${plural(rest.length, "other file")}` : "";
  throw new InputError(`The export would replace ${first}${others}. Choose another --out, or add --force.`);
}

function outputAt(path: string, inputs: readonly string[]): Output {
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw refusal("write", path, error);
  }
  return checkOutputs({ out: path }, inputs).get("out") as Output;
}

async function writeFolder(files: readonly SourceFile[], { out, force }: Options, inputs: string[]): Promise<void> {
  const placed = files.map(({ name, text }) => ({ path: join(out, name), text }));
  const differing = placed.filter(({ path, text }) => holdsOther(path, text)).map(({ path }) => path);
  if (!force) refuseToReplace(differing);
  // One that is there already may be an input, and is left as it is.
  const wanted = placed.filter(({ path }) => differing.includes(path) || !fs.existsSync(path));
  await writeOutputs(wanted.map(({ path, text }) => [outputAt(path, inputs), [text]]));
}

async function exportCore(options: Options): Promise<void> {
  const { out, force, rtl = [], schedule } = options;
  if (out === "") throw new InputError("--out needs the name of a folder.");
  const { setup, notices } = await readOptions(options);
  const exported = coreExport(setup);
  const inputs = [...rtl, ...(schedule ? [schedule] : [])];
  const isArchive = /\.zip$/i.test(out);
  if (isArchive) {
    if (!force && holdsOther(out)) refuseToReplace([out]);
    await writeOutputs([[outputAt(out, inputs), [archiveOf(exported)]]]);
  } else await writeFolder(exported.files, options, inputs);

  for (const notice of [...notices, ...exported.notices]) console.error(`Notice: ${notice}`);
  const files = exported.files.map(({ name }) => (isArchive ? `${exported.name}/${name}` : name));
  const next = isArchive ? "Unpack it, and run make test in its folder." : "Run make test there.";
  console.log(options.json ? JSON.stringify({ files }) : `Wrote ${plural(files.length, "file")} to ${out}. ${next}`);
}

export function register(command: Command): void {
  withCurveOptions(command)
    .requiredOption("--design <id>", "the accelerator, such as parallel-ladder")
    .requiredOption("--out <dir>", "the folder to write, or an archive if it ends in .zip")
    .option("--plan <text>", "a workbench multiplier in place of the core's, such as karatsuba/8")
    .option(
      "--rtl <file>",
      "Verilog whose modules replace the core's of the same names; may be repeated",
      (file, files: string[] = []) => [...files, file],
    )
    .option("--schedule <file>", "the ladder step, for programmable-ladder")
    .option("--constant-time", "run every vector of the testbench in constant time")
    .option("--force", "replace files that are there already")
    .action(exportCore);
}
