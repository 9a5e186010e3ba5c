// The Verilog lab: which exercise is open, and what the student has done in each.
import * as v from "valibot";
import { createStore } from "zustand/vanilla";
import { checkAnswer, type Verdict } from "../../analysis/verilog/check.ts";
import type { Exercise } from "../../analysis/verilog/exercise.ts";
import type { ExerciseId } from "../../analysis/verilog/titles.ts";
import { type ExercisePlace, verilogLink } from "../../formats/links/verilog.ts";
import { jsonFormat } from "../json-format.ts";
import { createLinkedStore } from "../linked-store.ts";
import { createStored } from "../storage.ts";
import { toolsInBrowser } from "../workers/verilog-tools.ts";
import { createDrafts } from "./drafts.ts";

export const verilogLab = createLinkedStore<ExercisePlace>({
  name: "verilog",
  format: verilogLink,
  initial: () => ({ exercise: "squarer" }),
  instead: () => "Another exercise is shown instead.",
  isNewEntry: () => true,
});

export const answerDrafts = createDrafts("v1.verilog-answers");

const progressSchema = v.object({ hints: v.optional(v.number(), 0), hasPassed: v.optional(v.boolean(), false) });
type Progress = v.InferOutput<typeof progressSchema>;

/** By exercise: how many hints are shown, and whether any answer has passed. */
export const progress = createStored("v1.verilog-progress", jsonFormat(v.record(v.string(), progressSchema), {}));

export const noteProgress = (id: ExerciseId, change: Partial<Progress>): void =>
  progress.update((all) => ({ ...all, [id]: { hints: 0, hasPassed: false, ...all[id], ...change } }));

export interface Checked {
  /** The text that the verdict is about. */
  readonly text: string;
  readonly verdict: Verdict;
}

/** The latest verdict of each exercise in this tab, which is still there after a visit to the Ladder. */
export const verdicts = createStore<Partial<Record<ExerciseId, Checked>>>(() => ({}));

export async function check(
  exercise: Exercise,
  text: string,
  signal: AbortSignal,
  onBench: (title: string) => void,
): Promise<Verdict> {
  const verdict = await checkAnswer(exercise, text, toolsInBrowser(signal), onBench);
  signal.throwIfAborted();
  verdicts.setState({ [exercise.id]: { text, verdict } });
  if (verdict.outcome === "passed") noteProgress(exercise.id, { hasPassed: true });
  return verdict;
}
