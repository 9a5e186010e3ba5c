import type { BinaryField } from "../../math/binary-field.ts";
import type { CoreFactory, Frame, Job, Read, Unit, Work } from "../core.ts";
import type { Operand, Operation, Presentation } from "../presentation.ts";
import { euclidMark, euclidState } from "../shared/euclid.ts";
import { karatsubaTree } from "../shared/karatsuba-tree.ts";
import { ladderWording } from "../shared/ladder.ts";
import { reset, start } from "../shared/ports.ts";
import { algorithm } from "./algorithm.ts";
import { datapath } from "./datapath.ts";
import { expressions } from "./expressions.ts";
import { createModel } from "./model.ts";
import { paper } from "./paper.ts";
import { spanLevels } from "./phases.ts";
import { schedule } from "./schedule.ts";
import { explain } from "./sentences.ts";
import { registersFor, selected, stateOf, wiresFor } from "./signals.ts";

function operation(unit: Unit, { cycle, before, after }: Frame): Operation | null {
  if (cycle === 0) return null;
  if (unit === "inverter") {
    return before("inv_step") ? { kind: "euclid-step", before: euclidState(before), after: euclidState(after) } : null;
  }
  const operand = (port: string): Operand | null => {
    const name = selected(before, port);
    return name === null ? null : { name: name === "sum" ? "\\sum" : name, value: before(port) };
  };
  if (unit === "squarer") {
    const a = operand("sqr_a");
    return a && { kind: "square", a, result: before("square") };
  }
  const [kind, port, output] =
    unit === "adder" ? (["add", "add", "sum"] as const) : (["multiply", "mul", "product"] as const);
  const [a, b] = [operand(`${port}_a`), operand(`${port}_b`)];
  return a && b && { kind, a, b, result: before(output), instance: "u_multiplier" };
}

function sourceMarks({ curve }: Job<BinaryField>, { cycle, before }: Frame): ReturnType<Presentation["sourceMarks"]> {
  const folder = "rtl/core/parallel_ladder";
  const state = stateOf(before);
  if (cycle === 0) return [{ file: `${folder}/parallel_ladder_control.sv`, startsWith: "if (start_i)" }];
  const inSchedule = {
    file: `${folder}/parallel_ladder_schedule.sv`,
    startsWith: state === null ? "default:" : state === "Idle" || state === "Done" ? "Idle, Done:" : `${state}:`,
  };
  return state === "Invert" ? [euclidMark(curve.field, before), inSchedule] : [inSchedule];
}

function work(before: Read): Work {
  const isBusy = (port: string): number => Number(selected(before, port) !== null);
  const oneCycle = { multiplier: isBusy("mul_a"), squarer: isBusy("sqr_a"), adder: isBusy("add_a") };
  return {
    busy: { ...oneCycle, inverter: Number(before("inv_step")) },
    completed: { ...oneCycle, inverter: Number(stateOf(before) === "Recover1") },
  };
}

export const createCore: CoreFactory<BinaryField> = (job) => {
  const { curve, k, point, constantTime } = job;
  const m = curve.field.bits;
  return {
    registers: registersFor(m),
    wires: wiresFor(m),
    donePort: "done_o",
    load(pins) {
      reset(pins);
      start(pins, { k_i: k, x_i: point.x, y_i: point.y, b_i: curve.b, constant_time_i: BigInt(constantTime) });
    },
    readResult: (pins) => (pins.get("infinity_o") === 1n ? null : { x: pins.get("x_o"), y: pins.get("y_o") }),
    model: createModel(job),
    spanLevels,
    units: { multiplier: 1, squarer: 1, adder: 1, inverter: 1 },
    work,

    source: paper,
    wording: ladderWording,
    explain: (frame) => explain(job, frame),
    expressions,
    datapath,
    schedule: (frame) => schedule(job, frame),
    algorithm: (frame) => algorithm(job, frame),
    sourceMarks: (frame) => sourceMarks(job, frame),
    operations: (unit, frame) => [operation(unit, frame) ?? []].flat(),
    defaultWaveform: ["state", "key_bit", "X1", "Z1", "X2", "Z2", "T1", "T2", "product", "square", "sum"],
    multiplier: karatsubaTree(m, m < 163 ? m / 4 : 41),
  };
};
