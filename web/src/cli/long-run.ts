// A run and its trace, in steps that show progress and stop for Ctrl-C.
import { type CycleRange, type OpenRange, rangeWithin } from "../formats/cycle-range.ts";
import { count, plural } from "../formats/notation.ts";
import { exportTrace, type TraceFormat } from "../formats/trace-export.ts";
import { STRETCH } from "../sim/lockstep.ts";
import type { CompiledDesign } from "../sim/netlist/compilation.ts";
import { Run } from "../sim/run.ts";
import type { Setup } from "../sim/setup.ts";
import type { Summary } from "../sim/summary.ts";
import { type Pieces, writeOutputs } from "./output-files.ts";
import type { Output } from "./output-paths.ts";
import { loadModule } from "./package-files.ts";
import type { Progress } from "./progress.ts";

function tallyOf({ cycles, spans, firstMismatch }: Summary): string {
  const bit = spans.bit.at(-1);
  const place = bit?.last === cycles ? `, at key bit ${bit.bit}` : "";
  const verdict = firstMismatch ? `a mismatch at cycle ${count(firstMismatch.cycle)}` : "no mismatch";
  return `${plural(cycles, "cycle")} simulated${place}, with ${verdict}`;
}

/** The model alone is quicker than a checked run, and need go no further than the range does. */
async function checkRange({ core: { model } }: Run, range: OpenRange, { report }: Progress): Promise<void> {
  const furthest = range.last ?? range.first;
  const state = model.initial();
  let cycles = 0;
  for (; cycles < furthest && !model.finished(state); cycles++) {
    if (cycles % STRETCH === 0 && !(await report(`${plural(cycles, "cycle")} counted, to check --cycles`))) return;
    model.step(state);
  }
  rangeWithin(range, cycles);
}

/** Null if it was interrupted. A run that is too short for the range is refused before it starts. */
export async function simulateWithProgress(
  setup: Setup,
  range: OpenRange,
  progress: Progress,
  compiled?: CompiledDesign,
): Promise<Run | null> {
  const run = await Run.start(setup, loadModule, compiled);
  // The model does not know how long modified hardware takes.
  if (!compiled) await checkRange(run, range, progress);
  if (progress.signal.aborted) return null;
  while (run.advance()) if (!(await progress.report(tallyOf(run.summary)))) return null;
  return run;
}

export async function writeTraces(
  run: Run,
  range: CycleRange,
  outputs: ReadonlyMap<TraceFormat, Output>,
  { report, note, signal }: Progress,
): Promise<void> {
  const total = plural(range.last - range.first + 1, "cycle");
  async function* piecesOf(format: TraceFormat): AsyncGenerator<string> {
    for (const { text, cycles } of exportTrace(run, format, range)) {
      yield text;
      if (!(await report(`${count(cycles)} of ${total} written as ${format.toUpperCase()}`))) return;
    }
  }
  const files = [...outputs].map(([format, output]): [Output, Pieces] => [output, piecesOf(format)]);
  if (await writeOutputs(files, signal)) return;
  for (const { path, target } of outputs.values()) if (target) note(`The trace was not saved: ${path} is unchanged.`);
}
