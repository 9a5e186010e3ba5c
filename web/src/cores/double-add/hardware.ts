import type { BinaryField } from "../../math/binary-field.ts";
import type { Hardware, Job, Read, Tally, Unit, Work } from "../core.ts";
import { reset, resultAtPorts, start } from "../shared/ports.ts";
import { spansOf } from "../shared/spans.ts";
import { adders, doubler } from "./blocks.ts";
import type { Variant } from "./design.ts";
import { createModel } from "./model.ts";
import { loopPhase, phaseTable } from "./phases.ts";
import { activeBlock, registersFor, sourceOf, stateOf, taskOf, wiresFor } from "./signals.ts";

/** The two blocks, the converter, and the adder that negates P. */
function unitsOf(variant: Variant): Tally {
  const inBlocks = (unit: Unit): number => (doubler.units[unit] ?? 0) + (adders[variant].units[unit] ?? 0);
  return {
    multiplier: inBlocks("multiplier") + 1,
    squarer: inBlocks("squarer"),
    adder: inBlocks("adder") + 1,
    inverter: 1,
  };
}

function work(variant: Variant, before: Read): Work {
  const block = activeBlock(before, variant);
  // A bypassed adder switches, but completes nothing that is kept.
  if (block) return { busy: block.units, completed: sourceOf(before) === block.id ? block.units : {} };
  const state = stateOf(before);
  const oneCycle = { multiplier: Number(taskOf(before) !== "none"), adder: Number(state === "Start") };
  return {
    busy: { ...oneCycle, inverter: Number(before("inv_step")) },
    completed: { ...oneCycle, inverter: Number(state === "ScaleX") },
  };
}

export const hardwareWith =
  (variant: Variant) =>
  (job: Job<BinaryField>): Hardware => {
    const m = job.curve.field.bits;
    return {
      registers: registersFor(m, variant),
      wires: wiresFor(m, variant),
      donePort: "done_o",
      load(pins) {
        reset(pins);
        start(pins, { k_i: job.k, x_i: job.point.x, y_i: job.point.y, z_i: 1n, negate_i: 0n });
      },
      readResult: resultAtPorts,
      model: createModel(job, variant),
      ...spansOf({ table: phaseTable, stateOf, loop: loopPhase }),
      units: unitsOf(variant),
      work: (before) => work(variant, before),
      multiplier: { method: "karatsuba", bits: m, leafWidth: m < 163 ? m / 4 : 21, leaves: "general" },
    };
  };
