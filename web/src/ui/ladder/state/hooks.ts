import { type DependencyList, useEffect, useState } from "react";
import { useStore } from "zustand";
import type { Frame } from "../../../cores/core.ts";
import type { View } from "../../../formats/link.ts";
import { page, position } from "./page.ts";
import type { ShownRun } from "./position.ts";

/** What every view is a function of. */
export interface At {
  readonly run: ShownRun;
  readonly frame: Frame;
}

export function useView<Key extends keyof View>(key: Key): View[Key] {
  return useStore(page, (state) => state.view[key]);
}

/** The latest answer to a question about a run. An older answer about the same run stays until then. */
export function useAnswer<Answer>(
  run: ShownRun,
  ask: () => Promise<Answer>,
  dependencies: DependencyList,
): Answer | undefined {
  const [latest, setLatest] = useState<{ run: ShownRun; answer: Answer }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what its question depends on
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setLatest({ run, answer }),
      (error) => position.getState().fail(run, error),
    );
    return () => {
      wanted = false;
    };
  }, [run, ...dependencies]);
  return latest?.run === run ? latest.answer : undefined;
}
