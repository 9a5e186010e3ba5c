// Runs a Yosys that is installed on this computer.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunYosys, YosysOutput } from "../sim/netlist/compilation.ts";

function execute(program: string, script: string, cwd: string): Promise<Omit<YosysOutput, "files">> {
  return new Promise((resolve, reject) => {
    execFile(program, ["-q", "-p", script], { cwd, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      if (error && typeof error.code !== "number") reject(error);
      else resolve({ succeeded: !error, stdout, stderr });
    });
  });
}

export const nativeYosys =
  (program: string): RunYosys =>
  async ({ script, files, outputs }) => {
    const folder = await mkdtemp(join(tmpdir(), "ladderscope-"));
    try {
      await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(folder, name), text)));
      const result = await execute(program, script, folder);
      const written = outputs.filter((name) => existsSync(join(folder, name)));
      const read = written.map(async (name) => [name, await readFile(join(folder, name), "utf8")]);
      return { ...result, files: Object.fromEntries(await Promise.all(read)) };
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  };
