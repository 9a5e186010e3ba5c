// One position: a run and a cycle of it. It knows nothing of React, the address bar or the form.
import { proxy, type Remote } from "comlink";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Core, Frame, Job } from "../../../cores/core.ts";
import { coreOf, type Setup } from "../../../sim/setup.ts";
import type { Summary } from "../../../sim/summary.ts";
import { layoutsOf } from "../../../sim/trace.ts";
import type { Engine } from "../worker/engine.ts";
import { TracePages } from "./trace-pages.ts";

/** Makes one call on the engine, wherever that runs. */
export type EngineCall = <Result>(call: (engine: Remote<Engine>) => Promise<Result>) => Promise<Result>;

export interface ShownRun {
  readonly id: number;
  readonly setup: Setup;
  readonly job: Job;
  readonly core: Core;
  readonly summary: Summary;
  readonly notices: readonly string[];
  readonly trace: TracePages;
}

export interface PositionState {
  /** The last good run. It stays until another has succeeded. */
  readonly shown: { readonly run: ShownRun; readonly frame: Frame } | null;
  /** Where the user has asked to be. The frame follows as soon as it is at hand. */
  readonly cycle: number;
  /** Cycles done so far, while a run is under way. */
  readonly progress: number | null;
  readonly failure: { readonly error: Error; readonly setup: Setup; readonly cycle: number } | null;
  /** Resolves to whether this run is now shown. A cycle past the end means the end. */
  open(setup: Setup, cycle: number): Promise<boolean>;
  cancel(): void;
  goTo(cycle: number): void;
  /** Reports that a question about a run went unanswered. It is ignored if that run has been replaced. */
  fail(run: ShownRun, error: Error): void;
}

let lastRunId = 0;

export function createPosition(engine: EngineCall): StoreApi<PositionState> {
  let pendingId: number | null = null;
  let pendingCycle = 0;
  const release = (id: number): void => void engine((remote) => remote.release(id)).catch(() => {});

  return createStore<PositionState>((set, get) => ({
    shown: null,
    cycle: 0,
    progress: null,
    failure: null,

    async open(setup, wanted) {
      get().cancel();
      const id = ++lastRunId;
      pendingId = id;
      pendingCycle = wanted;
      set({ progress: 0, failure: null });
      try {
        const onProgress = proxy((progress: number) => pendingId === id && set({ progress }));
        const [{ job, core }, { summary, notices }] = await Promise.all([
          coreOf(setup),
          engine((remote) => remote.start(id, setup, onProgress)),
        ]);
        const trace = new TracePages(layoutsOf(core), summary.cycles, (from, to) =>
          engine((remote) => remote.window(id, from, to)),
        );
        const cycle = Math.max(0, Math.min(pendingCycle, summary.cycles));
        const frame = await trace.frame(cycle);
        if (pendingId !== id) return false;
        const previous = get().shown?.run;
        pendingId = null;
        set({ shown: { run: { id, setup, job, core, summary, notices, trace }, frame }, cycle, progress: null });
        if (previous) release(previous.id);
        return true;
      } catch (error) {
        if (pendingId !== id) return false;
        get().cancel();
        set({ failure: { error: error as Error, setup, cycle: wanted } });
        return false;
      }
    },

    cancel() {
      if (pendingId !== null) release(pendingId);
      pendingId = null;
      set({ progress: null, failure: null });
    },

    goTo(wanted) {
      // A move made while a run is under way is meant for that run too.
      pendingCycle = wanted;
      const run = get().shown?.run;
      if (!run) return;
      const cycle = Math.max(0, Math.min(wanted, run.summary.cycles));
      const frame = run.trace.peek(cycle);
      set(frame ? { cycle, shown: { run, frame } } : { cycle });
      if (!frame) {
        run.trace.frame(cycle).then(
          (arrived) => get().shown?.run === run && get().cycle === cycle && set({ shown: { run, frame: arrived } }),
          (error) => get().fail(run, error),
        );
      }
      run.trace.prefetchAround(cycle);
    },

    fail(run, error) {
      if (get().shown?.run === run) set({ failure: { error, setup: run.setup, cycle: get().cycle } });
    },
  }));
}
