import { type DependencyList, useEffect, useState } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../app/runs/loader.ts";
import { useSession } from "../../app/runs/session.ts";
import type { Frame } from "../../cores/core.ts";
import type { View } from "../../formats/links/ladder.ts";
import type { Flip } from "../../sim/setup.ts";

/** What every view is a function of. */
export interface At {
  readonly run: ShownRun;
  readonly frame: Frame;
}

export function useView<Key extends keyof View>(key: Key): View[Key] {
  return useStore(useSession().view, (view) => view[key]);
}

/** The latest answer to a question about a run. An older answer about the same run stays until then. */
export function useAnswer<Answer>(
  run: ShownRun,
  ask: () => Promise<Answer>,
  dependencies: DependencyList,
): Answer | undefined {
  const { position } = useSession();
  const [latest, setLatest] = useState<{ id: number; answer: Answer }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what its question depends on
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setLatest({ id: run.id, answer }),
      (error) => position.getState().fail(run, error),
    );
    return () => {
      wanted = false;
    };
  }, [run.id, ...dependencies]);
  return latest?.id === run.id ? latest.answer : undefined;
}

/** Runs the same inputs again with these flips, and stays at the cycle. */
export function useSetFlips(): (flips: readonly Flip[]) => void {
  const { position } = useSession();
  return (flips) => {
    const { shown, cycle, open } = position.getState();
    if (shown) void open({ ...shown.run.setup, flips }, cycle);
  };
}
