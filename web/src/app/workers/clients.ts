import type { Remote } from "comlink";
import type { Bench } from "./bench.ts";
import { workerClient } from "./worker-client.ts";
import type { YosysApi } from "./yosys-worker.ts";

const startBench = (): Worker => new Worker(new URL("./bench-worker.ts", import.meta.url), { type: "module" });

const foreground = workerClient<Bench>(startBench);
let lastCall: Promise<unknown> = Promise.resolve();

/** For the design on screen. An answer waits for those asked just after it, so that one redraw shows them all. */
export async function bench<Result>(call: (api: Remote<Bench>) => Promise<Result>): Promise<Result> {
  const answer = foreground(call);
  lastCall = answer.catch(() => {});
  const result = await answer;
  await lastCall;
  return result;
}

/** For charts and searches, so that they never hold up the tree. */
export const background = workerClient<Bench>(startBench);
export const yosys = workerClient<YosysApi>(
  () => new Worker(new URL("./yosys-worker.ts", import.meta.url), { type: "module" }),
);
