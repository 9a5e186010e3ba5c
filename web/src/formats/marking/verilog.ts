// A folder of answers to the Verilog lab, as one table.
import { checkAnswer, isRight, type Tools, type Verdict } from "../../analysis/verilog/check.ts";
import type { Exercise } from "../../analysis/verilog/exercise.ts";
import { exerciseById, exercises } from "../../analysis/verilog/exercises.ts";
import type { ExerciseId } from "../../analysis/verilog/titles.ts";
import { InputError, quote } from "../../math/input-error.ts";
import { MAX_SOURCE_BYTES } from "../../sim/netlist/compilation.ts";
import { modulesIn } from "../../sim/verilog-text.ts";
import { type ExerciseChoice, isVerilogName } from "../verilog-order.ts";
import { verdictText } from "../verilog-verdict.ts";
import { type Marker, rowOrRefusal, type Submission, textOf } from "./marker.ts";

export interface VerilogRow {
  readonly file: string;
  readonly exercise: ExerciseId | null;
  /** It gave the right outputs for every input that was tried. */
  readonly right: boolean;
  /** It is also within the budget, if there is one. */
  readonly passed: boolean;
  readonly outcome: Verdict["outcome"] | "no exercise" | "unreadable";
  /** How many it got right, in the benches that it passed. */
  readonly inputs: number | null;
  readonly gates: number | null;
  readonly warnings: number | null;
  readonly reason: string;
}

const unchecked = (file: string, outcome: VerilogRow["outcome"], reason: string, exercise?: Exercise): VerilogRow => ({
  file,
  exercise: exercise?.id ?? null,
  right: false,
  passed: false,
  outcome,
  inputs: null,
  gates: null,
  warnings: null,
  reason,
});

function whyNoExercise(modules: readonly string[]): string {
  if (modules.length === 0) return "There is no module in it.";
  return `No exercise asks for a module named ${modules.slice(0, 3).map(quote).join(" or ")}.`;
}

export function verilogMarker(choice: ExerciseChoice, tools: Tools): Marker<VerilogRow> {
  let hasYosysRun = false;

  async function markAs(exercise: Exercise, file: string, text: string): Promise<VerilogRow> {
    // If Yosys cannot do even this, the fault is no file's, and marking stops.
    if (!hasYosysRun) await tools.yosys({ script: "design -reset", files: {}, outputs: [] });
    hasYosysRun = true;
    let verdict: Verdict;
    try {
      verdict = await checkAnswer(exercise, text, tools);
    } catch (error) {
      hasYosysRun = false;
      return unchecked(file, "not checked", (error as Error).message, exercise);
    }
    const { outcome, passed, gates, diagnostics } = verdict;
    return {
      file,
      exercise: exercise.id,
      right: isRight(verdict),
      passed: outcome === "passed",
      outcome,
      inputs: passed.reduce((sum, { inputs }) => sum + inputs, 0),
      gates: gates?.total ?? null,
      warnings: diagnostics.filter(({ severity }) => severity === "warning").length,
      reason: verdictText(exercise, verdict),
    };
  }

  async function mark(submission: Submission): Promise<VerilogRow> {
    const { file } = submission;
    if (!isVerilogName(file)) throw new InputError("It is not a .v or .sv file. If it is an archive, unpack it first.");
    const text = await textOf(submission, MAX_SOURCE_BYTES);
    if (choice !== "all") return markAs(exerciseById(choice), file, text);
    // A later exercise may be built from the answer to an earlier one.
    const modules = modulesIn(text);
    const [exercise, ...earlier] = exercises.filter(({ module }) => modules.includes(module)).reverse();
    if (!exercise) return unchecked(file, "no exercise", whyNoExercise(modules));
    const row = await markAs(exercise, file, text);
    const others = earlier.map(({ id }) => id).join(", ");
    return others ? { ...row, reason: `${row.reason} It also has an answer to ${others}, which was not marked.` } : row;
  }

  return {
    mark: (submission) =>
      rowOrRefusal(
        () => mark(submission),
        (reason) => unchecked(submission.file, "unreadable", reason),
      ),
    compare: (rows) => rows,
    cells: (row) => ({ ...row }),
    isFine: ({ passed }) => passed,
    fine: "passed",
  };
}
