// One position: a run and a cycle of it. It knows nothing of React, the address bar or the form.
import type { Remote } from "comlink";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Core, Frame, Job } from "../../cores/core.ts";
import { coreOf, type Setup } from "../../sim/setup.ts";
import type { Summary } from "../../sim/summary.ts";
import { layoutsOf } from "../../sim/trace.ts";
import type { Engine } from "../workers/engine.ts";
import { TracePages } from "./trace-pages.ts";

/** Makes one call on the engine, wherever that runs. */
export type EngineCall = <Result>(call: (engine: Remote<Engine>) => Promise<Result>) => Promise<Result>;

/** While a long run goes on, it is replaced now and then by a longer one with the same id. */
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
  /** The last good run. It stays until another has reached the cycle that is wanted. */
  readonly shown: { readonly run: ShownRun; readonly frame: Frame } | null;
  /** Where the user has asked to be. The frame follows as soon as it is at hand. */
  readonly cycle: number;
  /** Cycles done so far, while a run that is not shown yet is under way. */
  readonly progress: number | null;
  /** Whether the shown run is still being simulated. */
  readonly isGrowing: boolean;
  readonly failure: { readonly error: Error; readonly setup: Setup; readonly cycle: number } | null;
  /** Resolves to whether this run is now shown. A cycle past the end means the end. */
  open(setup: Setup, cycle: number): Promise<boolean>;
  /** Gives up the run that is not shown yet. */
  cancel(): void;
  /** Stops the shown run where it is, or lets it go on. */
  setGrowing(isGrowing: boolean): void;
  goTo(cycle: number): void;
  /** Reports that a question about a run went unanswered. It is ignored if that run has been replaced. */
  fail(run: ShownRun, error: Error): void;
  /** Frees everything, for a position that is no longer on the page. */
  close(): void;
}

/** A run that takes longer than this is shown before it ends. */
const FIRST_REPORT_MS = 400;
/** A summary grows with its run, so later reports come further apart. */
const reportInterval = (began: number): number => Math.max(FIRST_REPORT_MS, (performance.now() - began) / 12);

let lastRunId = 0;

/** Ids are unique across the page, since positions share one engine. */
export const newRunId = (): number => ++lastRunId;

export function createPosition(engine: EngineCall): StoreApi<PositionState> {
  let pendingId: number | null = null;
  /** May lie beyond what has been simulated so far. */
  let wantedCycle = 0;
  let growth = 0;
  const release = (id: number): void => void engine((remote) => remote.release(id)).catch(() => {});

  async function grow(run: ShownRun): Promise<void> {
    const [turn, began] = [++growth, performance.now()];
    const isCurrent = (): boolean => turn === growth && store.getState().isGrowing;
    while (isCurrent()) {
      const summary = await engine((remote) => remote.advance(run.id, reportInterval(began)));
      const { shown, goTo, cycle } = store.getState();
      if (!isCurrent() || shown?.run.id !== run.id) return;
      run.trace.growTo(summary.cycles);
      store.setState({ shown: { ...shown, run: { ...run, summary } }, isGrowing: !summary.isWhole });
      if (wantedCycle > cycle && pendingId === null) goTo(wantedCycle);
    }
  }

  async function reach(id: number, setup: Setup): Promise<{ run: ShownRun; frame: Frame }> {
    const [{ job, core }, notices] = await Promise.all([coreOf(setup), engine((remote) => remote.start(id, setup))]);
    for (const began = performance.now(); ; ) {
      const summary = await engine((remote) => remote.advance(id, reportInterval(began)));
      if (summary.isWhole || summary.cycles >= wantedCycle) {
        const trace = new TracePages(layoutsOf(core), summary.cycles, (from, to) =>
          engine((remote) => remote.window(id, from, to)),
        );
        const frame = await trace.frame(Math.max(0, Math.min(wantedCycle, summary.cycles)));
        return { run: { id, setup, job, core, summary, notices, trace }, frame };
      }
      if (pendingId === id) store.setState({ progress: summary.cycles });
    }
  }

  const store = createStore<PositionState>((set, get) => ({
    shown: null,
    cycle: 0,
    progress: null,
    isGrowing: false,
    failure: null,

    async open(setup, wanted) {
      get().cancel();
      const id = newRunId();
      pendingId = id;
      wantedCycle = wanted;
      set({ progress: 0, failure: null, isGrowing: false });
      try {
        const shown = await reach(id, setup);
        if (pendingId !== id) return false;
        const previous = get().shown?.run;
        pendingId = null;
        set({ shown, cycle: shown.frame.cycle, progress: null });
        if (previous) release(previous.id);
        get().setGrowing(true);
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
      wantedCycle = get().cycle;
      set({ progress: null, failure: null });
    },

    setGrowing(isGrowing) {
      const run = get().shown?.run;
      if (!run || run.summary.isWhole || isGrowing === get().isGrowing) return;
      set({ isGrowing });
      if (isGrowing) grow(run).catch((error) => get().fail(run, error));
    },

    goTo(wanted) {
      // A move made while a run is under way is meant for that run too.
      wantedCycle = wanted;
      const run = get().shown?.run;
      if (!run) return;
      const cycle = Math.max(0, Math.min(wanted, run.summary.cycles));
      const show = (frame: Frame): void => {
        const { shown } = get();
        if (shown?.run.id === run.id && get().cycle === cycle) set({ shown: { ...shown, frame } });
      };
      const frame = run.trace.peek(cycle);
      set(frame ? { cycle, shown: { run, frame } } : { cycle });
      if (!frame) run.trace.frame(cycle).then(show, (error) => get().fail(run, error));
      run.trace.prefetchAround(cycle);
    },

    fail(run, error) {
      if (get().shown?.run.id === run.id)
        set({ failure: { error, setup: run.setup, cycle: get().cycle }, isGrowing: false });
    },

    close() {
      const { cancel, shown } = get();
      cancel();
      set({ shown: null, cycle: 0, isGrowing: false });
      if (shown) release(shown.run.id);
    },
  }));
  return store;
}
