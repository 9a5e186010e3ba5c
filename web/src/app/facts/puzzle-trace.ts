// The stretch of a hidden run that a leakage puzzle shows.
import { signalsAt } from "../../analysis/power.ts";
import type { Puzzle } from "../../analysis/puzzles.ts";
import type { Span } from "../../sim/summary.ts";
import type { FinishedRun } from "./fact-source.ts";

export interface PuzzleTrace {
  readonly run: FinishedRun;
  readonly bits: readonly Span[];
  readonly first: number;
  readonly last: number;
  readonly toggles: readonly Uint32Array[];
}

export async function puzzleTrace({ lastBits, probe }: Puzzle, run: FinishedRun): Promise<PuzzleTrace> {
  const bits = run.summary.spans.bit.slice(-(lastBits ?? 0));
  const first = lastBits ? (bits[0]?.first ?? 1) : 1;
  const last = bits.at(-1)?.last ?? 1;
  const toggles = await run.ask((remote, id) => remote.toggles(id, first - 1, last, signalsAt(run, probe)));
  return { run, bits, first, last, toggles };
}
