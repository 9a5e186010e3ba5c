// Every worker of the app. Each starts when it is first called.
import type { Attacker } from "./attack-worker.ts";
import type { Bench } from "./bench.ts";
import type { Engine } from "./engine.ts";
import type { ScheduleChecker } from "./schedule-checker.ts";
import type { VerilogChecker } from "./verilog-checker-worker.ts";
import { workerClient } from "./worker-client.ts";
import type { YosysApi } from "./yosys-worker.ts";

/** Holds every run of the RTL. */
export const engine = workerClient<Engine>(
  () => new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" }),
  (remote) => remote.ping(),
);

const startBench = (): Worker => new Worker(new URL("./bench-worker.ts", import.meta.url), { type: "module" });

/** For the multiplier on screen. */
export const bench = workerClient<Bench>(startBench);
/** For charts, searches and scores, so that they never hold up the tree. */
export const backgroundBench = workerClient<Bench>(startBench);

const startAttacker = (): Worker => new Worker(new URL("./attack-worker.ts", import.meta.url), { type: "module" });

export const attacker = workerClient<Attacker>(startAttacker);
/** For challenges and costs, which cancelling an attack must not end. */
export const backgroundAttacker = workerClient<Attacker>(startAttacker);

export const scheduleChecker = workerClient<ScheduleChecker>(
  () => new Worker(new URL("./schedule-checker-worker.ts", import.meta.url), { type: "module" }),
);

export const verilogChecker = workerClient<VerilogChecker>(
  () => new Worker(new URL("./verilog-checker-worker.ts", import.meta.url), { type: "module" }),
);

export const yosys = workerClient<YosysApi>(
  () => new Worker(new URL("./yosys-worker.ts", import.meta.url), { type: "module" }),
);
