import type { BinaryField } from "../../math/binary-field.ts";
import type { Hardware, Job } from "../core.ts";
import { ladderInputs, reset, resultAtPorts, start } from "../shared/ports.ts";
import { spansOf } from "../shared/spans.ts";
import { createModel } from "./model.ts";
import { phaseTable } from "./phases.ts";
import { states } from "./program.ts";
import { instances, machine, stateOf, treeShape } from "./signals.ts";

export function createHardware(job: Job<BinaryField>): Hardware {
  const m = job.curve.field.bits;
  return {
    registers: machine.registers(m, states, job.keyBits),
    ...machine.using(m, instances, stateOf),
    ...spansOf({ table: phaseTable, stateOf }),
    donePort: "done_o",
    load(pins) {
      reset(pins);
      start(pins, { ...ladderInputs(job), tail_i: BigInt.asUintN(m, job.curve.field.modulus) });
    },
    readResult: resultAtPorts,
    model: createModel(job),
    multiplier: treeShape(m),
  };
}
