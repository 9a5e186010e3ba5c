// Runs a Yosys that is installed on this computer.
import { type ExecFileOptions, execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CRASHED, OUT_OF_MEMORY, tellsOfNoMemory, tooSlow } from "../formats/yosys/bundled.ts";
import type { RunYosys, YosysJob, YosysOutput } from "../sim/netlist/compilation.ts";
import { passOn } from "./interruption.ts";

const MAX_OUTPUT_BYTES = 2 ** 28;
const TOO_LARGE = "The netlist of this design is too large. Make the design smaller.";
const STOPPING_SIGNALS = ["SIGINT", "SIGTERM"] as const;

interface Limits {
  readonly seconds: number;
  readonly signal: AbortSignal;
}

function execute(
  program: string,
  script: string,
  cwd: string,
  { seconds, signal }: Limits,
): Promise<Omit<YosysOutput, "files">> {
  const options = { cwd, signal, timeout: seconds * 1000, maxBuffer: MAX_OUTPUT_BYTES } satisfies ExecFileOptions;
  return new Promise((resolve, reject) => {
    execFile(program, ["-q", "-p", script], options, (error, stdout, stderr) => {
      if (error && tellsOfNoMemory(stderr)) reject(new Error(OUT_OF_MEMORY));
      else if (!error || typeof error.code === "number") resolve({ succeeded: !error, stdout, stderr });
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") reject(new Error(TOO_LARGE));
      else if (!error.signal) reject(error);
      else if (error.killed) reject(new Error(tooSlow(seconds)));
      else reject(new Error(error.signal === "SIGKILL" ? OUT_OF_MEMORY : CRASHED));
    });
  });
}

async function runInFolder(
  program: string,
  { script, files, outputs }: YosysJob,
  limits: Limits,
): Promise<YosysOutput> {
  const folder = await mkdtemp(join(tmpdir(), "ladderscope-"));
  try {
    await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(folder, name), text)));
    const result = await execute(program, script, folder, limits);
    const written = outputs.filter((name) => existsSync(join(folder, name)));
    const read = written.map(async (name) => [name, await readFile(join(folder, name), "utf8")]);
    return { ...result, files: Object.fromEntries(await Promise.all(read)) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A signal ends Yosys and removes its folder before it ends this process. Zero seconds is no limit. */
export const nativeYosys =
  (program: string, seconds = 0): RunYosys =>
  async (job) => {
    const stopping = new AbortController();
    const stop = (name: NodeJS.Signals): void => stopping.abort(name);
    for (const name of STOPPING_SIGNALS) process.on(name, stop);
    try {
      return await runInFolder(program, job, { seconds, signal: stopping.signal });
    } finally {
      for (const name of STOPPING_SIGNALS) process.off(name, stop);
      if (stopping.signal.aborted) await passOn(stopping.signal.reason);
    }
  };
