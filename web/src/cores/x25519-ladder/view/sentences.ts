import type { Frame, Job, Read } from "../../core.ts";
import type { Line, Op } from "../../field-machine/program.ts";
import type { Speech } from "../../field-machine/view/sentences.ts";
import { SPELLED_OUT_BITS } from "../../modular-multiplier/view/multiplier-view.ts";
import { lines } from "../program.ts";

const STEPS = lines.filter(({ name }) => name.startsWith("Step")).length;

function place({ routine, step }: Line, read: Read): string {
  if (routine === "Bit") return `Key bit ${read("index")} is ${read("key_bit")}, step ${step} of ${STEPS}`;
  if (routine === "Setup") return `Set-up, ${step + 1} of ${lines.filter((line) => line.routine === routine).length}`;
  return routine === "Prepare" ? "Prepare the division" : "Convert to affine";
}

function clamping(bits: number, { before, after }: Frame): string {
  const change = bits <= SPELLED_OUT_BITS ? ` from ${before("k")} to ${after("k")}` : "";
  return `The key is clamped${change}. Bits 0 to 2 are cleared, so that $k$ is a multiple of 8. Bit ${bits} is cleared and bit ${bits - 1} is set, so that every key has the same length.`;
}

function swapping(before: Read): string {
  const bit = `Key bit ${before("index")} is ${before("key_bit")}`;
  const doubled = before("key_bit") === 1n ? "higher" : "lower";
  const outcome =
    before("swap") === 1n
      ? "It is in $(X3 : Z3)$, so the pairs change places"
      : "It is there already, so nothing is swapped";
  return `${bit}, so the ${doubled} multiple must be doubled, which happens in $(X2 : Z2)$. ${outcome}. Nothing else depends on the bit.`;
}

function purpose({ curve }: Job, { name, routine }: Line, op: Op, frame: Frame): string {
  const { before } = frame;
  if (name === "Clamp") return clamping(curve.field.bits, frame);
  if (name === "Swap") return swapping(before);
  if (name === "LastSwap")
    return before("swap") === 1n
      ? "The last key bit was 1, so the pairs change places once more, which puts $kP$ in pair 2."
      : "The last swap would put $kP$ in pair 2. It is there already, since the last bit of a clamped key is 0.";
  const isDividing = routine === "Invert" || routine === "Finish";
  return isDividing && before("Z2") === 0n
    ? "$Z2$ is 0, so $kP$ is the point at infinity. No step is skipped, and the result is 0."
    : op.why;
}

export const speechOf = (job: Job): Speech => ({
  ready:
    "The core has loaded the key $k$, and the $u$ of the point $P$. It will clamp $k$, and compute the $u$ of $kP$. Step forward to run the first clock cycle.",
  place,
  purpose: (line, op, frame) => purpose(job, line, op, frame),
});
