import type { Remote } from "comlink";
import { type DependencyList, useEffect, useState } from "react";
import type { ScheduleChecker } from "../../../../app/workers/schedule-checker.ts";
import { workerClient } from "../../../../app/workers/worker-client.ts";

const start = (): Worker =>
  new Worker(new URL("../../../../app/workers/schedule-checker-worker.ts", import.meta.url), { type: "module" });

/** Two workers, so that building a multiplier's gates for the score never holds up the verdict. */
const desks = {
  verdict: { examiner: workerClient<ScheduleChecker>(start), queue: Promise.resolve() },
  score: { examiner: workerClient<ScheduleChecker>(start), queue: Promise.resolve() },
};

export interface Answer<Value> {
  readonly value?: Value;
  readonly error?: string;
  /** False while it still answers an earlier question. */
  readonly isCurrent: boolean;
}

/** Asks one question at a time, and drops those that typing has overtaken. */
export function useExaminer<Value>(
  which: keyof typeof desks,
  ask: ((api: Remote<ScheduleChecker>) => Promise<Value>) | null,
  dependencies: DependencyList,
): Answer<Value> {
  const [latest, setLatest] = useState<{ value?: Value; error?: string; dependencies: DependencyList }>();
  useEffect(
    () => {
      let wanted = true;
      const desk = desks[which];
      desk.queue = desk.queue.then(async () => {
        if (!wanted || !ask) return;
        const answer = await desk.examiner(ask).then(
          (value) => ({ value }),
          (error: Error) => ({ error: error.message }),
        );
        if (wanted) setLatest({ ...answer, dependencies });
      });
      return () => {
        wanted = false;
      };
    },
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what its question depends on
    dependencies,
  );
  return { ...latest, isCurrent: latest?.dependencies.every((item, i) => item === dependencies[i]) ?? false };
}
