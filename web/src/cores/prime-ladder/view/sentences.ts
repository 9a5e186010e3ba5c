import type { Read } from "../../core.ts";
import type { Line, Op } from "../../field-machine/program.ts";
import type { Speech } from "../../field-machine/view/sentences.ts";
import { readySentence } from "../../shared/view/sentences.ts";
import type { Ladder } from "../machine.ts";

function place({ lines }: Ladder, { routine, step }: Line, read: Read): string {
  const count = `${step + 1} of ${lines.filter((line) => line.routine === routine).length}`;
  const keyBit = `Key bit ${read("index")} is ${read("key_bit")}`;
  const titles: Record<string, string> = {
    Enter: "Into Montgomery form,",
    Init: "Set-up,",
    Add: `${keyBit}, addition step`,
    Double: `${keyBit}, doubling step`,
    Prepare: "Prepare the division,",
    Recover: "Recover $x$ and $y$,",
    Leave: "Out of Montgomery form,",
  };
  return `${titles[routine]} ${count}`;
}

/** When a Z is 0 so is W, and the usual reasons for the division do not apply. */
function purpose({ lines }: Ladder, line: Line, op: Op, read: Read): string {
  if (!["Invert", "Recover", "Leave"].includes(line.routine)) return op.why;
  if (read("infinity") === 1n) {
    return line === lines.at(-1) && read("write_en") === 1n
      ? "The core is done. Its infinity flag says that $kP$ is the point at infinity, which has no $x$ or $y$."
      : "$Z1$ is 0, so $kP$ is the point at infinity. This result is not used, but no step is skipped.";
  }
  return read("negate") === 1n && op.sign === "·" && line.routine !== "Leave"
    ? "$Z2$ is 0, so the denominator $W$ is 0 and has no inverse. This product is 0, but no step is skipped."
    : op.why;
}

export const speechOf = (ladder: Ladder): Speech => ({
  ready: readySentence(),
  place: (line, before) => place(ladder, line, before),
  purpose: (line, op, { before }) => purpose(ladder, line, op, before),
});
