// Where a lesson's numbers come from: runs of the RTL, and netlists. Each run is made once, in a worker.
import type { Activity } from "../../sim/activity.ts";
import { runKey, type Setup } from "../../sim/setup.ts";
import { finishRun, type RemoteRun, startRun } from "../runs/remote-run.ts";
import type { Bench } from "../workers/bench.ts";
import { backgroundBench } from "../workers/clients.ts";
import type { Engine } from "../workers/engine.ts";
import type { WorkerCall } from "../workers/worker-client.ts";

export interface FinishedRun extends RemoteRun {
  activity(): Promise<Activity>;
}

export class FactSource {
  private readonly runs = new Map<string, { run: Promise<FinishedRun>; own: AbortController }>();

  constructor(
    private readonly engine?: WorkerCall<Engine>,
    readonly bench: WorkerCall<Bench> = backgroundBench,
  ) {}

  run(setup: Setup): Promise<FinishedRun> {
    const key = runKey(setup);
    const known = this.runs.get(key);
    if (known && !known.own.signal.aborted) return known.run;
    const own = new AbortController();
    const run = this.simulate(setup, own.signal);
    this.runs.set(key, { run, own });
    // A run that has failed is freed, and made anew if it is asked for again.
    run.catch(() => own.abort());
    return run;
  }

  /** Frees every run. It can still be asked afterwards. */
  release(): void {
    for (const { own } of this.runs.values()) own.abort();
    this.runs.clear();
  }

  private async simulate(setup: Setup, signal: AbortSignal): Promise<FinishedRun> {
    const run = await finishRun(await startRun(setup, signal, this.engine));
    let activity: Promise<Activity> | undefined;
    return { ...run, activity: () => (activity ??= run.ask((remote, id) => remote.activity(id))) };
  }
}

/** Keeps its runs until the reader leaves the lesson. */
export const lessonFacts = new FactSource();

/** For runs on a user's inputs, which would otherwise pile up. They are freed at the end, or by the signal. */
export function withFactSource<Value>(
  signal: AbortSignal,
  find: (source: FactSource) => Promise<Value>,
): Promise<Value> {
  signal.throwIfAborted();
  const source = new FactSource();
  signal.addEventListener("abort", () => source.release());
  return find(source).finally(() => source.release());
}
