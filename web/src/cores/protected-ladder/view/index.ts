// Wherever no defence is at work, the parallel ladder's words and tables are true of this core too.
import type { BinaryField } from "../../../math/binary-field.ts";
import type { Frame, Job } from "../../core.ts";
import { createView as plainView } from "../../parallel-ladder/view/index.ts";
import type { Presentation, SourceMarks } from "../../presentation.ts";
import { machineOperations } from "../../shared/view/register-machine.ts";
import { marksIn } from "../../shared/view/source.ts";
import { inputsOf, scalarOf } from "../inputs.ts";
import { isShuffling, stateOf } from "../signals.ts";
import { algorithm } from "./algorithm.ts";
import { datapath, floorPlan } from "./datapath.ts";
import { expressions } from "./expressions.ts";
import { schedule } from "./schedule.ts";
import { explain } from "./sentences.ts";

const mark = marksIn("protected_ladder");

const source: Presentation["source"] = {
  citation:
    "J.-S. Coron, “Resistance against Differential Power Analysis for Elliptic Curve Cryptosystems”, proposed blinding the key and randomising the coordinates. K. Itoh, T. Izu and M. Takenaka, “A Practical Countermeasure against Address-Bit Differential Power Analysis”, proposed choosing registers at random.",
  comparison: [
    "This core is our own, so no paper gives figures for it. With no defence on, it takes the parallel ladder’s cycles.",
    "fixed-length takes 2 cycles, and makes the key one bit longer than $n$. random-z takes 4 cycles. blind-k takes one cycle for each bit of its random $r$, which is half as wide as the field, and makes the key that much longer. check-point takes 5 cycles at each end. random-registers takes none.",
  ],
};

const isOwn = ({ before }: Frame): boolean =>
  /^(Check|Blind|Pad|Scale)/.test(stateOf(before)) || (isShuffling(before) && stateOf(before).startsWith("Step"));

function sourceMarks(frame: Frame, plain: Presentation): SourceMarks {
  const state = stateOf(frame.before);
  if (frame.cycle === 0 || state === "") return [mark("_control", frame.cycle === 0 ? "start" : "default")];
  if (!isOwn(frame)) return plain.sourceMarks(frame);
  if (/^(Blind|Pad)/.test(state)) return [mark("_key", state)];
  return [/^Check.*5/.test(state) ? mark("_control", state) : mark("_schedule", state.replace(/In|Out/, ""))];
}

export function createView(job: Job<BinaryField>): Presentation {
  const plain = plainView({ ...job, k: scalarOf(job, inputsOf(job)) });
  return {
    ...plain,
    source,
    explain: (frame) => explain(job, frame) ?? plain.explain(frame),
    expressions: (frame) => expressions(job, frame, plain.expressions(frame), isOwn(frame)),
    datapath,
    schedule: (frame) => (isOwn(frame) ? schedule(job, frame) : plain.schedule(frame)),
    algorithm: (frame) => algorithm(job, frame, plain.algorithm(frame)),
    sourceMarks: (frame) => sourceMarks(frame, plain),
    operations: (unit, frame) =>
      machineOperations(floorPlan, unit, frame).map((operation) =>
        operation.kind === "multiply" ? { ...operation, instance: "u_multiplier" } : operation,
      ),
  };
}
