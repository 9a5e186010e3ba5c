import type { PrimeField } from "../../../math/prime-field.ts";
import type { Frame, Job, Read } from "../../core.ts";
import type { Order } from "../../interleaved/design.ts";
import { isIterating, isStarting } from "../../interleaved/signals.ts";
import { iterationClause } from "../../interleaved/view/sentences.ts";
import { formula, type Line, type Op, opOf } from "../program.ts";
import { lineAt, programAt } from "../signals.ts";

function place({ routine, step }: Line, read: Read): string {
  const count = `${step + 1} of ${programAt(read)[routine].length}`;
  const keyBit = `Key bit ${read("index")} is ${read("key_bit")}`;
  return {
    Init: `Set-up, ${count}`,
    Add: `${keyBit}, addition step ${count}`,
    Double: `${keyBit}, doubling step ${count}`,
    Prepare: `Prepare, ${count}`,
    Invert: `Inversion, bit ${read("index")} of $p − 2$`,
    Recover: `Recover, ${count}`,
  }[routine];
}

/** When a Z is 0 so is W, and the usual reasons for the division do not apply. */
function purpose({ routine, name }: Line, op: Op, read: Read): string {
  if (routine !== "Invert" && routine !== "Recover") return op.why;
  if (read("infinity") === 1n) {
    return name === "Recover4"
      ? "and the core is done: its infinity flag is the answer, since that point has no $x$ or $y$"
      : "which is unused: $Z1$ is 0, so $kP$ is the point at infinity, but no step is skipped";
  }
  return read("negate") === 1n && op.sign === "·"
    ? "which is 0: $Z2$ is 0, so $W$ is 0 and has no inverse, but no step is skipped"
    : op.why;
}

export function explain(order: Order, { curve }: Job<PrimeField>, { cycle, before, after }: Frame): string {
  if (cycle === 0)
    return "The core has loaded $k$, $P$, $a$ and $b$, and is ready to compute $kP$: step by cycle, by field operation or by key bit.";
  const line = lineAt(before);
  if (!line) return "A flipped bit has thrown the state machine out of its program, so no unit has anything to do.";
  const op = opOf(programAt(before), line);
  const start = `${place(line, before)}:`;
  const why = purpose(line, op, before);

  if (isStarting(before)) return `${start} the multiplier starts on $${formula(op)}$, ${why}.`;
  if (op.sign === "·" && isIterating(before))
    return `${start} inside $${formula(op)}$, ${iterationClause(order, curve.field.bits, before, after)}.`;
  const correction = op.sign === "·" || before("wraps") === 0n ? "" : op.sign === "+" ? " − p" : " + p";
  const isCopy = op.right === "0" && line.routine !== "Recover";
  return `${start} $${op.dest}$ takes $${isCopy ? op.left : formula(op)}${correction}$, ${why}.`;
}
