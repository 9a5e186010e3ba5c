import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import {
  compileFlags,
  harnessFiles,
  linkFlags,
  optimisation,
  sourceHash,
  type Target,
  verilatorArguments,
} from "./targets.ts";
import { cacheDir, includeDir, root, tool, toolchainDir } from "./toolchain.ts";

const paths = [
  `-I${includeDir}`,
  `-I${join(includeDir, "vltstd")}`,
  `-ffile-prefix-map=${root}=./`,
  `-ffile-prefix-map=${toolchainDir}=/toolchain`,
];

/**
 * The harness and the code that Verilator wrote into a folder, as two C++ files. What runs only once is in files
 * named Slow, and is compiled for size.
 */
export function unitsIn(folder: string): Record<"hot" | "cold", string> {
  const generated = readdirSync(folder)
    .filter((file) => /^Vcore_(?!.*Dpi).*\.cpp$/.test(file))
    .sort();
  // Beside the code that uses them, constants fold into it.
  const isSlow = (file: string): boolean => file.endsWith("Slow.cpp") && !file.includes("ConstPool");
  const including = (files: readonly string[]): string => files.map((file) => `#include "${file}"\n`).join("");
  return {
    hot: including([...harnessFiles.hot, ...generated.filter((file) => !isSlow(file))]),
    cold: including([...harnessFiles.cold, ...generated.filter(isSlow)]),
  };
}

async function compileInto(work: string, target: Target): Promise<string> {
  await tool("verilator", [...verilatorArguments(target), "--Mdir", work]);
  const units = unitsIn(work);
  const objects: string[] = [];
  for (const kind of ["hot", "cold"] as const) {
    const [source, object] = [join(work, `${kind}.cpp`), join(work, `${kind}.o`)];
    writeFileSync(source, units[kind]);
    const here = ["-I.", `-I${work}`, `-ffile-prefix-map=${work}=/build`];
    await tool("em++", [...compileFlags, optimisation[kind], ...paths, ...here, "-c", source, "-o", object]);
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
