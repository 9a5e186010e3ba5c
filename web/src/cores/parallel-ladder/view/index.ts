import type { BinaryField } from "../../../math/binary-field.ts";
import type { Frame, Job } from "../../core.ts";
import type { Presentation, SourceMarks } from "../../presentation.ts";
import { euclidMark } from "../../shared/view/euclid.ts";
import { ladderWording } from "../../shared/view/ladder.ts";
import { machineDatapath, machineOperations } from "../../shared/view/register-machine.ts";
import { marksIn } from "../../shared/view/source.ts";
import { stateOf } from "../signals.ts";
import { algorithm } from "./algorithm.ts";
import { expressions } from "./expressions.ts";
import { floorPlan } from "./floor-plan.ts";
import { paper } from "./paper.ts";
import { schedule } from "./schedule.ts";
import { explain } from "./sentences.ts";

const mark = marksIn("parallel_ladder");

function sourceMarks({ curve }: Job<BinaryField>, { cycle, before }: Frame): SourceMarks {
  const state = stateOf(before);
  if (cycle === 0 || state === "")
    return [{ file: "rtl/common/ladder_control.sv", name: cycle === 0 ? "start" : "default" }];
  if (state.startsWith("Step")) return [mark("_schedule", state)];
  const inConversion = { file: "rtl/common/ladder_conversion.sv", name: state };
  return state === "Invert" ? [euclidMark(curve.field, before), inConversion] : [inConversion];
}

export const createView = (job: Job<BinaryField>): Presentation => ({
  source: paper,
  wording: ladderWording,
  explain: (frame) => explain(job, frame),
  expressions,
  datapath: (frame) => machineDatapath(floorPlan, frame),
  schedule: (frame) => schedule(job, frame),
  algorithm: (frame) => algorithm(job, frame),
  sourceMarks: (frame) => sourceMarks(job, frame),
  operations: (unit, frame) => machineOperations(floorPlan, unit, frame),
  defaultWaveform: ["state", "key_bit", "X1", "Z1", "X2", "Z2", "T1", "T2", "product", "square", "sum"],
});
