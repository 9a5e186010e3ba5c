// The same RTL and the same job under other simulators.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { designArguments, sourceHash, verilatorArguments } from "../../wasm/build/targets.ts";
import { cacheDir, root, tool, toolchainDir } from "../../wasm/build/toolchain.ts";

/** What a core's `load` does to its ports, as data. */
export function loadingSteps(core, machine) {
  const steps = [];
  core.load({
    get: (port) => machine.get(port),
    set(port, value) {
      steps.push([port, value]);
      machine.set(port, value);
    },
    tick() {
      steps.push(null);
      machine.tick();
    },
  });
  // A repeated job must find the ports as a new core has them.
  return [...steps.flatMap((step) => (step ? [[step[0], 0n]] : [])), ...steps];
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
    const include = join(toolchainDir, "share/verilator/include");
    const generated = readdirSync(folder).filter((file) => /^Vcore(?!.*Dpi).*\.cpp$/.test(file));
    const unit = (name, files) => {
      writeFileSync(join(folder, name), files.map((file) => `#include "${file}"\n`).join(""));
      return join(folder, name);
    };
    writeFileSync(join(folder, "emscripten.h"), "#define EMSCRIPTEN_KEEPALIVE\n");
    const flags = [
      "-std=c++20",
      "-DNDEBUG",
      "-w",
      "-fpermissive",
      ...[root, folder, include, join(include, "vltstd")].map((path) => `-I${path}`),
    ];
    const cold = unit(
      "cold.cpp",
      generated.filter((file) => file.includes("Slow")),
    );
    const hot = unit("hot.cpp", ["tests/bench/native.cpp", ...generated.filter((file) => !file.includes("Slow"))]);
    const runtime = ["verilated.cpp", "verilated_threads.cpp"].map((file) => join(include, file));
    execFileSync(compilers[compiler], [...flags, "-O0", "-c", cold, "-o", `${cold}.o`]);
    execFileSync(compilers[compiler], [...flags, "-O3", "-march=native", hot, `${cold}.o`, ...runtime, "-o", program]);
  }
  return (steps, cycles, rounds) => {
    const input = steps.map((step) => (step ? `set ${step[0]} ${step[1].toString(16)}` : "tick")).join("\n");
    // The toolchain's clang links against the toolchain's own, newer, C++ library.
    const env = { LD_LIBRARY_PATH: join(toolchainDir, "lib") };
    return Number(execFileSync(program, [`${cycles}`, `${rounds}`], { input, env }));
  };
}

/**
 * Icarus reads too little SystemVerilog for this RTL, so Yosys first rewrites it as word-level Verilog.
 * Gives the milliseconds for `cycles` cycles, without start-up, and x_o after them.
 */
export async function timeIcarus(target, steps, cycles) {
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
    steps.every((step) => step?.[0] !== port || step[1] < 2n) && !/^[kxyb]_i/.test(port) ? 1 : target.bits;
  const tick = "#1 clk_i = 1; #1 clk_i = 0;";
  writeFileSync(
    bench,
    `module bench; reg clk_i = 0; integer cycles; wire [${target.bits - 1}:0] x_o;
    ${ports.map((port) => `reg [${widthOf(port) - 1}:0] ${port} = 0;`).join(" ")}
    ${target.top} core(${["clk_i", "x_o", ...ports].map((port) => `.${port}(${port})`)});
    initial begin
      if (!$value$plusargs("cycles=%d", cycles)) $finish;
      ${steps.map((step) => (step ? `${step[0]} = ${target.bits}'h${step[1].toString(16)};` : tick)).join("\n")}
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
