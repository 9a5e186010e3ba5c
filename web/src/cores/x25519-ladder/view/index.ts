import type { PrimeField } from "../../../math/prime-field.ts";
import type { Job } from "../../core.ts";
import type { Line } from "../../field-machine/program.ts";
import { machineView } from "../../field-machine/view/index.ts";
import { ladderShape } from "../../montgomery/hardware.ts";
import { montgomeryView } from "../../montgomery/view/index.ts";
import type { Presentation, SourceMarks } from "../../presentation.ts";
import { phaseIn } from "../../shared/spans.ts";
import { keyBitTitle } from "../../shared/view/schedule.ts";
import { marksIn } from "../../shared/view/source.ts";
import { machineOf, phaseTable } from "../machine.ts";
import { algorithm } from "./algorithm.ts";
import { byteTable } from "./bytes.ts";
import { expressions } from "./expressions.ts";
import { floorPlan } from "./floor-plan.ts";
import { speechOf } from "./sentences.ts";

const source: Presentation["source"] = {
  citation:
    "This core is ours, not a paper’s. Its algorithm is that of A. Langley, M. Hamburg and S. Turner, “Elliptic Curves for Security”, RFC 7748, 2016.",
  comparison: [
    "The RFC describes no hardware, so it has no count of cycles to compare with.",
    "A key bit takes one swap, 10 products and 8 sums, where the prime ladders take 19 products and 16 sums. The curve’s form gives the shorter formulas, and no $v$ is recovered.",
    "Every key and every $u$ take the same number of cycles.",
  ],
};

const NOT_POINTS =
  "For $u = 0$ the addition gives $(0 : 0)$, which is not a point. The result is still the right one, 0.";

const mark = marksIn("x25519_ladder");

function marksOf(line: Line | null): SourceMarks {
  const ordered = mark("_schedule", line?.name ?? "default");
  if (line?.name === "Clamp") return [mark("_control", "clamp"), ordered];
  if (!line?.name.endsWith("Swap")) return [ordered];
  return [{ file: "rtl/common/conditional_swap.sv", name: "swap" }, mark("_control", "decide"), ordered];
}

export function createView(job: Job<PrimeField>): Presentation {
  const machine = machineOf(job);
  const view = montgomeryView(ladderShape(job.curve.field));
  const common = machineView(machine, view, {
    speech: speechOf(job),
    plan: floorPlan,
    titleOf: (line, read) => (line.routine === "Bit" ? keyBitTitle(read) : phaseIn(phaseTable, line.name).title),
    startMark: mark("_control", "start"),
    marksOf,
  });
  const coordinates = job.point.x === 0n ? NOT_POINTS : common.wording.coordinates.replace("$x$", "$u$");
  return {
    ...common,
    source,
    wording: { ...common.wording, coordinates },
    expressions: (frame) => expressions(machine, view, frame),
    details: (frame, earlier) => [byteTable(job, frame), ...common.details(frame, earlier)],
    algorithm: (frame) => algorithm(job, frame),
    defaultWaveform: ["state", "key_bit", "swap", "X2", "Z2", "X3", "Z3", ...view.waveform],
  };
}
