import type { Frame, Read } from "../../core.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { ScheduleTable } from "../../presentation.ts";
import { unitColumns, withoutEmptyColumns } from "../../shared/view/schedule.ts";
import { multipliesAt } from "../inversion.ts";
import type { Machine } from "../machine.ts";
import { timetable } from "../model.ts";
import { formula, type Line, visit } from "../program.ts";

/** The table of the routine that is running. */
export function scheduleFor(
  machine: Machine,
  view: MultiplierView,
  titleOf: (line: Line, read: Read) => string,
): (frame: Frame) => ScheduleTable {
  const { lines, lineAt, opAt, multiplier } = machine;
  const note = `Each row gives the cycle that writes its result. A sum takes one cycle. A product takes ${view.timing}, and one more to store the result.`;
  let ends: Map<string, number> | undefined;

  return ({ cycle, before }) => {
    ends ??= timetable(machine);
    const now = lineAt(before) ?? (lines[0] as Line);
    const index = before("index");
    const runs = (line: Line): boolean =>
      line === now || line.name !== "Invert2" || multipliesAt(multiplier.field, index);
    const rows = lines
      .filter((line) => line.routine === now.routine && runs(line))
      .map((line) => {
        const op = opAt(before, line);
        const text = `$${op.dest} ← ${formula(op)}$`;
        return {
          label: line.name,
          cycle: ends?.get(visit(line, index)) ?? cycle,
          current: cycle > 0 && line === lineAt(before),
          cells: op.sign === null ? ["", "", op.holds] : op.sign === "·" ? [text, "", ""] : ["", text, ""],
        };
      });
    const title = now.routine === "Invert" ? `Invert, bit ${index} of p − 2` : titleOf(now, before);
    const columns = [...unitColumns("multiplier", "adder"), { title: "Control", driver: "control" } as const];
    return withoutEmptyColumns({ title, note, columns, rows }, 2);
  };
}
