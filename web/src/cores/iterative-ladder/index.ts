import type { BinaryField } from "../../math/binary-field.ts";
import type { CoreFactory, Frame, Unit } from "../core.ts";
import type { Operation, Presentation, SourceMark } from "../presentation.ts";
import { ladderWording } from "../shared/ladder.ts";
import { algorithm } from "./algorithm.ts";
import { coreTree } from "./core-tree.ts";
import { datapath } from "./datapath.ts";
import { details } from "./details.ts";
import { expressions } from "./expressions.ts";
import { load, readResult } from "./host.ts";
import { createModel } from "./model.ts";
import { paper } from "./paper.ts";
import { spanLevelsFor } from "./phases.ts";
import { squares } from "./program.ts";
import { schedule } from "./schedule.ts";
import { explain, segmentsOf } from "./sentences.ts";
import { type Shape, shapeOf } from "./shape.ts";
import { registersFor, stateOf, transferOf, wiresFor, work } from "./signals.ts";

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
  const [a, b] = [
    { name: "\\alu", value: before("alu") },
    { name: "\\bus", value: before("bus") },
  ];
  return [{ kind: "add", a, b, result: before("sum") }];
}

function sourceMarks({ cycle, before }: Frame): ReturnType<Presentation["sourceMarks"]> {
  const top = "rtl/core/iterative_ladder/iterative_ladder";
  if (cycle === 0) return [{ file: `${top}_control.sv`, startsWith: "if (action_i == Run)" }];
  const state = stateOf(before);
  const row = state === "" ? "default:    row_o" : state === "Idle" || state === "Done" ? "Idle, Done:" : `${state}:`;
  const marks: [SourceMark, ...SourceMark[]] = [{ file: `${top}_program.sv`, startsWith: row }];
  if (before("stall")) marks.push({ file: `${top}.sv`, startsWith: "assign stall" });
  if (before("busy")) marks.push({ file: "rtl/multiplier/iterative_multiplier.sv", startsWith: "assign acc_d" });
  return marks;
}

export const coreWith =
  (segments: number): CoreFactory<BinaryField> =>
  (job) => {
    const shape = shapeOf(job.curve.field.bits, segments);
    return {
      registers: registersFor(shape),
      wires: wiresFor(shape),
      donePort: "done_o",
      load: (pins) => load(pins, job),
      readResult: (pins) => readResult(pins, shape.m),
      model: createModel(job, shape),
      spanLevels: spanLevelsFor(shape),
      units: { multiplier: 1, squarer: 1, adder: 1 },
      work: (before) => work(shape, before),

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
      multiplier: coreTree(shape),
    };
  };
