// The exported prime multipliers, with nothing else of the project around them.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { multiplierVerilog, testbenchVerilog } from "../../web/src/formats/modmul-verilog.ts";
import { scratchFolder } from "../support/commands.ts";
import { curve } from "../support/curves.ts";

const [source, testbench, program] = ["modular_multiplier.sv", "testbench.sv", "a.out"].map(scratchFolder(afterAll));
beforeAll(ensureToolchain);

function icarus(verilog, field) {
  writeFileSync(source, verilog);
  writeFileSync(testbench, testbenchVerilog(field));
  const compiled = spawnSync("iverilog", ["-g2012", "-o", program, source, testbench], { encoding: "utf8" });
  expect(compiled).toMatchObject({ status: 0, stderr: "" });
  return spawnSync("vvp", [program], { encoding: "utf8" }).stdout;
}

describe.each(["msb", "lsb"])("interleaved-%s", (order) => {
  test.each(["toy-p251", "P-256"].map(curve))("passes its testbench in Icarus on $name", ({ field }) => {
    expect(icarus(multiplierVerilog(order, field), field)).toMatch(/PASS: 109 products/);
  });

  test("fails its testbench without the subtraction of 2p", () => {
    const { field } = curve("toy-p251");
    expect(icarus(multiplierVerilog(order, field).replace("2'd1 : 2'd2", "2'd1 : 2'd1"), field)).toMatch(/FAIL/);
  });

  test("is clean in Verilator and is read by Yosys", async () => {
    writeFileSync(source, multiplierVerilog(order, curve("P-256").field));
    // Several modules in one file is the point of the export.
    await tool("verilator", ["--lint-only", "-Wall", "-Wno-DECLFILENAME", source]);
    const script = `read_verilog -sv ${source}; hierarchy -check -top modular_multiplier; proc; check -assert; stat`;
    expect(await tool("yosys", ["-p", script])).toMatch(/\$sub/);
  });
});
