// The views that every such core has in the same way.
import type { Frame, Read } from "../../core.ts";
import { isIterating, isStarting } from "../../modular-multiplier/multiplier.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Presentation, SourceMark, SourceMarks } from "../../presentation.ts";
import { ladderWording } from "../../shared/view/ladder.ts";
import { type Machine, unitAt } from "../machine.ts";
import type { Line } from "../program.ts";
import { datapath, type FloorPlan } from "./datapath.ts";
import { productSoFar } from "./details.ts";
import { operations } from "./operations.ts";
import { scheduleFor } from "./schedule.ts";
import { explain, type Speech } from "./sentences.ts";

interface Look {
  readonly speech: Speech;
  readonly plan: FloorPlan;
  /** Of the schedule's table. */
  titleOf(line: Line, read: Read): string;
  readonly startMark: SourceMark;
  /** Where the RTL orders a line, or rests. */
  marksOf(line: Line | null): SourceMarks;
}

function sourceMarks(machine: Machine, view: MultiplierView, look: Look, { cycle, before }: Frame): SourceMarks {
  if (cycle === 0) return [look.startMark];
  const ordered = look.marksOf(machine.lineAt(before));
  if (isIterating(before)) return [view.mark(before), ...ordered];
  if (isStarting(before)) return [...ordered, view.mark(before)];
  return unitAt(before) === "adder" ? [...ordered, { file: "rtl/field/gfp_adder.sv", name: "sum" }] : ordered;
}

export const machineView = (
  machine: Machine,
  view: MultiplierView,
  look: Look,
): Required<Omit<Presentation, "source" | "expressions" | "algorithm" | "defaultWaveform">> => ({
  wording: {
    ...ladderWording,
    algorithmNote: "All arithmetic is mod $p$, one operation at a time. The highlighted lines run in this cycle.",
  },
  explain: (frame) => explain(machine, view, look.speech, frame),
  datapath: (frame) => datapath(machine, view, look.plan, frame),
  schedule: scheduleFor(machine, view, look.titleOf),
  details: (frame, earlier) => [productSoFar(machine, view, frame, earlier)],
  sourceMarks: (frame) => sourceMarks(machine, view, look, frame),
  operations: (unit, frame) => operations(machine, view, unit, frame),
});
