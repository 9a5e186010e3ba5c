/** Aborting the signal ends the wait at once. The work goes on for `lingerMs`, in case another asker comes. */
export type SharedWork<Value> = (signal: AbortSignal, lingerMs?: number) => Promise<Value>;

/** Does the work once for all who ask, and aborts it when none is left. A value is remembered, and a failure is not. */
export function sharedWork<Value>(work: (signal: AbortSignal) => Promise<Value>): SharedWork<Value> {
  let attempt: { result: Promise<Value>; controller: AbortController; askers: number; isDone: boolean } | null = null;

  function begin(): NonNullable<typeof attempt> {
    const controller = new AbortController();
    const begun = { result: work(controller.signal), controller, askers: 0, isDone: false };
    begun.result.then(
      () => (begun.isDone = true),
      () => {
        if (attempt === begun) attempt = null;
      },
    );
    return begun;
  }

  return (signal, lingerMs = 0) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      attempt ??= begin();
      const joined = attempt;
      joined.askers++;
      function leave(): void {
        reject(signal.reason);
        setTimeout(() => {
          if (--joined.askers > 0 || joined.isDone) return;
          if (attempt === joined) attempt = null;
          joined.controller.abort();
        }, lingerMs);
      }
      signal.addEventListener("abort", leave);
      joined.result.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
    });
}
