// Runs designs on their RTL, one after another in a worker, and remembers what they did.
import { useEffect } from "react";
import { useStore } from "zustand";
import { createStore } from "zustand/vanilla";
import { type Course, courseOf } from "../../../../analysis/comparison/cycle-breakdown.ts";
import type { Engine } from "../../../../app/workers/engine.ts";
import { workerClient } from "../../../../app/workers/worker-client.ts";
import type { Tally } from "../../../../cores/core.ts";
import type { MultiplierTree } from "../../../../cores/presentation.ts";
import type { Activity } from "../../../../sim/activity.ts";
import { coreOf, type Setup } from "../../../../sim/setup.ts";
import type { Summary } from "../../../../sim/summary.ts";

export interface Outcome extends Course {
  readonly units: Tally;
  readonly tree: MultiplierTree | null;
}

/** Its fields arrive in this order. A run that is still waiting for its turn has none. */
export interface Progress {
  readonly cyclesSoFar?: number;
  readonly outcome?: Outcome;
  readonly activity?: Activity;
  readonly error?: string;
}

const PROGRESS_MS = 500;
const RUNS_KEPT = 200;

const engine = workerClient<Engine>(
  () => new Worker(new URL("../../../../app/workers/engine-worker.ts", import.meta.url), { type: "module" }),
);
const runs = createStore<ReadonlyMap<string, Progress>>(() => new Map());
let lastId = 0;

const keyOf = ({ design, curve, k, constantTime }: Setup): string => [design, curve, k, constantTime].join();

function record(setup: Setup, progress: Progress): void {
  const others = [...runs.getState()].filter(([key]) => key !== keyOf(setup)).slice(-RUNS_KEPT);
  runs.setState(new Map([...others, [keyOf(setup), progress]]), true);
}

async function run(setup: Setup, withActivity: boolean, signal: AbortSignal): Promise<void> {
  const known = runs.getState().get(keyOf(setup));
  if (signal.aborted || (withActivity ? known?.activity : known?.outcome)) return;
  const id = ++lastId;
  const release = (): void => void engine((api) => api.release(id)).catch(() => {});
  let outcome = known?.outcome;
  signal.addEventListener("abort", release);
  try {
    const { core } = await coreOf(setup);
    signal.throwIfAborted();
    await engine((api) => api.start(id, setup));
    const advance = (): Promise<Summary> => engine((api) => api.advance(id, PROGRESS_MS));
    let summary = await advance();
    for (; !summary.isWhole; summary = await advance()) record(setup, { outcome, cyclesSoFar: summary.cycles });
    outcome = { ...courseOf(summary), units: core.units, tree: core.multiplier };
    record(setup, { outcome });
    if (withActivity) record(setup, { outcome, activity: await engine((api) => api.activity(id)) });
  } catch (error) {
    if (!signal.aborted) record(setup, { outcome, error: (error as Error).message });
  } finally {
    signal.removeEventListener("abort", release);
    release();
  }
}

/** Starts whichever of these have not been run, and cancels them when they are no longer wanted. */
export function useRuns(setups: readonly Setup[], withActivity: boolean): Progress[] {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the keys stand for the setups
  useEffect(() => {
    const unwanted = new AbortController();
    void (async () => {
      for (const setup of setups) await run(setup, withActivity, unwanted.signal);
    })();
    return () => unwanted.abort();
  }, [setups.map(keyOf).join(" "), withActivity]);
  const known = useStore(runs);
  return setups.map((setup) => known.get(keyOf(setup)) ?? {});
}
