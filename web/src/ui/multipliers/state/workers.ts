import { workerClient } from "../../shared/worker-client.ts";
import type { Bench } from "../worker/bench.ts";
import type { YosysApi } from "../worker/yosys-worker.ts";

const startBench = (): Worker => new Worker(new URL("../worker/bench-worker.ts", import.meta.url), { type: "module" });

/** For the design on screen. */
export const bench = workerClient<Bench>(startBench);
/** For charts and searches, so that they never hold up the tree. */
export const background = workerClient<Bench>(startBench);
export const yosys = workerClient<YosysApi>(
  () => new Worker(new URL("../worker/yosys-worker.ts", import.meta.url), { type: "module" }),
);
