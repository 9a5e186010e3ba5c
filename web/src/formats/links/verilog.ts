// The Verilog lab's address. A student's answer is in no link: it is a draft, or a file.
import { type ExerciseId, exerciseIds } from "../../analysis/verilog/titles.ts";
import * as link from "./link-format.ts";

export interface ExercisePlace {
  readonly exercise: ExerciseId;
}

export const verilogLink = link.linkFormat<ExercisePlace>({
  route: "#/verilog",
  params: link.record<ExercisePlace>({ exercise: link.required("exercise", link.oneOf(exerciseIds)) }),
});

export const exerciseLink = (exercise: ExerciseId): string => verilogLink.write({ exercise });
