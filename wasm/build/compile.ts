import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import {
  compileFlags,
  harnessFile,
  linkFlags,
  optimisation,
  sourceHash,
  type Target,
  verilatorArguments,
} from "./targets.ts";
import { cacheDir, root, tool, toolchainDir } from "./toolchain.ts";

const include = join(toolchainDir, "share/verilator/include");
const runtime = ["verilated.cpp", "verilated_threads.cpp"].map((file) => join(include, file));

async function compileInto(work: string, target: Target): Promise<string> {
  await tool("verilator", [...verilatorArguments(target), "--Mdir", work]);
  const generated = readdirSync(work)
    .filter((file) => file.endsWith(".cpp") && !file.includes("Dpi"))
    .sort()
    .map((file) => join(work, file));

  const paths = [
    `-I${work}`,
    `-I${include}`,
    `-I${join(include, "vltstd")}`,
    `-ffile-prefix-map=${root}=./`,
    `-ffile-prefix-map=${toolchainDir}=/toolchain`,
    `-ffile-prefix-map=${work}=/build`,
  ];
  const objects: string[] = [];
  for (const source of [harnessFile, ...generated, ...runtime]) {
    const object = join(work, `${basename(source)}.o`);
    const level = source.endsWith("Slow.cpp") ? optimisation.cold : optimisation.hot;
    await tool("em++", [...compileFlags, level, ...paths, "-c", source, "-o", object]);
    objects.push(object);
  }

  const output = join(work, "core.wasm");
  await tool("em++", [...linkFlags, ...objects, "-o", output]);
  return output;
}

/** Builds a module from its RTL. Builds are kept outside the checkout, by the hash of their sources. */
export async function compile(target: Target): Promise<Buffer> {
  const builds = join(cacheDir, "modules");
  const cached = join(builds, `${target.name}-${sourceHash(target)}.wasm`);
  if (!existsSync(cached)) {
    mkdirSync(builds, { recursive: true });
    const work = mkdtempSync(join(builds, "work-"));
    try {
      renameSync(await compileInto(work, target), cached);
    } finally {
      rmSync(work, { recursive: true, force: true });
    }
  }
  return readFileSync(cached);
}
