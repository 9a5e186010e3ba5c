import { useState } from "react";
import { useAsync } from "../../kit/use-async.ts";

export interface Job<Input> {
  readonly isRunning: boolean;
  readonly wasCancelled: boolean;
  readonly error: Error | null;
  /** Ends the one that is running, if any. */
  start(input: Input): void;
  cancel(): void;
}

/** Work that a button starts, and that stores its own result. It is cancelled when the component goes. */
export function useJob<Input>(name: string, work: (input: Input, signal: AbortSignal) => Promise<unknown>): Job<Input> {
  const [job, setJob] = useState<{ input: Input; began: number } | "cancelled" | null>(null);
  const asked = job === "cancelled" ? null : job;
  const { isPending, error } = useAsync({
    key: [name, asked?.began],
    ask: asked && ((signal) => work(asked.input, signal)),
  });
  return {
    isRunning: isPending,
    wasCancelled: job === "cancelled",
    error,
    start: (input) => setJob({ input, began: performance.now() }),
    cancel: () => setJob("cancelled"),
  };
}
