import type { PrimeField } from "../../../math/prime-field.ts";
import type { Job, Read } from "../../core.ts";
import type { Line } from "../../field-machine/program.ts";
import { machineView } from "../../field-machine/view/index.ts";
import { interleavedView } from "../../interleaved/view/index.ts";
import { ladderShape } from "../../montgomery/hardware.ts";
import { montgomeryView } from "../../montgomery/view/index.ts";
import type { Presentation, SourceMarks } from "../../presentation.ts";
import { keyBitTitle } from "../../shared/view/schedule.ts";
import { marksIn } from "../../shared/view/source.ts";
import type { Variant } from "../design.ts";
import { type Ladder, ladderOf } from "../machine.ts";
import { phaseOf } from "../phases.ts";
import { workingRegisters } from "../program.ts";
import { algorithm } from "./algorithm.ts";
import { expressions } from "./expressions.ts";
import { paper } from "./paper.ts";
import { speechOf } from "./sentences.ts";

const rows = { X1: 24, Z1: 64, X2: 104, Z2: 144, T1: 184, T2: 224, T3: 264, x: 304, y: 331, a: 358, b: 385 };

const mark = marksIn("prime_ladder");
const wordMark = marksIn("prime_ladder_word");

function marksOf({ converts }: Ladder, line: Line | null): SourceMarks {
  const name = line?.name ?? "default";
  if (/^(Enter|Leave)/.test(name)) return [wordMark("_form", name)];
  return [mark("_schedule", name), ...(converts && /^Init[14]/.test(name) ? [wordMark("_form", "one")] : [])];
}

function titleOf(line: Line, read: Read): string {
  const part = { Add: "the addition", Double: "the doubling" }[line.routine];
  return part ? `${keyBitTitle(read)}: ${part}` : phaseOf(line).title;
}

export const viewWith =
  (variant: Variant) =>
  (job: Job<PrimeField>): Presentation => {
    const { field } = job.curve;
    const ladder = ladderOf(variant, job);
    const view = variant === "word" ? montgomeryView(ladderShape(field)) : interleavedView(variant, field);
    return {
      ...machineView(ladder, view, {
        speech: speechOf(ladder),
        plan: { rows, working: workingRegisters, constantsRow: 416, ops: ladder.ops },
        titleOf,
        startMark: mark("_control", "start"),
        marksOf: (line) => marksOf(ladder, line),
      }),
      source: paper(variant),
      expressions: (frame) => expressions(ladder, view, frame),
      algorithm: (frame) => algorithm(ladder, job, frame),
      defaultWaveform: ["state", "key_bit", "X1", "Z1", "X2", "Z2", ...view.waveform],
    };
  };
