import type { BinaryField } from "../../math/binary-field.ts";
import type { Job } from "../core.ts";
import { programOf } from "./listing.ts";
import { judge, verdictText } from "./verdict.ts";

/** Why the job's schedule is wrong on its curve, or null if it is right. */
export function faultOf(job: Job<BinaryField>): string | null {
  const verdict = judge(programOf(job), job.curve, job.point);
  return verdict.right ? null : `The schedule is legal, but wrong on ${job.curve.name}. ${verdictText(verdict)}`;
}
