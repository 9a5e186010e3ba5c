// Runs a design to its end for its figures alone.

import type { Measurement } from "../../analysis/comparison/compared-designs.ts";
import { breakdownOf } from "../../analysis/comparison/cycle-breakdown.ts";
import { multiplierTree } from "../../cores/shared/multiplier-tree.ts";
import type { Setup } from "../../sim/setup.ts";
import { engine } from "../workers/clients.ts";
import { finishRun, startRun } from "./remote-run.ts";

/** Runs take turns, so that the first figures come soon. */
export function measureRun(
  setup: Setup,
  withActivity: boolean,
  signal: AbortSignal,
  onProgress: (soFar: Measurement) => void,
): Promise<Measurement> {
  const done = new AbortController();
  async function measure(): Promise<Measurement> {
    const first = await startRun(setup, done.signal);
    const { summary, core, ask } = await finishRun(first, (cyclesSoFar) => onProgress({ cyclesSoFar }));
    const outcome = { ...breakdownOf(summary), units: core.units, tree: multiplierTree(core) };
    onProgress({ outcome });
    return { outcome, activity: withActivity ? await ask((api, id) => api.activity(id)) : undefined };
  }
  // An abandoned run gives up its turn at once, even while its module is on its way.
  const abandoned = new Promise<Measurement>((resolve) => signal.addEventListener("abort", () => resolve({})));
  return engine(() => Promise.race([measure(), abandoned]), signal).finally(() => done.abort());
}
