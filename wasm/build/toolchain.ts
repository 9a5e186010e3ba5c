import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const environmentFile = "wasm/environment.yml";

export const cacheDir =
  process.env.LADDERSCOPE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "ladderscope");

export function sha256(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

export const toolchainDir = join(
  cacheDir,
  `toolchain-${sha256(readFileSync(join(root, environmentFile))).slice(0, 12)}`,
);

/** The headers and the runtime of Verilator. */
export const includeDir = join(toolchainDir, "share/verilator/include");

const micromamba = process.env.MAMBA_EXE ?? "micromamba";

/** Creates the pinned conda-forge environment unless it is already there. */
export function ensureToolchain(): void {
  if (spawnSync(micromamba, ["--version"]).error) {
    throw new Error(
      "micromamba is needed to fetch Verilator, Emscripten and Yosys, and is not on PATH. Install it " +
        "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) or set MAMBA_EXE.",
    );
  }
  // The marker tells a whole environment from one whose creation was interrupted.
  const marker = join(toolchainDir, ".complete");
  if (existsSync(marker)) return;
  console.log(`Creating the toolchain in ${toolchainDir} (about 2.6 GB)`);
  rmSync(toolchainDir, { recursive: true, force: true });
  const args = ["create", "--yes", "--quiet", "--prefix", toolchainDir, "--file", environmentFile];
  if (spawnSync(micromamba, args, { cwd: root, stdio: "inherit" }).status !== 0) {
    throw new Error(`micromamba could not create the environment of ${environmentFile}.`);
  }
  writeFileSync(marker, "");
}

/** Runs one of the toolchain's programs from the repository root, and returns what it printed. */
export async function tool(program: string, args: readonly string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(micromamba, ["run", "--prefix", toolchainDir, program, ...args], {
    cwd: root,
    maxBuffer: 2 ** 28,
  });
  return stdout;
}

export const yosysVersion = async (): Promise<string> => (await tool("yosys", ["-V"])).split(" ").slice(0, 2).join(" ");

/** For a script's entry point: a failure is one message and a status, with no stack trace. */
export function runScript(main: () => Promise<void>): void {
  main().catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
