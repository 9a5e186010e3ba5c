import type { Frame, Job, Read } from "../../core.ts";
import { cellsOf, columns, NOTE } from "../../parallel-ladder/view/schedule.ts";
import type { ScheduleTable } from "../../presentation.ts";
import { phaseIn } from "../../shared/spans.ts";
import { keyBitTitle, rowsAround, withoutEmptyColumns } from "../../shared/view/schedule.ts";
import { blindingBits } from "../inputs.ts";
import { phaseTable, statesAround } from "../phases.ts";
import type { StateName } from "../program.ts";
import { programAt, stateOf } from "../signals.ts";

const controlWork = (job: Job): Partial<Record<StateName, string>> => ({
  Blind: `add $n$ to $k$ if $r$ is odd; double $n$ and halve $r$; ${blindingBits(job.curve.field.bits)} times`,
  Pad1: "see whether $k + n$ is longer than $n$",
  Pad2: "$k ← k + n$ if it is, and $k ← k + 2n$ if not",
  CheckIn5: "alarm unless $Z1 = 0$",
  CheckOut5: "alarm unless $Z1 = 0$",
});

const titleOf = (read: Read): string =>
  stateOf(read).startsWith("Step") ? keyBitTitle(read) : phaseIn(phaseTable, stateOf(read)).title;

/** For the states that the defences add or change. */
export function schedule(job: Job, { cycle, before }: Frame): ScheduleTable {
  const state = stateOf(before) as StateName;
  const sequence = statesAround(state);
  const rows = sequence.map((label) => ({
    label,
    cells: [...cellsOf(programAt(before)[label] ?? []), controlWork(job)[label] ?? ""],
  }));
  return withoutEmptyColumns({
    title: titleOf(before),
    note: NOTE,
    columns: [...columns, { title: "Control", driver: "control" }],
    rows: rowsAround(rows, sequence.indexOf(state), cycle),
  });
}
