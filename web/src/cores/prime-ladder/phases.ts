import type { Read, SpanLabel, SpanLevel, Tally, Work } from "../core.ts";
import { visit } from "./model.ts";
import { formula, type Line, opOf, type Routine } from "./program.ts";
import { lineAt, orderAt, programAt } from "./signals.ts";

const ladder: SpanLabel = { id: "ladder", title: "Ladder", short: "ladder" };
const stalled: SpanLabel = { id: "stalled", title: "Stalled by a fault", short: "stalled", foldable: true };

const phases: Record<Routine, SpanLabel> = {
  Init: { id: "setup", title: "Set-up", short: "set-up" },
  Add: ladder,
  Double: ladder,
  Prepare: { id: "prepare", title: "Prepare the division", short: "prepare" },
  Invert: { id: "invert", title: "Invert", short: "invert", foldable: true },
  Recover: { id: "recover", title: "Recover x and y", short: "recover" },
};

export const phaseOf = (line: Line | null): SpanLabel => (line ? phases[line.routine] : stalled);

export const spanLevels: [SpanLevel, SpanLevel, SpanLevel] = [
  { id: "phase", title: "phase", landing: "first", watches: ["state"], at: (read) => phaseOf(lineAt(read)) },
  {
    id: "bit",
    title: "key bit",
    // The pairs are points only at the end of a bit.
    landing: "last",
    watches: ["state", "index", "key_bit"],
    at(read) {
      if (phaseOf(lineAt(read)) !== ladder) return null;
      return { id: `${read("index")}`, title: `Key bit ${read("index")}`, short: `${read("key_bit")}` };
    },
  },
  {
    id: "operation",
    title: "field operation",
    // The cycle that writes its result.
    landing: "last",
    watches: ["state", "index", "key_bit", "negate"],
    at(read) {
      const line = lineAt(read);
      if (!line) return null;
      const op = opOf(programAt(read), line);
      return { id: visit(line, read("index")), title: `${op.dest} ← ${formula(op)}`, short: op.sign };
    },
  },
];

const NONE: Tally = {};
const multiplying: Work = { busy: { multiplier: 1 }, completed: NONE };

export function work(before: Read): Work {
  if (before("mul_busy") === 1n || before("mul_start") === 1n) return multiplying;
  const order = orderAt(before);
  if (!order) return { busy: NONE, completed: NONE };
  // Adding 0 is a copy, and no field operation.
  if (order.sign !== "·") return { busy: { adder: 1 }, completed: order.right === "0" ? NONE : { adder: 1 } };
  // p − 2 is odd, so the inversion ends on a product.
  const inverse = lineAt(before)?.name === "Invert2" && before("index") === 0n ? { inverter: 1 } : NONE;
  return { busy: NONE, completed: { [order.left === order.right ? "squarer" : "multiplier"]: 1, ...inverse } };
}
