// RTL as Verilator builds it by default: with its runtime, its scheduler and the assertions.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { designArguments, probesFile } from "../../wasm/build/targets.ts";
import { includeDir, tool } from "../../wasm/build/toolchain.ts";

const compile = (folder, name, files, ...flags) => {
  const unit = `${folder}/${name}.cpp`;
  writeFileSync(unit, files.map((file) => `#include "${file}"\n`).join(""));
  execFileSync("g++", [
    "-std=c++20",
    "-w",
    "-I.",
    `-I${folder}`,
    `-I${includeDir}`,
    `-I${includeDir}/vltstd`,
    unit,
    ...flags,
  ]);
};

/**
 * Gives a function that plays a script to a new instance. It returns the watched values after each step, and the names
 * of the assertions that failed.
 */
export async function ordinaryBuild(inScratch, name, verilatorArguments) {
  const folder = inScratch(name);
  await tool("verilator", ["--cc", "--assert", "--prefix", "Vcore", "--Mdir", folder, ...verilatorArguments]);
  const runtime = inScratch("runtime.o");
  if (!existsSync(runtime)) compile(folder, "runtime", ["verilated.cpp", "verilated_threads.cpp"], "-c", "-o", runtime);
  const generated = readdirSync(folder).filter((file) => /^Vcore(?!.*Dpi).*\.cpp$/.test(file));
  const program = join(folder, "program");
  compile(folder, "all", ["tests/support/ordinary.cpp", ...generated], runtime, "-o", program);

  return (script, watched = []) => {
    const input = [...watched.map((path) => `watch ${path}`), ...script].join("\n");
    const output = execFileSync(program, { input, encoding: "utf8", maxBuffer: 2 ** 29 });
    const rows = output.match(/^=.*/gm).map((row) =>
      row
        .split(" ")
        .slice(1)
        .map((digits) => BigInt(`0x${digits}`)),
    );
    const failed = Array.from(output.matchAll(/Assertion failed in \S*?(\w+):/g), ([, assertion]) => assertion);
    return { rows, failed: [...new Set(failed)] };
  };
}

/** Its registers are writable, which is Verilator's own way to flip a bit. */
export function ordinaryCore(inScratch, target) {
  const probes = inScratch(`${target.name}.vlt`);
  writeFileSync(probes, readFileSync(probesFile(target), "utf8").replace(/_rd(?=.*"\*_q")/g, "_rw"));
  return ordinaryBuild(inScratch, target.name, [probes, ...designArguments(target)]);
}
