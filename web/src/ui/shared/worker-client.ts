import { type Remote, wrap } from "comlink";

export interface WorkerClient<Api> {
  /** Makes one call on the worker. */
  <Result>(call: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  /** Ends the worker, and with it every call that is waiting. */
  stop(reason: string): void;
}

/** Starts the worker when it is first needed, and again after it has stopped. */
export function workerClient<Api>(start: () => Worker): WorkerClient<Api> {
  let connection: { worker: Worker; api: Remote<Api> } | null = null;
  const waiting = new Set<(error: Error) => void>();

  function stop(reason: string): void {
    connection?.worker.terminate();
    connection = null;
    for (const reject of waiting) reject(new Error(reason));
    waiting.clear();
  }

  function connect(): { worker: Worker; api: Remote<Api> } {
    const worker = start();
    // A worker that has failed never answers, so its calls must be ended here.
    worker.addEventListener("error", () => stop("The page’s background worker could not be started, or has stopped."));
    return { worker, api: wrap<Api>(worker) };
  }

  const request = <Result>(call: (api: Remote<Api>) => Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      connection ??= connect();
      waiting.add(reject);
      call(connection.api)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  return Object.assign(request, { stop });
}
