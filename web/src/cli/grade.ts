import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { challenges } from "../analysis/schedule/challenges.ts";
import { mark } from "../analysis/schedule/marking.ts";
import { runBench } from "../analysis/verilog/run-bench.ts";
import { type Changes, limitNames, readChallenge, withChanges } from "../formats/challenge-text.ts";
import { readSetSheet } from "../formats/links/sheets.ts";
import { homeworkMarker } from "../formats/marking/homework.ts";
import { isPassedOver, type Marker, markAll, marksCsv, type Submission } from "../formats/marking/marker.ts";
import { scheduleMarker } from "../formats/marking/schedules.ts";
import { verilogMarker } from "../formats/marking/verilog.ts";
import { count, plural } from "../formats/notation.ts";
import { csvFile } from "../formats/table-csv.ts";
import { about } from "../formats/values.ts";
import { type ExerciseChoice, exerciseChoices, isMostlyVerilog, readExerciseChoice } from "../formats/verilog-order.ts";
import { InputError } from "../math/input-error.ts";
import { compileWith } from "../sim/netlist/compile.ts";
import { readUserFile, refusal } from "./files.ts";
import { writeOutputs } from "./output-files.ts";
import { checkOutputs, isStandardOutput } from "./output-paths.ts";
import { withProgress } from "./progress.ts";
import { runHere } from "./run-here.ts";
import { findYosys } from "./yosys.ts";

interface GradeOptions extends Changes {
  readonly challenge?: string;
  readonly sheet?: string;
  readonly exercise?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

function submissionAt(dir: string, file: string): Submission {
  const path = join(dir, file);
  async function size(): Promise<number> {
    // A pipe would wait for ever. If there is nothing to ask about, reading says why.
    const found = await stat(path).catch(() => null);
    if (found && !found.isFile()) throw new InputError("It is not a plain file.");
    return found?.size ?? 0;
  }
  return { file, size, bytes: (most) => readUserFile(path, most) };
}

/** Every file below the folder, but for hidden ones. A course's download often has a folder for each student. */
async function filesIn(dir: string, prefix = ""): Promise<string[]> {
  const entries = await readdir(join(dir, prefix), { withFileTypes: true });
  const files: string[] = [];
  for (const entry of entries.filter(({ name }) => !isPassedOver(name))) {
    const name = prefix + entry.name;
    files.push(...(entry.isDirectory() ? await filesIn(dir, `${name}/`).catch(() => [name]) : [name]));
  }
  return files;
}

async function filesToGrade(dir: string): Promise<string[]> {
  const found = await filesIn(dir).catch((error) => Promise.reject(refusal("read", dir, error)));
  // The shell has already made the file that `> DIR/marks.csv` names.
  const files = found.filter((file) => !isStandardOutput(join(dir, file)));
  if (files.length === 0) throw new InputError(`There is nothing to grade: ${dir} has no files.`);
  return files;
}

async function gradeWith<Row>(marker: Marker<Row>, dir: string, options: GradeOptions): Promise<void> {
  const files = await filesToGrade(dir);
  const inputs = files.map((file) => join(dir, file));
  const output = checkOutputs({ csv: options.csv }, inputs).get("csv");

  const rows = await withProgress(async ({ report, note, signal }) => {
    const submissions = files.map((file) => submissionAt(dir, file));
    const marked = await markAll(marker, submissions, (done) => {
      const fine = `${count(done.filter(marker.isFine).length)} ${marker.fine}`;
      return report(`${count(done.length)} of ${plural(files.length, "file")} graded, ${fine}`);
    });
    if (output && !(await writeOutputs([[output, [csvFile(marksCsv(marker, marked))]]], signal)))
      note(`The marks were not saved: ${output.path} is unchanged.`);
    return marked;
  });
  process.stdout.write(options.json ? `${JSON.stringify(rows.map(marker.cells))}\n` : marksCsv(marker, rows));
  if (!rows.every(marker.isFine)) process.exitCode = 1;
}

async function gradeVerilog(choice: ExerciseChoice, dir: string, options: GradeOptions): Promise<void> {
  const yosys = await findYosys();
  return gradeWith(verilogMarker(choice, { yosys, compile: compileWith(yosys), runBench }), dir, options);
}

async function grade(dir: string, options: GradeOptions): Promise<void> {
  const { challenge, sheet, exercise } = options;
  if (challenge !== undefined)
    return gradeWith(scheduleMarker(withChanges(readChallenge(challenge), options), mark, runHere), dir, options);
  const limit = [...limitNames, "curve" as const].find((name) => options[name] !== undefined);
  if (limit) throw new InputError(`--${limit} is for schedules, and needs --challenge.`);
  if (exercise !== undefined) return gradeVerilog(readExerciseChoice(exercise), dir, options);
  if (sheet === undefined && isMostlyVerilog(await filesToGrade(dir))) return gradeVerilog("all", dir, options);
  const set = sheet === undefined ? null : about("--sheet", () => readSetSheet(sheet));
  return gradeWith(homeworkMarker(set, runHere), dir, options);
}

export function register(command: Command): void {
  command
    .description("mark a folder of homework, of schedules, or of answers to the Verilog lab")
    .addOption(
      new Option("--exercise <id>", `mark .v and .sv files, as one of ${exerciseChoices.join(", ")}`).conflicts([
        "challenge",
        "sheet",
      ]),
    )
    .addOption(
      new Option(
        "--sheet <link>",
        "the sheets that were set: files for others, and missing names, are reported",
      ).conflicts("challenge"),
    )
    .option("--csv <file>", "also save the marks, so that a spreadsheet shows names in any script")
    .option("--challenge <id>", `mark schedules, against one of ${challenges.map(({ id }) => id).join(", ")}`)
    .option("--curve <name>", "mark on this curve instead of the challenge’s");
  for (const name of limitNames) command.option(`--${name} <number>`, `allow at most this many ${name}`);
  command.action(grade);
}
