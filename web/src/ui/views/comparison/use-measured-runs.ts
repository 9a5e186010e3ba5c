import { useState } from "react";
import type { Measurement } from "../../../analysis/comparison/compared-designs.ts";
import { measureRun } from "../../../app/runs/measure-run.ts";
import { runKey, type Setup } from "../../../sim/setup.ts";
import { type Answer, type Question, useAsyncEach } from "../../kit/use-async.ts";

/** Simulates each setup, and gives as much as is known of it so far. Unless `isWanted`, it only reads the cache. */
export function useMeasuredRuns(
  setups: readonly Setup[],
  withActivity: boolean,
  isWanted = true,
): Answer<Measurement>[] {
  const [progress, setProgress] = useState<Readonly<Record<string, Measurement>>>({});
  function question(setup: Setup, isFull: boolean, isAsked: boolean): Question<Measurement> {
    const key = runKey(setup);
    const report = (soFar: Measurement): void => setProgress((all) => ({ ...all, [key]: soFar }));
    const ask = isAsked && isWanted ? (signal: AbortSignal) => measureRun(setup, isFull, signal, report) : null;
    return { key: ["measured run", key, isFull], ask, isCached: true };
  }
  // What another view has measured is read from the cache, whether or not that has the activity.
  const full = useAsyncEach(setups.map((setup) => question(setup, true, withActivity)));
  const brief = useAsyncEach(setups.map((setup, i) => question(setup, false, !withActivity && !full[i]?.value)));
  return setups.map((setup, i) => {
    const answer = (withActivity || full[i]?.value ? full[i] : brief[i]) as Answer<Measurement>;
    return { ...answer, latest: answer.value ?? brief[i]?.value ?? progress[runKey(setup)] };
  });
}
