// A run in the engine's worker, as the page holds it. Sessions, comparisons and lessons all start their runs here.
import type { Remote } from "comlink";
import type { Hardware, Job, SpanLevel } from "../../cores/core.ts";
import type { Breakpoint, Hit } from "../../sim/breakpoints.ts";
import { hardwareOf, isModified, runKey, type Setup } from "../../sim/setup.ts";
import { presentSignals, type Summary } from "../../sim/summary.ts";
import { layoutsOf } from "../../sim/trace.ts";
import { engine as sharedEngine } from "../workers/clients.ts";
import type { Engine } from "../workers/engine.ts";
import type { WorkerCall } from "../workers/worker-client.ts";
import { TracePages } from "./trace-pages.ts";

/** The least that can be stepped through. While it goes on, it is replaced now and then by a longer one. */
export interface SteppedRun<Inputs = unknown> {
  /** The identity of its inputs. */
  readonly key: string;
  readonly setup: Inputs;
  readonly core: { readonly spanLevels: readonly SpanLevel[] };
  readonly summary: Pick<Summary, "cycles" | "isWhole" | "spans" | "firstMismatch">;
  readonly trace: TracePages;
  /** Simulates for about this long, or to the end. */
  advance(milliseconds: number): Promise<this["summary"]>;
  nextBreak(after: number, breakpoints: readonly Breakpoint[], end: number): Promise<Hit | null>;
}

export interface RemoteRun extends SteppedRun<Setup> {
  /** The engine's name for it. Two runs of the same inputs have the same key, but not the same id. */
  readonly id: number;
  readonly job: Job;
  readonly core: Hardware;
  readonly summary: Summary;
  readonly notices: readonly string[];
  ask<Answer>(question: (remote: Remote<Engine>, id: number) => Promise<Answer>): Promise<Answer>;
}

/** A run that takes longer than this reports before it ends. */
const REPORT_MS = 400;

let lastId = 0;

/** Gives the run at its first report. Aborting the signal stops it, and frees it. */
export async function startRun(
  setup: Setup,
  signal: AbortSignal,
  engine: WorkerCall<Engine> = sharedEngine,
): Promise<RemoteRun> {
  signal.throwIfAborted();
  const build = isModified(setup) ? await (await import("./build.ts")).buildInBrowser(setup, signal) : null;
  signal.throwIfAborted();
  const id = ++lastId;
  const ask: RemoteRun["ask"] = (question) => engine((remote) => question(remote, id));
  signal.addEventListener("abort", () => ask((remote) => remote.release(id)).catch(() => {}));
  const [{ job, core }, remarks] = await Promise.all([
    hardwareOf(setup),
    ask((remote) => remote.start(id, setup, build?.design)),
  ]);
  const notices = [...remarks, ...(build?.notices ?? [])];
  const trace = new TracePages(layoutsOf(core), (from, to) => ask((remote) => remote.window(id, from, to)));

  async function advance(milliseconds: number): Promise<Summary> {
    const summary = await ask((remote) => remote.advance(id, milliseconds));
    trace.growTo(summary.cycles);
    return summary;
  }
  const nextBreak: RemoteRun["nextBreak"] = (...query) => ask((remote) => remote.nextBreak(id, ...query));
  const summary = await advance(REPORT_MS);
  return {
    id,
    key: runKey(setup),
    setup,
    job,
    core: presentSignals(core, summary),
    notices,
    summary,
    trace,
    advance,
    nextBreak,
    ask,
  };
}

/** Yields the run at each report, until it is whole. A summary grows with its run, so reports come further apart. */
export async function* reportsOf<Run extends SteppedRun>(first: Run): AsyncGenerator<Run> {
  const began = performance.now();
  let run = first;
  yield run;
  while (!run.summary.isWhole) {
    run = { ...run, summary: await run.advance(Math.max(REPORT_MS, (performance.now() - began) / 12)) };
    yield run;
  }
}

export async function finishRun(first: RemoteRun, onProgress?: (cycles: number) => void): Promise<RemoteRun> {
  let run = first;
  for await (run of reportsOf(first)) onProgress?.(run.summary.cycles);
  return run;
}
