// Exported multipliers in one project, beside a user's testbench with a timescale or without one.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { testbenchOf } from "../../web/src/circuit/testbench.ts";
import { verilogOf } from "../../web/src/circuit/verilog.ts";
import { multiplierBuild } from "../../web/src/cores/modular-multiplier/designs.ts";
import { multiplierVerilog, testbenchVerilog } from "../../web/src/formats/modmul-verilog.ts";
import { scratchFolder } from "../support/commands.ts";
import { curve } from "../support/curves.ts";
import { design } from "../support/multipliers.ts";

const scratch = scratchFolder(afterAll);
beforeAll(ensureToolchain);

function file(name, text) {
  writeFileSync(scratch(name), text);
  return scratch(name);
}

// Each pair has inner modules that would share a name.
const binary = { wide: design(8, "karatsuba/4"), aes: design(8, "refined/4", { modulus: 0x11bn }) };
const subject = (id, name) => ({ field: curve(name).field, build: multiplierBuild(id, curve(name).field) });
const prime = {
  toy: subject("interleaved-msb", "toy-p251"),
  nist: subject("interleaved-msb", "P-192"),
  by_bit: subject("montgomery-bit", "toy-p251"),
  by_word: subject("montgomery-word", "P-192"),
};
const sources = [
  ...Object.entries(binary).map(([name, made]) => file(`${name}.v`, verilogOf(made, name))),
  ...Object.entries(prime).map(([name, made]) => file(`${name}.sv`, multiplierVerilog(made, name))),
];
const testbenches = [
  ...Object.entries(binary).map(([name, made]) => file(`${name}_testbench.v`, testbenchOf(made, name))),
  ...Object.entries(prime).map(([name, made]) => file(`${name}_testbench.sv`, testbenchVerilog(made, name))),
];

const project = `module project (input clk, rst_n, start, output [14:0] p, output [7:0] q, r, output [191:0] s);
  wide u_wide (.a(8'h57), .b(8'h83), .p(p));
  aes u_aes (.a(8'h57), .b(8'h83), .p(q));
  toy u_toy (.clk_i(clk), .rst_ni(rst_n), .start_i(start), .x_i(8'd217), .y_i(8'd183), .busy_o(), .product_o(r));
  nist u_nist (.clk_i(clk), .rst_ni(rst_n), .start_i(start), .x_i(192'd217), .y_i(192'd183), .busy_o(), .product_o(s));
endmodule
`;
const user = `${project}module user;
  reg clk = 0, rst_n = 0, start = 0;
  wire [14:0] p;
  wire [7:0] q, r;
  wire [191:0] s;
  project u_project (.*);
  always #5 clk = !clk;
  initial begin
    #10 {rst_n, start} = 2'b11;
    #10 start = 0;
    #2000 $display("%h %h %0d %0d", p, q, r, s);
    $finish;
  end
endmodule
`;
// The first two are the worked example of FIPS 197.
const products = `2b79 c1 ${(217 * 183) % 251} ${217 * 183}`;
const timed = file("timed.sv", `\`timescale 1ns / 1ps\n${user}`);
const untimed = file("untimed.sv", user);
const ours = [...sources, ...testbenches];

function icarus(top, files, flags = ["-Wall"]) {
  const args = ["-g2012", ...flags, "-s", top, "-o", scratch("program"), ...files];
  expect(spawnSync("iverilog", args, { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  return spawnSync("vvp", [scratch("program")], { encoding: "utf8" }).stdout;
}

test.each([
  ["first, with a timescale", [timed, ...ours], ["-Wall"]],
  ["last, with a timescale", [...ours, timed], ["-Wall"]],
  ["first, with none", [untimed, ...ours], []],
  ["last, with none", [...ours, untimed], []],
])("the user's testbench comes %s", async (_, files, flags) => {
  expect(icarus("user", files, flags)).toContain(products);
  await tool("verilator", ["--lint-only", "--timing", "--top-module", "user", ...files]);
});

test.each(Object.keys({ ...binary, ...prime }))("the testbench of %s passes in that project", (name) =>
  expect(icarus(`${name}_testbench`, [...ours, timed])).toMatch(/^PASS/),
);

test("Verilator simulates the project", async () => {
  const build = ["--binary", "-j", "0", "-CFLAGS", "-O0", "--Mdir", scratch("build")];
  await tool("verilator", [...build, "--top-module", "user", ...ours, timed]);
  expect(spawnSync(scratch("build/Vuser"), { encoding: "utf8" }).stdout).toContain(products);
});

test("Yosys elaborates the project, and finds the same binary products", async () => {
  const files = [...sources, file("project.sv", project)].join(" ");
  const script = `read_verilog -sv ${files}; hierarchy -check -top project; proc; flatten; check -assert; eval -show p -show q`;
  expect(await tool("yosys", ["-p", script])).toMatch(/\\p = 15'010101101111001.*\\q = 8'11000001/s);
});
