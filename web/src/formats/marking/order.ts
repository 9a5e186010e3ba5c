// What the marking page says about the challenge or the sheet that it is to mark against.
import { limitNames, limitsOf, readChallenge } from "../challenge-text.ts";
import { type FieldStatus, readField } from "../field-status.ts";
import { planText } from "../homework/plan.ts";
import type { MarkingOrder } from "../links/marking.ts";
import { readSetSheet } from "../links/sheets.ts";
import { plural } from "../notation.ts";
import { readExerciseChoice } from "../verilog-order.ts";

function echoOf({ challenge, sheet, exercise }: MarkingOrder): string {
  if (exercise) {
    const which = readExerciseChoice(exercise) === "all" ? "the exercise whose module it holds" : "this exercise";
    return `Each .v or .sv file is marked as an answer to ${which}.`;
  }
  if (challenge) {
    const read = readChallenge(challenge);
    return [...limitNames.map((name) => `${name}:${limitsOf(read)[name]}`), `curve:${read.curve}`].join(", ");
  }
  if (!sheet.trim()) return "Without it, each sheet is compared with the one that most files answer.";
  const { plan, students } = readSetSheet(sheet);
  return planText(plan) + (students.length > 0 ? `, for ${plural(students.length, "named student")}` : "");
}

export const orderStatus = (order: MarkingOrder): FieldStatus =>
  readField(() => ({ value: order, echo: echoOf(order) })).status;
