import type { BinaryField } from "../../math/binary-field.ts";
import type { Hardware, Job } from "../core.ts";
import { instances, treeShape } from "../parallel-ladder/signals.ts";
import { ladderInputs, reset, resultAtPorts, start } from "../shared/ports.ts";
import { flag, integer } from "../shared/shapes.ts";
import { wiresIn } from "../shared/signals.ts";
import { spansOf } from "../shared/spans.ts";
import { changesKey } from "./design.ts";
import { defenceBits, inputsOf, scalarBits, scalarOf } from "./inputs.ts";
import { createModel } from "./model.ts";
import { phasesWith, phaseTable } from "./phases.ts";
import { machine, registersOf, stateOf } from "./signals.ts";

export function createHardware(job: Job<BinaryField>): Hardware {
  const m = job.curve.field.bits;
  const inputs = inputsOf(job);
  const { on, n, r, t1, t2, coins } = inputs;
  const units = machine.using(m, instances, stateOf);
  return {
    registers: registersOf(m),
    ...units,
    wires: [
      ...units.wires,
      ...wiresIn({ group: "Key" }, { addend: { ...integer(scalarBits(m)), path: "u_key.addend" }, swap_next: flag }),
    ],
    ...spansOf({ table: phaseTable, stateOf }),
    phases: phasesWith(on),
    donePort: "done_o",
    alarmPort: "alarm_o",
    scalar: changesKey(on) ? scalarOf(job, inputs) : undefined,
    load(pins) {
      reset(pins);
      const random = { r_i: r, t1_i: t1, t2_i: t2, coins_i: coins };
      start(pins, { ...ladderInputs(job), a_i: job.curve.a, n_i: n, defences_i: defenceBits(on), ...random });
    },
    readResult: resultAtPorts,
    model: createModel(job, inputs),
    multiplier: treeShape(m),
  };
}
