import { picklist, string } from "valibot";
import type { Puzzle } from "../../../analysis/puzzles.ts";
import { useLessonWork } from "../use-lesson-work.ts";

/** What the student has answered to one puzzle with one key. */
export const useAttempt = ({ id }: Pick<Puzzle, "id">, seed: number) =>
  useLessonWork(`puzzle ${id} ${seed}`, {
    text: [string(), ""],
    feedback: [string(), ""],
    state: [picklist(["fresh", "missed", "solved", "shown"]), "fresh"],
  });
