// What every such core tells the simulator in the same way.
import type { Hardware, Read, Register, Signal, SpanLabel, Tally, Work } from "../core.ts";
import { choice, flag, integer } from "../shared/shapes.ts";
import { registersIn, wiresIn } from "../shared/signals.ts";
import { type PhaseTable, spansOf } from "../shared/spans.ts";
import { type Machine, orderAt, selected } from "./machine.ts";
import { evaluate, machineModel } from "./model.ts";
import { formula, visit } from "./program.ts";

const NONE: Tally = {};
const multiplying: Work = { busy: { multiplier: 1 }, completed: NONE };

function work(machine: Machine, before: Read): Work {
  if (before("mul_busy") === 1n || before("mul_start") === 1n) return multiplying;
  const order = orderAt(machine, before);
  if (!order) return { busy: NONE, completed: NONE };
  // Adding 0 is a copy, and no field operation.
  if (order.sign !== "·") return { busy: { adder: 1 }, completed: order.right === "0" ? NONE : { adder: 1 } };
  // p − 2 is odd, so the inversion ends on a product.
  const inverse = machine.lineAt(before)?.name === "Invert2" && before("index") === 0n ? { inverter: 1 } : NONE;
  return { busy: NONE, completed: { [order.left === order.right ? "squarer" : "multiplier"]: 1, ...inverse } };
}

const writtenTo = (machine: Machine, writable: readonly string[], control: readonly string[]): Hardware["written"] => ({
  watches: [...control, "write_en"],
  needs: ["write_en", "opcode", "dest_sel", "left", "right", ...writable],
  at({ before, after }) {
    const order = orderAt(machine, before);
    const dest = selected(machine, before, "dest");
    if (!order || !writable.includes(dest) || before("write_en") === 0n) return null;
    const { sign } = order;
    const operands = [before("left"), before("right")] as const;
    const wanted = evaluate(machine, sign, ...operands);
    const isMontgomery = sign === "·" && machine.multiplier.r > 1n;
    return {
      unit: sign === "·" ? "multiplier" : "adder",
      sign,
      operands,
      gave: after(dest),
      wanted,
      ...(isMontgomery && { isMontgomery }),
    };
  },
});

function operationAt(machine: Machine, read: Read): SpanLabel | null {
  const line = machine.lineAt(read);
  if (!line) return null;
  const op = machine.opAt(read, line);
  const title = op.sign ? `${op.dest} ← ${formula(op)}` : op.holds;
  return { id: visit(line, read("index")), title, short: op.sign ?? "" };
}

export const waitingRegister: readonly Register[] = registersIn(
  { group: "Control", scope: "u_timer." },
  { waiting: flag },
);

export function machineWires({ operands, opcodes, multiplier }: Machine): Signal[] {
  const select = choice(operands);
  const element = integer(multiplier.field.bits);
  const adder = { group: "Adder", unit: "adder" } as const;
  return [
    ...wiresIn(
      { group: "Operation" },
      { opcode: choice(opcodes), dest_sel: select, left_sel: select, right_sel: select },
    ),
    ...wiresIn({ group: "Operation" }, { left: element, right: element, write_en: flag }),
    ...multiplier.wires,
    ...wiresIn(adder, { sum: { ...element, isOutput: true }, wraps: { ...flag, path: "u_adder.wraps" } }),
  ];
}

interface Outline {
  readonly phaseTable: PhaseTable;
  /** The registers that a unit can write. */
  readonly writable: readonly string[];
  /** The registers that decide the line. */
  readonly control: readonly string[];
  /** The wires that decide its operation. */
  readonly choosers: readonly string[];
}

export function machineHardware(
  machine: Machine,
  { phaseTable, writable, control, choosers }: Outline,
): Omit<Hardware, "registers" | "wires" | "load" | "readResult"> {
  const operation = {
    title: "field operation",
    watches: [...control, "index", ...choosers],
    at: (read: Read) => operationAt(machine, read),
  };
  return {
    donePort: "done_o",
    model: machineModel(machine),
    ...spansOf({ table: phaseTable, stateOf: (read) => machine.lineAt(read)?.name ?? "", control, operation }),
    units: { multiplier: 1, adder: 1 },
    work: (before) => work(machine, before),
    written: writtenTo(machine, writable, control),
    multiplier: null,
  };
}
