import type { BinaryField } from "../../../math/binary-field.ts";
import type { Frame, Job, Unit } from "../../core.ts";
import type { Operation, Presentation, SourceMark, SourceMarks } from "../../presentation.ts";
import { ladderWording } from "../../shared/view/ladder.ts";
import { fieldOperation } from "../../shared/view/operation.ts";
import { caseLabel, marksIn } from "../../shared/view/source.ts";
import { squares } from "../program.ts";
import { type Shape, shapeOf } from "../shape.ts";
import { stateOf, transferOf } from "../signals.ts";
import { algorithm } from "./algorithm.ts";
import { datapath } from "./datapath.ts";
import { details } from "./details.ts";
import { expressions } from "./expressions.ts";
import { paper } from "./paper.ts";
import { schedule } from "./schedule.ts";
import { explain, segmentsOf } from "./sentences.ts";

function operations({ words }: Shape, unit: Unit, { cycle, before }: Frame): Operation[] {
  if (cycle === 0) return [];
  const transfer = transferOf(before);
  if (unit === "multiplier" && before("busy") === 1n) {
    return [
      {
        kind: "multiply",
        title: `Part ${before("step") + 1n} of ${words.length}: $u$ and $v$ are ${segmentsOf(before("selection"))} of the operands`,
        a: { name: "u", value: before("a_factor") },
        b: { name: "v", value: before("b_factor") },
        result: before("partial"),
        instance: "u_multiplier",
        isUnreduced: true,
      },
    ];
  }
  if (unit === "squarer" && squares(transfer)) {
    const a = { name: transfer.alu === "square" ? "\\alu" : "\\bus", value: before("sqr_a") };
    return [{ kind: "square", a, result: before("square") }];
  }
  if (unit !== "adder" || transfer.alu !== "add") return [];
  const operands = ["alu", "bus"].map((name) => ({ name: `\\${name}`, value: before(name) }));
  return [fieldOperation(unit, operands, before("sum"), "u_alu")];
}

const mark = marksIn("iterative_ladder");

function sourceMarks({ cycle, before }: Frame): SourceMarks {
  if (cycle === 0) return [mark("_control", "start")];
  const marks: [SourceMark, ...SourceMark[]] = [mark("_program", caseLabel(stateOf(before)))];
  if (before("stall")) marks.push(mark("", "stall"));
  if (before("busy")) marks.push({ file: "rtl/multiplier/iterative_multiplier.sv", name: "accumulate" });
  return marks;
}

export const viewWith =
  (segments: number) =>
  (job: Job<BinaryField>): Presentation => {
    const shape = shapeOf(job.curve.field.bits, segments);
    return {
      source: paper,
      wording: ladderWording,
      explain: (frame) => explain(job, shape, frame),
      expressions: (frame) => expressions(shape, frame),
      datapath: (frame) => datapath(shape, frame),
      schedule: (frame) => schedule(shape, frame),
      details: (frame, earlier) => details(shape, frame, earlier),
      algorithm: (frame) => algorithm(job, frame),
      sourceMarks,
      operations: (unit, frame) => operations(shape, unit, frame),
      defaultWaveform: ["state", "key_bit", "source", "bus", "busy", "step", "acc", "alu", "X1", "Z1", "X2", "Z2"],
    };
  };
