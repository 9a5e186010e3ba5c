import type { Read, Unit } from "../../core.ts";
import type { ScheduleTable } from "../../presentation.ts";
import { unitTitles } from "../signals.ts";

export type ScheduleRow = ScheduleTable["rows"][number];

export const unitColumns = (...units: Unit[]): ScheduleTable["columns"] =>
  units.map((driver) => ({ title: unitTitles[driver], driver }));

export const keyBitTitle = (read: Read, bit = read("key_bit")): string => `Key bit ${read("index")}, which is ${bit}`;

/** Rows that take a cycle each, of which the one at `at` runs in this cycle. Cycle 0 looks ahead to the first. */
export const rowsAround = (
  rows: readonly Pick<ScheduleRow, "label" | "cells">[],
  at: number,
  cycle: number,
): ScheduleRow[] =>
  rows.map((row, i) => ({ ...row, cycle: Math.max(cycle, 1) + i - at, current: cycle > 0 && i === at }));

/** The first `kept` columns stay even if they are empty. */
export function withoutEmptyColumns(table: ScheduleTable, kept = 0): ScheduleTable {
  const { columns, rows } = table;
  const isUsed = (_: unknown, i: number): boolean => i < kept || rows.some(({ cells }) => cells[i] !== "");
  return {
    ...table,
    columns: columns.filter(isUsed),
    rows: rows.map((row) => ({ ...row, cells: row.cells.filter(isUsed) })),
  };
}
