import type { Run } from "../sim/run.ts";
import { csvLines } from "./csv.ts";
import type { CycleRange } from "./cycle-range.ts";
import { vcdLines } from "./vcd.ts";

export const traceFormats = ["vcd", "csv"] as const;
export type TraceFormat = (typeof traceFormats)[number];

/** The file in pieces, so that it never has to be one string. */
export function* exportTrace(
  run: Run,
  format: TraceFormat,
  range: CycleRange = { first: 1, last: run.summary.cycles },
): Generator<string> {
  let piece = "";
  for (const line of format === "vcd" ? vcdLines(run, range) : csvLines(run, range)) {
    piece += `${line}\n`;
    if (piece.length < 65_536) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
