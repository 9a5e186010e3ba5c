// What pages ask of Yosys. Jobs take turns, and aborting a signal ends its own job, waiting or running, and no other.
import type { Remote } from "comlink";
import { COMPILE_SECONDS, tooSlow } from "../../formats/yosys/bundled.ts";
import type { Compilation, Sources, YosysJob, YosysOutput } from "../../sim/netlist/compilation.ts";
import { type SharedWork, sharedWork } from "../shared-work.ts";
import { yosys } from "./clients.ts";
import { loadYosys } from "./yosys-file.ts";
import type { YosysApi } from "./yosys-worker.ts";

export { whyNoYosys, yosysDownload } from "./yosys-file.ts";

/** An aborted job may run until it is this old. Most end by then, and the worker stays warm. */
const SHORT_JOB_MS = 500;
/** Every key that is typed aborts a job, and must not start the download again. */
const TYPING_MS = 15_000;
/** Only ending the worker is sure to give memory back. */
const MAX_IDLE_BYTES = 2 ** 28;
const JOB_SECONDS = 600;
const REMEMBERED = 8;

type Call<Result> = (api: Remote<YosysApi>, module: WebAssembly.Module) => Promise<Result>;

interface Limits {
  readonly seconds: number;
  /** How long a download outlives an aborted job. */
  readonly lingerMs: number;
}

let queue: Promise<unknown> = Promise.resolve();

async function runNow<Result>(
  call: Call<Result>,
  module: WebAssembly.Module,
  signal: AbortSignal,
  seconds: number,
): Promise<Result> {
  signal.throwIfAborted();
  const began = performance.now();
  let timer = setTimeout(() => yosys.stop(tooSlow(seconds)), seconds * 1000);
  function cancel(): void {
    clearTimeout(timer);
    timer = setTimeout(() => yosys.stop("Yosys was cancelled."), began + SHORT_JOB_MS - performance.now());
  }
  signal.addEventListener("abort", cancel);
  let isWorthKeeping = false;
  try {
    const result = await yosys((api) => call(api, module));
    isWorthKeeping = (await yosys((api) => api.peakMemoryBytes())) <= MAX_IDLE_BYTES;
    return result;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    if (!isWorthKeeping) yosys.stop("Yosys was restarted.");
  }
}

/** Loads Yosys, and makes the call in its turn. */
export async function askYosys<Result>(call: Call<Result>, signal: AbortSignal, limits: Limits): Promise<Result> {
  const { module } = await loadYosys(signal, limits.lingerMs);
  const answer = queue.then(() => runNow(call, module, signal, limits.seconds));
  queue = answer.catch(() => {});
  // The asker need not wait for its turn, or for a short job's end, to hear that it has cancelled.
  return sharedWork(() => answer)(signal);
}

/** Throws, in words for the user, if this browser cannot run Yosys, or it cannot be fetched, crashes or takes too long. */
export const runYosys = (job: YosysJob, signal: AbortSignal): Promise<YosysOutput> =>
  askYosys((api, module) => api.run(module, job), signal, { seconds: JOB_SECONDS, lingerMs: TYPING_MS });

/** The most recently asked for is last. */
const compilations = new Map<string, SharedWork<Compilation>>();

/** Throws as `runYosys` does. The latest few answers are remembered, so asking again costs nothing. */
export function compileInBrowser(sources: Sources, signal: AbortSignal): Promise<Compilation> {
  const key = JSON.stringify([sources.top, sources.parameters, sources.files]);
  const limits = { seconds: COMPILE_SECONDS, lingerMs: TYPING_MS };
  const compilation =
    compilations.get(key) ?? sharedWork((own) => askYosys((api, module) => api.compile(module, sources), own, limits));
  compilations.delete(key);
  compilations.set(key, compilation);
  for (const old of [...compilations.keys()].slice(0, -REMEMBERED)) compilations.delete(old);
  return compilation(signal);
}
