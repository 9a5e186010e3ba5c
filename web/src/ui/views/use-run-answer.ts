import { useEffect } from "react";
import type { RemoteRun } from "../../app/runs/remote-run.ts";
import { type Question, useAsync } from "../kit/use-async.ts";
import { useSession } from "./session.tsx";

/** The latest answer to a question about a run. A failure is the run's, and its session reports it. */
export function useRunAnswer<Value>(
  run: RemoteRun,
  key: Question<Value>["key"],
  ask: () => Promise<Value>,
): Value | undefined {
  const { loader } = useSession();
  const { id, trace } = run;
  const { latest, error } = useAsync({ key: [...key, id], ask: async () => ({ id, answer: await ask() }) });
  useEffect(() => {
    if (error) loader.fail({ trace }, error);
  }, [loader, trace, error]);
  return latest?.id === id ? latest.answer : undefined;
}
