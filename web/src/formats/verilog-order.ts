// Which exercise of the Verilog lab a folder is marked against.
import { type ExerciseId, exerciseIds } from "../analysis/verilog/titles.ts";
import { InputError, quote } from "../math/input-error.ts";

/** With "all", each file is marked as the exercise whose module it holds. */
export type ExerciseChoice = ExerciseId | "all";

export const exerciseChoices: readonly ExerciseChoice[] = ["all", ...exerciseIds];

export function readExerciseChoice(text: string): ExerciseChoice {
  const choice = exerciseChoices.find((each) => each === text.trim().toLowerCase());
  if (choice) return choice;
  throw new InputError(`There is no exercise ${quote(text)}. Choose one of: ${exerciseChoices.join(", ")}.`);
}

/** Windows may add .txt, and the marking page adds a number to a name that comes twice. */
export const isVerilogName = (name: string): boolean => /\.s?v(\.txt)?( \(\d+\))?$/i.test(name);

/** For a folder that nothing was said about. Homework is saved as JSON. */
export const isMostlyVerilog = (names: readonly string[]): boolean =>
  names.filter(isVerilogName).length > names.filter((name) => /\.json$/i.test(name)).length;
