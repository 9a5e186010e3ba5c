import { repeatedPlan } from "../../circuit/plan.ts";
import { euclidMove } from "../../math/euclid.ts";
import type { CoreFactory, Frame, Job, Pins, Unit } from "../core.ts";
import type { Operand, Operation, Presentation } from "../presentation.ts";
import { algorithm } from "./algorithm.ts";
import { datapath } from "./datapath.ts";
import { expressions } from "./expressions.ts";
import { createModel } from "./model.ts";
import { paper } from "./paper.ts";
import { spanLevels } from "./phases.ts";
import { schedule } from "./schedule.ts";
import { explain } from "./sentences.ts";
import { euclidState, registersFor, selected, stateOf, wiresFor } from "./signals.ts";

function load({ curve, k, point, constantTime }: Job, pins: Pins): void {
  pins.set("rst_ni", 0n);
  pins.tick();
  pins.set("rst_ni", 1n);
  pins.set("k_i", k);
  pins.set("x_i", point.x);
  pins.set("y_i", point.y);
  pins.set("b_i", curve.b);
  pins.set("constant_time_i", BigInt(constantTime));
  pins.set("start_i", 1n);
  pins.tick();
  pins.set("start_i", 0n);
}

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
  return a && b && { kind, a, b, result: before(output) };
}

function sourceMarks({ curve }: Job, { cycle, before }: Frame): ReturnType<Presentation["sourceMarks"]> {
  const folder = "rtl/core/parallel_ladder";
  const state = stateOf(before);
  if (cycle === 0) return [{ file: `${folder}/parallel_ladder_control.sv`, startsWith: "if (start_i)" }];
  const inSchedule = {
    file: `${folder}/parallel_ladder_schedule.sv`,
    startsWith: state === null ? "default:" : state === "Idle" || state === "Done" ? "Idle, Done:" : `${state}:`,
  };
  if (state !== "Invert") return [inSchedule];
  const branches = {
    align: "end else if (!r_q[M])",
    swap: "end else if (d_q == '0)",
    divide: "end else begin : divide",
  };
  const { move } = euclidMove(curve.field, euclidState(before));
  return [{ file: "rtl/field/gf2m_euclid_inverter.sv", startsWith: branches[move] }, inSchedule];
}

export const parallelLadder: CoreFactory = (job) => {
  const m = job.curve.field.bits;
  const leafWidth = m < 163 ? m / 4 : 41;
  const instances = ["u_low", "u_mixed", "u_high"];
  return {
    registers: registersFor(m),
    wires: wiresFor(m),
    donePort: "done_o",
    load: (pins) => load(job, pins),
    readResult: (pins) => (pins.get("infinity_o") === 1n ? null : { x: pins.get("x_o"), y: pins.get("y_o") }),
    model: createModel(job),
    spanLevels,

    source: paper,
    explain: (frame) => explain(job, frame),
    expressions,
    datapath,
    schedule: (frame) => schedule(job, frame),
    algorithm: (frame) => algorithm(job, frame),
    sourceMarks: (frame) => sourceMarks(job, frame),
    operation,
    defaultWaveform: ["state", "key_bit", "X1", "Z1", "X2", "Z2", "T1", "T2", "product", "square", "sum"],
    multiplier: {
      plan: repeatedPlan("karatsuba", m, leafWidth),
      leafWidth,
      leafProbe: (path) =>
        ["u_multiplier.u_tree", ...path.map((part) => `g_split.${instances[part]}`), "g_leaf.u_schoolbook.p_o"].join(
          ".",
        ),
    },
  };
};
