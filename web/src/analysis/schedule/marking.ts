import { listSchedule, type Problem, problemText } from "../../cores/programmable-ladder/listing.ts";
import type { Program } from "../../cores/programmable-ladder/program.ts";
import { judge, type Verdict, verdictText } from "../../cores/programmable-ladder/verdict.ts";
import type { AffinePoint } from "../../math/affine.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import type { Curve } from "../../math/curves.ts";
import { binaryCurves, findCurve } from "../../math/named-curves.ts";
import type { Challenge } from "./challenges.ts";

export interface Mark {
  readonly outcome: "passed" | "illegal" | "wrong" | "over a limit" | "too slow";
  readonly reason: string;
  /** Both are null for an illegal schedule. */
  readonly program: Program | null;
  readonly verdict: Verdict | null;
}

/** Marks a schedule on the challenge's curve, with its generator as P. */
export function mark(text: string, challenge: Challenge): Mark {
  const { program, problems } = listSchedule(text, challenge.limits);
  if (!program) {
    const reason = problemText(problems.find(({ isLimit }) => !isLimit) as Problem);
    return { outcome: "illegal", reason, program, verdict: null };
  }
  const curve = findCurve(challenge.curve, binaryCurves) as Curve<BinaryField>;
  const verdict = judge(program, curve, curve.subgroup?.generator as AffinePoint);
  const marked = (outcome: Mark["outcome"], reason: string): Mark => ({ outcome, reason, program, verdict });
  if (!verdict.right) return marked("wrong", verdictText(verdict));
  if (problems[0]) return marked("over a limit", problemText(problems[0]));
  if (challenge.cycles !== null && program.length > challenge.cycles)
    return marked("too slow", `It takes ${program.length} cycles per key bit, and the target is ${challenge.cycles}.`);
  return marked("passed", verdict.reason);
}
