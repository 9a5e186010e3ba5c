import { type Remote, wrap } from "comlink";
import type { Engine } from "./engine.ts";

/** Makes one call on the engine, wherever that runs. */
export type EngineCall = <Result>(call: (engine: Remote<Engine>) => Promise<Result>) => Promise<Result>;

interface Connection {
  readonly engine: Remote<Engine>;
  readonly waiting: Set<(error: Error) => void>;
}

/** Starts the worker when it is first needed, and again after it has failed. */
export function workerEngine(): EngineCall {
  let connection: Connection | null = null;

  function connect(): Connection {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const waiting = new Set<(error: Error) => void>();
    // A worker that has failed never answers, so its calls must be ended here.
    worker.addEventListener("error", () => {
      worker.terminate();
      connection = null;
      for (const reject of waiting) reject(new Error("The simulator could not be started, or has stopped."));
    });
    return { engine: wrap<Engine>(worker), waiting };
  }

  return (call) =>
    new Promise((resolve, reject) => {
      connection ??= connect();
      const { engine, waiting } = connection;
      waiting.add(reject);
      call(engine)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
