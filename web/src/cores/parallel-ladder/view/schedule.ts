import type { BinaryField } from "../../../math/binary-field.ts";
import type { Frame, Job } from "../../core.ts";
import type { ScheduleTable } from "../../presentation.ts";
import { keyBitTitle, rowsAround, unitColumns, withoutEmptyColumns } from "../../shared/view/schedule.ts";
import { phaseOf, programAt, statesAround } from "../phases.ts";
import type { Op } from "../program.ts";
import { stateOf } from "../signals.ts";

export const NOTE = "The units of a row work at once, and each reads the values from before the clock edge.";

export const columns: ScheduleTable["columns"] = [
  ...unitColumns("multiplier", "squarer", "adder", "inverter"),
  { title: "Loads", driver: "control" },
];

function describe({ driver, dest, sources }: Op): string {
  const names = sources.map((source) => (source === "sum" ? "\\sum" : source));
  const value = driver === "squarer" ? `${names[0]}²` : names.join(driver === "adder" ? " + " : "·");
  return dest === "sum" ? `$\\sum = ${value}$` : `$${dest} ← ${value}$`;
}

export const cellsOf = (ops: readonly Op[], inverter = ""): string[] =>
  columns.map(({ driver }) =>
    driver === "inverter"
      ? inverter
      : ops
          .filter((op) => op.driver === driver)
          .map(describe)
          .join(", "),
  );

export function schedule({ curve }: Job<BinaryField>, { cycle, before }: Frame): ScheduleTable {
  const state = stateOf(before) || "Idle";
  const sequence = statesAround(state);
  const inverter: Record<string, string> = {
    Prepare3: "takes $T2$",
    Invert: `one Euclid step, ${2 * curve.field.bits} times`,
  };
  const rows = sequence.map((label) => ({ label, cells: cellsOf(programAt(before)[label] ?? [], inverter[label]) }));
  const phase = phaseOf(state);
  return withoutEmptyColumns({
    title: phase.id === "ladder" ? keyBitTitle(before) : phase.title,
    note: NOTE,
    columns,
    rows: rowsAround(rows, sequence.indexOf(state), cycle),
  });
}
