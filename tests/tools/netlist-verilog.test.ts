// Verilog as students write it: what the second engine runs, and what it refuses, where and in which words.
import { describe, expect, test } from "vitest";
import { compileRtl } from "../../web/src/sim/netlist/compile.ts";
import { NetlistSimulator } from "../../web/src/sim/netlist/simulator.ts";
import { yosys } from "../support/yosys.ts";

const HEADER = "module t(input logic clk, rst_n, en, input logic [3:0] a, b, output logic [3:0] y);";
const compileFiles = (...files) => compileRtl({ top: "t", parameters: {}, files }, yosys);
/** The body starts on line 2. */
const compile = (...body) => compileFiles({ name: "my dir/t.sv", text: [HEADER, ...body, "endmodule"].join("\n") });

async function simulatorOf(...body) {
  const { design, diagnostics } = await compile(...body);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return NetlistSimulator.create(design);
}

describe("a refusal", () => {
  test.each([
    ["a missing semicolon", ["assign y = a", ""], /^expected ';'/, 2],
    ["a latch in always_comb", ["always_comb", "if (en) y = a;"], /^y is not given a value on every path.*latch/, 3],
    ["a case without a default", ["always @*", "case (a) 0: y = b; 1: y = ~b; endcase"], /^y .*latch/, 2],
    ["always_latch", ["always_latch if (en) y = a;"], /^y is a latch/, 2],
    ["a sum that is never cleared", ["always_comb", "for (int i = 0; i < 4; i++) y ^= a;"], /^y depends on itself/, 3],
    ["a loop through an adder", ["assign y = y + a;"], /^y depends on itself.*combinational loop/, 2],
    ["a loop of plain wires", ["logic [3:0] w;", "assign w = y;", "assign y = w;"], /copy of itself/, /^[34]$/],
    ["two assignments", ["assign y = a;", "assign y = b;"], /^y has two drivers/, 3],
    ["two blocks", ["always @(posedge clk) y <= a;", "always @(posedge clk) y <= b;"], /^y has two drivers/, /^[23]$/],
    ["an output left alone", [], /^y is undriven/, 1],
    [
      "some bits left alone",
      ["logic [7:4] w;", "assign w[5:4] = a[1:0];", "assign y = w;"],
      /^w\[7:6\] is undriven/,
      3,
    ],
    [
      "a bit of an ascending vector",
      ["logic [0:3] w;", "assign w[0:2] = a[2:0];", "assign y = w;"],
      /^w\[3\] is und/,
      3,
    ],
    [
      "a function's variable that is read first",
      ["function automatic logic [3:0] f(logic [3:0] x);", "f ^= x;", "endfunction", "assign y = f(a);"],
      /^An unknown value/,
      3,
    ],
    [
      "an index past the end",
      ["always_comb for (int i = 0; i < 4; i++)", "y[i] = a[i + 1] & b[i];"],
      /outside its vec/,
      3,
    ],
    ["a falling edge", ["always_ff @(negedge clk) y <= a;"], /^y is clocked on a falling edge/, 2],
    ["a gated clock", ["wire gated = clk & en;", "always_ff @(posedge gated) y <= a;"], /gated or derived clock/, 3],
    [
      "two clocks",
      ["always_ff @(posedge clk) y[0] <= a[0];", "always_ff @(posedge en) y[3:1] <= a[3:1];"],
      /another register by/,
      /^[23]$/,
    ],
    ["the clock as data", ["always_ff @(posedge clk) y <= a & {4{clk}};"], /clock clk is read as data/, 2],
    ["a three-state driver", ["assign y = en ? a : 'z;"], /three-state/, 2],
    ["a delay", ["assign #5 y = a;"], /^A delay/, 2],
    ["$random", ["assign y = 4'($random);"], /\$random/, 2],
    [
      "an endless loop",
      ["always_comb begin y = 0;", "for (int i = 0; i < 4; i = i) y ^= a;", "end"],
      /does not end/,
      3,
    ],
    ["a loop on a signal", ["always_comb begin y = a;", "while (y != 0) y >>= 1;", "end"], /must be a constant/, 3],
    ["endless recursion", ["t inner(.*);"], /contains itself/, 2],
    [
      "a huge vector",
      ["logic [99999:0] w;", "assign w = 100000'(a);", "assign y = 4'(^w);"],
      /limit is 65,536 bits/,
      3,
    ],
    ["a file of this computer", ['`include "../other.sv"'], /^`include can only name/, 2],
    ["a missing assign", ["y[0] = a[0];"], /^Put assign in front/, 2],
    ["a curly quote", ["assign y = ’0;"], /curls quotes/, 2],
    ["= for ==", ["always_comb if (en = 1) y = a; else y = b;"], /write ==/, 2],
    ["assign in a block", ["always_comb begin", "assign y = a;", "end"], /leave out the word assign/, 3],
    ["braces", ["always_comb {", "y = a;", "}"], /begin and end/, 3],
    [
      "a block with no begin",
      ["always_comb y = 0;", "for (int i = 0; i < 4; i++) y ^= a;"],
      /outside any always block/,
      3,
    ],
    ["assign with <=", ["assign y <= a;"], /plain =/, 2],
    ["a missing end", ["always_comb if (en) begin y = a;", "else y = b;"], /end is probably missing/, 3],
    ["an undeclared counter", ["always_comb", "for (i = 0; i < 4; i++) y[i] = a[i];"], /Declare the loop’s counter/, 3],
    ["= after <=", ["always_ff @(posedge clk) if (en) y <= a;", "else y = b;"], /^Use <= here too/, 3],
    ["<= after =", ["always_ff @(posedge clk) if (en) y = a;", "else y <= b;"], /both = and <=/, 3],
    ["an unknown module", ["adder u(.a, .y);"], /unknown module 'adder'/, 2],
  ])("of %s says so on its line", async (_, body, words, line) => {
    const { design, diagnostics } = await compile(...body);
    const [{ severity, message, place }] = diagnostics;
    expect([design, severity, place?.file]).toEqual([null, "error", "my dir/t.sv"]);
    expect(message).toMatch(words);
    expect(`${place.line}`).toMatch(line instanceof RegExp ? line : new RegExp(`^${line}$`));
  });

  test("points into the module of the wire, though another has a wire of that name", async () => {
    const { diagnostics } = await compileFiles(
      { name: "t.sv", text: `${HEADER}\ninner u(.a, .y);\nendmodule` },
      { name: "inner.v", text: "// y\nmodule inner(input [3:0] a,\n  output [3:0] y);\nendmodule" },
    );
    expect(diagnostics[0].place).toEqual({ file: "inner.v", line: 3, column: 16 });
  });

  test.each([
    ["no endmodule", "assign y = a;"],
    ["a misspelt endmodule", "assign y = a;\nendmodul\n"],
    ["an open comment", "assign y = a; /* so\nendmodule"],
    ["an open block", "always_comb begin y = a;\nendmodule"],
    ["an open bracket", "assign y = (a;\nendmodule"],
    ["an open ifdef", "`ifdef FAST\nassign y = a;\nendmodule"],
    ["an open function", "function f; f = 1;\nendmodule"],
    ["an open case", "always_comb case (a) default: y = a;\nendmodule"],
  ])("of %s names that file first, and not the next", async (_, body) => {
    const { diagnostics } = await compileFiles(
      { name: "inner.sv", text: `module inner(input [3:0] a, output logic [3:0] y);\n${body}` },
      { name: "p.sv", text: "package p; endpackage" },
      { name: "t.sv", text: `${HEADER}\ninner u(.a, .y);\nendmodule` },
    );
    expect(diagnostics[0]).toMatchObject({ severity: "error", place: { file: "inner.sv" } });
  });

  test("gives one error for a line", async () => {
    const { diagnostics } = await compile("y[0] = a[0];", "y[1] = a[1];");
    expect(diagnostics.map(({ place }) => place.line)).toEqual([2, 3]);
  });

  test("counts columns in characters, on the header's line too", async () => {
    const text = `${HEADER} /* é→ */\tassign y = nothing; endmodule`;
    const { diagnostics } = await compileFiles({ name: "t.sv", text });
    expect(diagnostics[0].place).toEqual({ file: "t.sv", line: 1, column: text.indexOf("nothing") + 1 });
  });

  test("of too much arithmetic names the limit", async () => {
    const { diagnostics } = await compile("assign y = 4'({4000{a}} % {4000{b}});");
    expect(diagnostics.at(0).message).toMatch(/too large: the limit is 2,000,000/);
  });
});

test.each([
  ["a lost bit", ["assign y = {en, a};"], /has 5 bits, and only the lowest 4/],
  ["$display", ["assign y = a;", 'always @(posedge clk) $display("%d", a);'], /print nothing here/],
  ["= in always_ff", ["always_ff @(posedge clk) if (a <= b)", "y = 4'(a <= b);"], /^In always_ff, write <=/],
  ["<= in always_comb", ["always_comb for (int i = 0; i <= 3; i++)", "y[i] <= a[i];"], /^In always_comb, write =/],
  ["an assertion", ["assign y = a;", "always_comb assert (a != 1);"], /not run here/],
])("%s is a warning", async (_, body, words) => {
  const { design, diagnostics } = await compile(...body);
  expect(design).not.toBeNull();
  expect(diagnostics).toMatchObject([
    { severity: "warning", message: expect.stringMatching(words), place: { line: body.length + 1 } },
  ]);
});

test.each([
  [
    "a vector that feeds its own higher bits",
    ["assign y = {y[2:0] ^ a[3:1], a[0]};"],
    (a) => a ^ (a << 1) ^ (a << 2) ^ (a << 3),
  ],
  [
    "a ripple-carry adder on whole vectors",
    ["logic [4:0] c;", "assign c = {a & b | c[3:0] & (a ^ b), 1'b0};", "assign y = a ^ b ^ c[3:0];"],
    (a, b) => a + b,
  ],
  ["a chain of choices within one vector", ["assign y = b[0] ? {y[2:0], a[0]} : a;"], (a, b) => (b & 1 ? -(a & 1) : a)],
  [
    "vectors that do not start at 0",
    ["logic [9:6] u;", "logic [0:3] v;", "assign u = a, v = b, y = {u[9:8], v[0:1]};"],
    (a, b) => (a & 12) | (b >> 2),
  ],
  [
    "a variable part-select",
    ["logic [7:0] w;", "assign w = {a, ~a}, y = w[b[1:0] +: 4];"],
    (a, b) => ((a << 4) | (~a & 15)) >> (b & 3),
  ],
  ["signed division", ["assign y = $signed(a) / 4'sd3;"], (a) => Math.trunc(((a << 28) >> 28) / 3)],
  [
    "casez",
    ["always_comb casez (a) 4'b1???: y = 1; 4'b?1??: y = 2; default: y = b; endcase"],
    (a, b) => (a & 8 ? 1 : a & 4 ? 2 : b),
  ],
  [
    "overlapping items, where the first wins",
    ["always_comb case (1'b1) a[0]: y = 1; a[1]: y = 2; default: y = b; endcase"],
    (a, b) => (a & 1 ? 1 : a & 2 ? 2 : b),
  ],
  [
    "a table from an initial block",
    ["logic [3:0] m[4];", "initial m = '{3, 1, 4, 9};", "assign y = m[a[1:0]];"],
    (a) => [3, 1, 4, 9][a & 3],
  ],
  [
    "a power of mixed signs",
    ["assign y = 4'(8'($signed(a) ** b[1:0]) >> 4);"],
    (a, b) => (((a << 28) >> 28) ** (b & 3)) >> 4,
  ],
  ["gates", ["for (genvar i = 0; i < 4; i++) begin : g nand n(y[i], a[i], b[i]); end"], (a, b) => ~(a & b)],
  ["a variable that is declared and not used", ["logic [3:0] spare;", "assign y = a;"], (a) => a],
])("%s is right on every input", async (_, body, wanted) => {
  const simulator = await simulatorOf(...body);
  for (let inputs = 0; inputs < 256; inputs++) {
    simulator.set("a", BigInt(inputs >> 4));
    simulator.set("b", BigInt(inputs & 15));
    expect(Number(simulator.get("y"))).toBe(wanted(inputs >> 4, inputs & 15) & 15);
  }
});

test.each([
  [
    "a counter that two blocks share",
    [
      "integer i;",
      "always @* for (i = 0; i < 2; i = i + 1) y[i] = a[i];",
      "always @* for (i = 2; i < 4; i = i + 1) y[i] = a[i];",
    ],
    /^i has two drivers/,
  ],
  [
    "a counter inside an if",
    ["integer i;", "always @* begin y = a; if (en) for (i = 0; i < 4; i = i + 1) y[i] = b[i]; end"],
    /^i is a latch/,
  ],
  [
    "a temporary that one branch sets",
    ["logic [3:0] t;", "always_comb begin y = a; if (en) begin t = a + b; y = t; end end"],
    /^t is not given a value/,
  ],
])("%s runs, since no output depends on its fault", async (_, body, words) => {
  const { design, diagnostics } = await compile(...body);
  expect(diagnostics).toMatchObject([{ severity: "warning", message: expect.stringMatching(words) }]);
  const simulator = await NetlistSimulator.create(design);
  simulator.set("a", 11n);
  expect(simulator.get("y")).toBe(11n);
  expect(simulator.paths.toSorted()).toEqual(["a", "b", "clk", "en", "rst_n", "y"]);
});

test("an asynchronous reset acts at once, holds through an edge, and stays after it ends", async () => {
  const counter = await simulatorOf(
    "always_ff @(posedge clk or negedge rst_n) if (!rst_n) y <= 9; else if (en) y <= y + 4'd1;",
  );
  const after = (...steps) => {
    for (const step of steps) step === "tick" ? counter.tick() : counter.set(...step);
    return counter.get("y");
  };
  expect(after(["en", 1n], "tick")).toBe(9n);
  expect(after(["rst_n", 1n], "tick", "tick")).toBe(11n);
  expect(after(["rst_n", 0n], ["rst_n", 1n])).toBe(9n);
  expect(after("tick", ["en", 0n], "tick")).toBe(10n);
  counter.flip(counter.probe("y"), 2);
  expect(after()).toBe(14n);
});

test("registers start at their stated values, change together, and come back from a snapshot", async () => {
  const swap = await simulatorOf(
    "logic [3:0] u = 5, v = 12;",
    "always @(posedge clk) begin u <= v; v <= u; end",
    "assign y = u;",
  );
  const first = swap.snapshot();
  swap.tick(3);
  expect([swap.get("y"), swap.get("v")]).toEqual([12n, 5n]);
  swap.restore(first);
  expect([swap.get("y"), swap.get("v")]).toEqual([5n, 12n]);
  expect(swap.paths.toSorted()).toEqual(["a", "b", "clk", "en", "rst_n", "u", "v", "y"]);
});

test.each([
  ["for (int j = 0; j < M; j++)", ["1500 M=80", "1500 M=8", "20700 M=80"], true],
  ["for (int j = 0; j < M; j = j)", ["1500 M=80", "1500 M=8"], false],
  ["for (logic [4:0] j = 0; j < M; j++)", ["1500 M=80", "1500 M=8"], false],
  ["for (logic [6:0] j = 0; j < M; j++)", ["1500 M=80", "1500 M=8", "20700 M=80"], true],
  ["", ["1500 M=80"], true],
])("the long limit is tried only for a loop that ends: %s", async (inner, wanted, compiles) => {
  const text = `module t #(parameter M = 1) (input a, output logic [31:0] y);
    always_comb begin y = 32'(a); for (int i = 0; i < M; i++) ${inner} y = {y[30:0], y[31]}; end endmodule`;
  const tried = [];
  const { design } = await compileRtl({ top: "t", parameters: { M: 80 }, files: [{ name: "t.sv", text }] }, (job) => {
    tried.push(job.script.replace(/.*limit (\d+).*(M=\d+).*/, "$1 $2"));
    return yosys(job);
  });
  expect([tried, design !== null]).toEqual([wanted, compiles]);
});

test("files share macros and headers, whatever their names and line ends", async () => {
  const { design, diagnostics } = await compileFiles(
    { name: "C:\\work\\sizes.svh", text: "`define W 4\r\n" },
    {
      name: "a/inner; rm.SV",
      text: '`timescale 1ns/1ps\r\n`include "sizes.svh"\r\nmodule inner(input [`W-1:0] a, output [`W-1:0] y);\r\nassign y = ~a;\r\nendmodule',
    },
    { name: "t.sv", text: `${HEADER}\ninner u(.a, .y);\nendmodule\nmodule idle; endmodule` },
  );
  expect(diagnostics).toEqual([]);
  expect(design.modules.toSorted()).toEqual(["inner", "t"]);
});
