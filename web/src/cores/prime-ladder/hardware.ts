import type { PrimeField } from "../../math/prime-field.ts";
import type { Hardware, Job, Read, Tally, Work } from "../core.ts";
import type { Order } from "../interleaved/design.ts";
import { ladderInputs, reset, resultAtPorts, start } from "../shared/ports.ts";
import { spansOf } from "../shared/spans.ts";
import { createModel } from "./model.ts";
import { operationAt, phaseTable } from "./phases.ts";
import { workingRegisters } from "./program.ts";
import { lineAt, orderAt, registersFor, selected, stateOf, wiresFor } from "./signals.ts";

const NONE: Tally = {};
const multiplying: Work = { busy: { multiplier: 1 }, completed: NONE };

function work(before: Read): Work {
  if (before("mul_busy") === 1n || before("mul_start") === 1n) return multiplying;
  const order = orderAt(before);
  if (!order) return { busy: NONE, completed: NONE };
  // Adding 0 is a copy, and no field operation.
  if (order.sign !== "·") return { busy: { adder: 1 }, completed: order.right === "0" ? NONE : { adder: 1 } };
  // p − 2 is odd, so the inversion ends on a product.
  const inverse = lineAt(before)?.name === "Invert2" && before("index") === 0n ? { inverter: 1 } : NONE;
  return { busy: NONE, completed: { [order.left === order.right ? "squarer" : "multiplier"]: 1, ...inverse } };
}

const writtenIn = (field: PrimeField): Hardware["written"] => ({
  watches: ["state", "write_en"],
  needs: ["write_en", "opcode", "dest_sel", "left", "right", ...workingRegisters],
  at({ before, after }) {
    const order = orderAt(before);
    const dest = workingRegisters.find((name) => name === selected(before, "dest"));
    if (!order || !dest || before("write_en") === 0n) return null;
    const [a, b] = [before("left"), before("right")];
    const { sign } = order;
    const wanted = sign === "·" ? field.multiply(a, b) : sign === "+" ? field.add(a, b) : field.subtract(a, b);
    return { unit: sign === "·" ? "multiplier" : "adder", sign, operands: [a, b], gave: after(dest), wanted };
  },
});

const operation = { title: "field operation", watches: ["state", "index", "key_bit", "negate"], at: operationAt };

export const hardwareWith =
  (order: Order) =>
  (job: Job<PrimeField>): Hardware => ({
    registers: registersFor(order, job.curve.field.bits, job.keyBits),
    wires: wiresFor(order, job.curve.field.bits),
    donePort: "done_o",
    load(pins) {
      reset(pins);
      start(pins, { ...ladderInputs(job), a_i: job.curve.a, modulus_i: job.curve.field.modulus });
    },
    readResult: resultAtPorts,
    model: createModel(order, job),
    ...spansOf({ table: phaseTable, stateOf, operation }),
    units: { multiplier: 1, adder: 1 },
    work,
    written: writtenIn(job.curve.field),
    multiplier: null,
  });
