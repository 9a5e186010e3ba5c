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
  harnessFile,
  linkFlags,
  optimisation,
  sourceHash,
  type Target,
  verilatorArguments,
} from "./targets.ts";
import { cacheDir, root, sha256, tool, toolchainDir } from "./toolchain.ts";

const include = join(toolchainDir, "share/verilator/include");
const paths = [
  `-I${include}`,
  `-I${join(include, "vltstd")}`,
  `-ffile-prefix-map=${root}=./`,
  `-ffile-prefix-map=${toolchainDir}=/toolchain`,
];

/** Verilator's runtime is the same for every core, so it is compiled once. */
async function runtimeObject(work: string, file: string): Promise<string> {
  const flags = [...compileFlags, optimisation.hot];
  const cached = join(toolchainDir, `${file}-${sha256(...flags).slice(0, 12)}.o`);
  if (!existsSync(cached)) {
    await tool("em++", [...flags, ...paths, "-c", join(include, file), "-o", join(work, "runtime.o")]);
    renameSync(join(work, "runtime.o"), cached);
  }
  return cached;
}

async function compileInto(work: string, target: Target): Promise<string> {
  await tool("verilator", [...verilatorArguments(target), "--Mdir", work]);
  const generated = readdirSync(work)
    .filter((file) => file.endsWith(".cpp") && !file.includes("Dpi"))
    .sort();
  const units = {
    hot: [harnessFile, ...generated.filter((file) => !file.endsWith("Slow.cpp"))],
    cold: generated.filter((file) => file.endsWith("Slow.cpp")),
  };

  const objects: string[] = [];
  for (const kind of ["hot", "cold"] as const) {
    const [source, object] = [join(work, `${kind}.cpp`), join(work, `${kind}.o`)];
    writeFileSync(source, units[kind].map((file) => `#include "${file}"\n`).join(""));
    const here = ["-I.", `-I${work}`, `-ffile-prefix-map=${work}=/build`];
    await tool("em++", [...compileFlags, optimisation[kind], ...paths, ...here, "-c", source, "-o", object]);
    objects.push(object);
  }
  for (const file of ["verilated.cpp", "verilated_threads.cpp"]) objects.push(await runtimeObject(work, file));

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
