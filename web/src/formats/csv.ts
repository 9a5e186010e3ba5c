// One row a cycle: the wires during it, and the registers after its edge. No cell holds users' text.
import type { Read, Signal } from "../cores/core.ts";
import { cyclesAfter, type Run } from "../sim/run.ts";
import type { CycleRange } from "./cycle-range.ts";
import { formatValue } from "./notation.ts";

export function* csvLines(run: Run, { first, last }: CycleRange): Generator<string> {
  const { registers, wires, spanLevels } = run.core;
  // The 0x keeps a spreadsheet from reading 1e5 as a number, or from rounding a long one.
  const cells = (signals: readonly Signal[], read: Read): string[] =>
    signals.map((signal) => formatValue(read(signal.name), signal, "hex"));

  const names = [...registers, ...wires].map(({ name }) => name);
  yield ["cycle", ...spanLevels.map(({ kind }) => kind), ...names, "mismatches"].join(",");
  for (const [cycle, window] of cyclesAfter(run, first - 1, last)) {
    const { before, after } = window.frame(cycle);
    const place = spanLevels.map((level) => level.at(before)?.id ?? "");
    yield [
      cycle,
      ...place,
      ...cells(registers, after),
      ...cells(wires, before),
      window.mismatches(cycle).join(" "),
    ].join(",");
  }
}
