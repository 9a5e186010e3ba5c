// The same RTL and the same job under other simulators.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unitsIn } from "../../wasm/build/compile.ts";
import { designArguments, sourceHash, verilatorArguments } from "../../wasm/build/targets.ts";
import { cacheDir, includeDir, root, tool, toolchainDir } from "../../wasm/build/toolchain.ts";
import { scripted } from "../support/script.ts";

/** What a core's `load` does to its ports, as a script. */
export function loadingScript(core, simulator) {
  const pins = scripted(simulator);
  core.load(pins);
  // A repeated job must find the ports as a new core has them.
  return [...pins.script.filter((line) => line !== "tick").map((line) => line.replace(/\w+$/, "0")), ...pins.script];
}

function folderFor(target) {
  const folder = join(cacheDir, "bench", `${target.name}-${sourceHash(target).slice(0, 12)}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export const compilers = { "g++": "g++", clang: join(toolchainDir, "bin/clang++") };

/** Gives a function that times the job, in milliseconds. Builds are kept by the hash of their sources. */
export async function nativeVerilator(target, compiler) {
  const folder = folderFor(target);
  const program = join(folder, compiler);
  if (!existsSync(program)) {
    await tool("verilator", [...verilatorArguments(target), "--Mdir", folder]);
    const units = unitsIn(folder);
    const hot = join(folder, "hot.cpp");
    const cold = join(folder, "cold.cpp");
    writeFileSync(hot, `${units.hot}#include "tests/bench/native.cpp"\n`);
    writeFileSync(cold, units.cold);
    const paths = [root, folder, includeDir, join(includeDir, "vltstd")].map((path) => `-I${path}`);
    // As in a module, the linker drops what would need Verilator's runtime.
    const flags = ["-std=c++20", "-DNDEBUG", "-fno-exceptions", "-w", "-ffunction-sections", ...paths];
    execFileSync(compilers[compiler], [...flags, "-O0", "-c", cold, "-o", `${cold}.o`]);
    const hotFlags = ["-O3", "-march=native", "-Wl,--gc-sections"];
    execFileSync(compilers[compiler], [...flags, ...hotFlags, hot, `${cold}.o`, "-o", program]);
  }
  return (script, cycles, rounds) => {
    // The toolchain's clang links against the toolchain's own, newer, C++ library.
    const env = { LD_LIBRARY_PATH: join(toolchainDir, "lib") };
    return Number(execFileSync(program, [`${cycles}`, `${rounds}`], { input: script.join("\n"), env }));
  };
}

/**
 * Icarus reads too little SystemVerilog for this RTL, so Yosys first rewrites it as word-level Verilog.
 * Gives the milliseconds for `cycles` cycles, without start-up, and x_o after them.
 */
export async function timeIcarus(target, script, cycles) {
  const steps = script.map((line) => (line === "tick" ? null : line.split(" ").slice(1)));
  const folder = folderFor(target);
  const [verilog, bench, compiled] = ["core.v", "bench.v", "bench.vvp"].map((name) => join(folder, name));
  const sources = designArguments(target).join(" ").replace("--top-module", "--top");
  await tool("yosys", [
    "-q",
    "-p",
    `read_slang --unroll-limit 100000 ${sources}; proc; opt; wreduce; opt_clean -purge; write_verilog -noattr ${verilog}`,
  ]);
  const ports = [...new Set(steps.flatMap((step) => step?.[0] ?? []))];
  const widthOf = (port) =>
    steps.every((step) => step?.[0] !== port || /^[01]$/.test(step[1])) && !/^[kxyb]_i/.test(port) ? 1 : target.bits;
  const tick = "#1 clk_i = 1; #1 clk_i = 0;";
  writeFileSync(
    bench,
    `module bench; reg clk_i = 0; integer cycles; wire [${target.bits - 1}:0] x_o;
    ${ports.map((port) => `reg [${widthOf(port) - 1}:0] ${port} = 0;`).join(" ")}
    ${target.top} core(${["clk_i", "x_o", ...ports].map((port) => `.${port}(${port})`)});
    initial begin
      if (!$value$plusargs("cycles=%d", cycles)) $finish;
      ${steps.map((step) => (step ? `${step[0]} = ${target.bits}'h${step[1]};` : tick)).join("\n")}
      repeat (cycles) begin ${tick} end
      $display("%h", x_o);
    end endmodule`,
  );
  execFileSync("iverilog", ["-g2012", "-o", compiled, bench, verilog]);
  const timed = (count) => {
    const start = performance.now();
    const x = `${execFileSync("vvp", [compiled, `+cycles=${count}`])}`.trim();
    return { milliseconds: performance.now() - start, x };
  };
  const [idle, whole] = [timed(0), timed(cycles)];
  return { milliseconds: whole.milliseconds - idle.milliseconds, x: BigInt(`0x${whole.x}`) };
}
