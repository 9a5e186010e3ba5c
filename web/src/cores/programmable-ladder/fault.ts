import type { BinaryField } from "../../math/binary-field.ts";
import type { Job } from "../core.ts";
import { readProgram } from "./listing.ts";
import { standardSchedule } from "./program.ts";
import { judge, verdictText } from "./verdict.ts";

/** Why the job's schedule is wrong on its curve, or null if it is right. */
export function faultOf({ schedule = standardSchedule, curve, point }: Job<BinaryField>): string | null {
  const verdict = judge(readProgram(schedule), curve, point);
  return verdict.right ? null : `The schedule is legal, but wrong on ${curve.name}. ${verdictText(verdict)}`;
}
