import { leafPaths, makePlan, type Plan, repeatedPlan } from "../../circuit/plan.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import type { CoreFactory, Frame } from "../core.ts";
import type { MultiplierTree, Presentation, Wording } from "../presentation.ts";
import { euclidMark } from "../shared/euclid.ts";
import { reset, start } from "../shared/ports.ts";
import { algorithm } from "./algorithm.ts";
import { datapath } from "./datapath.ts";
import type { Variant } from "./design.ts";
import { expressions } from "./expressions.ts";
import { createModel } from "./model.ts";
import { details, operations, unitsOf, work } from "./operations.ts";
import { paper } from "./paper.ts";
import { spanLevels } from "./phases.ts";
import { schedule } from "./schedule.ts";
import { explain } from "./sentences.ts";
import { activeBlock, registersFor, stateOf, wiresFor } from "./signals.ts";

const wording: Wording = {
  name: "Double and add",
  promise: "The running point $Q$ will be a multiple of $P$.",
  coordinates: "A triple $(X : Y : Z)$ stands for the point $(X/Z, Y/Z²)$, and for infinity if $Z = 0$.",
  algorithmNote: "A whole doubling or addition is one cycle.",
};

/** The tree of rtl/field/gf2m_hybrid_multiplier.sv. */
function hybridTree(bits: number): MultiplierTree {
  const leafWidth = bits < 163 ? bits / 4 : 21;
  const leaf = (width: number): Plan => makePlan(width, "general", null, leaf);
  const plan = repeatedPlan("karatsuba", bits, leafWidth, leaf);
  const instances = ["u_low", "u_mixed", "u_high"];
  const probes = leafPaths(plan).map((path) => ({
    path,
    signal: ["u_tree", ...path.map((part) => `g_split.${instances[part]}`), "g_leaf.u_general.p_o"].join("."),
  }));
  return { plan, method: "karatsuba", leafWidth, probes };
}

function sourceMarks(
  field: BinaryField,
  variant: Variant,
  { cycle, before }: Frame,
): ReturnType<Presentation["sourceMarks"]> {
  const mark = (module: string, startsWith: string) => ({ file: `rtl/core/double_add/${module}.sv`, startsWith });
  const state = stateOf(before);
  if (cycle === 0) return [mark("double_add_control", "assign load_o")];
  const block = activeBlock(before, variant);
  if (block) {
    const inControl = mark("double_add_control", state === "Add" ? "if (at_infinity_i)" : `${state}: begin`);
    return [inControl, mark(block.rtlModule, `module ${block.rtlModule}`)];
  }
  if (state === "Start") return [mark("double_add_control", "Start:")];
  if (state === "Invert") return [euclidMark(field, before), mark("double_add_control", "Invert:")];
  if (state === "LoadInverter") return [mark("double_add", "assign inv_load")];
  if (state?.startsWith("Scale")) return [mark("double_add_converter", `if (task_i == Task${state.charAt(5)})`)];
  return [mark("double_add_control", state ? "Idle, Done:" : "default: state_d")];
}

export const coreWith =
  (variant: Variant): CoreFactory<BinaryField> =>
  (job) => {
    const { field } = job.curve;
    return {
      registers: registersFor(field.bits, variant),
      wires: wiresFor(field.bits, variant),
      donePort: "done_o",
      load(pins) {
        reset(pins);
        start(pins, { k_i: job.k, x_i: job.point.x, y_i: job.point.y, z_i: 1n, negate_i: 0n });
      },
      readResult: (pins) => (pins.get("infinity_o") === 1n ? null : { x: pins.get("x_o"), y: pins.get("y_o") }),
      model: createModel(job, variant),
      spanLevels,
      units: unitsOf(variant),
      work: (before) => work(variant, before),

      source: paper,
      wording,
      explain: (frame) => explain(job, variant, frame),
      expressions: (frame) => expressions(variant, frame),
      datapath: (frame) => datapath(variant, frame),
      schedule: (frame) => schedule(job, frame),
      details: (frame) => details(variant, field.bits, frame),
      algorithm: (frame) => algorithm(variant, frame),
      sourceMarks: (frame) => sourceMarks(field, variant, frame),
      operations: (unit, frame) => operations(variant, unit, frame),
      defaultWaveform: ["state", "key_bit", "XD", "ZD", "dbl_x3", "dbl_z3", "XA", "ZA", "add_x3", "add_z3"],
      multiplier: hybridTree(field.bits),
    };
  };
