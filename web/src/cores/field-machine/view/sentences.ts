import type { Frame, Read } from "../../core.ts";
import { isIterating, isStarting } from "../../modular-multiplier/multiplier.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import { faultSentence } from "../../shared/view/sentences.ts";
import type { Machine } from "../machine.ts";
import { formula, type Line, type Op } from "../program.ts";

/** What a core says in its own way. */
export interface Speech {
  readonly ready: string;
  /** Where the run is, to stand before a colon. */
  place(line: Line, before: Read): string;
  /** For a cycle of the control alone, this is all that is said. */
  purpose(line: Line, op: Op, frame: Frame): string;
}

export function explain(machine: Machine, view: MultiplierView, speech: Speech, frame: Frame): string {
  const { cycle, before, after } = frame;
  if (cycle === 0) return speech.ready;
  const line = machine.lineAt(before);
  if (!line) {
    // The multiplier has its own control, so it does not stop with the program.
    return faultSentence(
      isIterating(before)
        ? "The multiplier carries on with the product that it had started, but no register will store it."
        : "No unit is given any work in this cycle.",
    );
  }
  const op = machine.opAt(before, line);
  const why = speech.purpose(line, op, frame);
  if (!op.sign) return why;
  const start =
    line.routine === "Invert" ? `Inversion, bit ${before("index")} of $p − 2$:` : `${speech.place(line, before)}:`;

  if (isStarting(before)) return `${start} the multiplier starts on $${formula(op)}$. ${why}`;
  if (op.sign === "·" && isIterating(before))
    return `${start} the multiplier is computing $${formula(op)}$. ${view.iteration(before, after, { isBrief: true })}`;
  const correction = op.sign === "·" || before("wraps") === 0n ? "" : op.sign === "+" ? " − p" : " + p";
  const isCopy = op.right === "0" && op.left !== op.dest;
  return `${start} $${op.dest} ← ${isCopy ? op.left : formula(op)}${correction}$. ${why}`;
}
