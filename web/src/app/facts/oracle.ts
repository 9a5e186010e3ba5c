// Where a lesson's numbers come from: runs of the RTL, and netlists. Each is made once, in a worker.
import type { Cost } from "../../circuit/cost.ts";
import type { Core, Job } from "../../cores/core.ts";
import type { Spec } from "../../formats/multiplier-spec.ts";
import type { Activity } from "../../sim/activity.ts";
import { coreOf, type Setup } from "../../sim/setup.ts";
import type { Summary } from "../../sim/summary.ts";
import { layoutsOf, TraceWindow } from "../../sim/trace.ts";
import { type EngineCall, newRunId } from "../runs/loader.ts";

export interface FinishedRun {
  readonly job: Job;
  readonly core: Core;
  readonly summary: Summary;
  window(from: number, to: number): Promise<TraceWindow>;
  activity(): Promise<Activity>;
}

export class Oracle {
  private readonly runs = new Map<string, { id: number; run: Promise<FinishedRun> }>();

  constructor(
    private readonly engine: EngineCall,
    readonly cost: (spec: Spec) => Promise<Cost>,
  ) {}

  run(setup: Setup): Promise<FinishedRun> {
    const key = JSON.stringify(setup, (_, value) => (typeof value === "bigint" ? `${value}` : value));
    let entry = this.runs.get(key);
    if (!entry) {
      const id = newRunId();
      entry = { id, run: this.simulate(id, setup) };
      this.runs.set(key, entry);
      // A failure is not remembered, so that it can be tried again.
      entry.run.catch(() => this.runs.get(key)?.id === id && this.runs.delete(key));
    }
    return entry.run;
  }

  /** Frees every run. It can still be asked afterwards. */
  release(): void {
    for (const { id } of this.runs.values()) this.engine((remote) => remote.release(id)).catch(() => {});
    this.runs.clear();
  }

  private async simulate(id: number, setup: Setup): Promise<FinishedRun> {
    const { engine } = this;
    const [{ job, core }] = await Promise.all([coreOf(setup), engine((remote) => remote.start(id, setup))]);
    let activity: Promise<Activity> | undefined;
    return {
      job,
      core,
      summary: await engine((remote) => remote.advance(id)),
      window: async (from, to) =>
        new TraceWindow(layoutsOf(core), await engine((remote) => remote.window(id, from, to))),
      activity: () => (activity ??= engine((remote) => remote.activity(id))),
    };
  }
}
