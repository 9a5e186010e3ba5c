// The Verilog lab's checker, with the pinned Yosys.
import { describe, expect, test } from "vitest";
import { setupWith } from "../../web/src/analysis/verilog/accelerator.ts";
import { checkAnswer } from "../../web/src/analysis/verilog/check.ts";
import { answerSources } from "../../web/src/analysis/verilog/exercise.ts";
import { exerciseById, exercises } from "../../web/src/analysis/verilog/exercises.ts";
import { runBench } from "../../web/src/analysis/verilog/run-bench.ts";
import { countGates } from "../../web/src/analysis/verilog/synthesis.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { verdictText } from "../../web/src/formats/verilog-verdict.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { compileWith } from "../../web/src/sim/netlist/compile.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { setupOn } from "../../web/src/sim/setup.ts";
import { changed, karatsubaStyles, modelAnswer, schoolbookStyles } from "../support/verilog-answers.ts";
import { yosys } from "../support/yosys.ts";

const compile = compileWith(yosys);

async function check(id, text) {
  const verdict = await checkAnswer(exerciseById(id), text, { yosys, compile, runBench });
  return { ...verdict, text: verdictText(exerciseById(id), verdict) };
}

const inCore = async (id, text) => (await simulate(setupWith(exerciseById(id), text), loadModule, compile)).summary;

const squares = (values) => values.reduce((sum, value) => sum + value ** 2, 0);
const primes = [[11, 13], [17, 19, 23, 29, 31], [251]].map(squares);

/** The sizes of the benches that claim to try every input. toy-4 has 20 points with x ≠ 0. */
const everyInput = {
  squarer: [2 ** 4],
  reduction: [2 ** 7],
  schoolbook: [2 ** 16],
  karatsuba: [],
  "modular-adder": primes.map((pairs) => 2 * pairs),
  "bit-serial": primes,
  "any-m": [2 ** 8, 2 ** 16],
  "find-the-bug": [20 * 2 * 16, 2 * 256],
};

describe.each(exercises)("$id", ({ id, starter, benches }) => {
  test("its model answer passes, with no warning, and gives kP in the accelerator", async () => {
    const { outcome, diagnostics, passed } = await check(id, modelAnswer(id));
    expect([outcome, diagnostics, passed.length]).toEqual(["passed", [], benches.length]);
    expect(passed.filter(({ isExhaustive }) => isExhaustive).map(({ inputs }) => inputs)).toEqual(everyInput[id]);
    expect((await inCore(id, modelAnswer(id))).agrees).toBe(true);
  });

  test("its starter compiles and fails, and a wrong one spoils the accelerator's result", async () => {
    const { outcome, diagnostics } = await check(id, starter);
    expect([outcome, diagnostics]).toEqual([id === "karatsuba" ? "over budget" : "wrong", []]);
    const wrong = id === "karatsuba" ? starter.replace("<< 16", "<< 15") : starter;
    expect((await inCore(id, wrong)).checks.result).toBe(false);
  });
});

test.each([
  [
    "squarer",
    "a_i[1] ^ a_i[3]",
    "a_i[1] | a_i[3]",
    "For a_i = 0xa, it gave square_o = 0xc, and should give square_o = 0x8.",
  ],
  ["reduction", "^ {high, 1'b0}", "", "For wide_i = 0x10, it gave reduced_o = 0x1, and should give reduced_o = 0x3."],
  ["schoolbook", "p_o ^=", "p_o +=", "For a_i = 0x03, b_i = 0x03, it gave p_o = 0x0009, and should give p_o = 0x0005."],
  ["karatsuba", "^ low ^ high", "^ low", "For a_i = 0x0100, b_i = 0x0100, it gave p_o = 0x00010100"],
  ["modular-adder", "sum >= ", "sum > ", "a_i = 1, b_i = 10, it gave sum_o = 11, and should give sum_o = 0."],
  ["modular-adder", "sum >= ", "9'(sum) >= ", /^M = 256, the prime of P-256: For/],
  ["bit-serial", "once >= p ? once - p : once", "once", "The product is wrong when it stops being busy."],
  ["bit-serial", /left_q <= '0;(.*?)z_q <= '0;/s, "left_q <= '0; z_q <= '0;$1", "something is left over"],
  ["bit-serial", "{2'b00, x_q}", "{2'b00, x_i}", "wrong if the operands change after the start"],
  ["bit-serial", "left_q <= left_q - 1'b1;", "", "still busy after 10 cycles"],
  ["bit-serial", "left_q <= 16'(M);", "z_q <= M'((2*M)'(x_i) * y_i % p_i);", "not busy in the cycle after the start"],
  ["bit-serial", "end else if (busy_o) begin", "end else if (!busy_o) z_q <= '0; else begin", "keep its product"],
  ["bit-serial", "left_q <= '0;", "z_q <= '0;", "A reset does not stop"],
  ["bit-serial", "[15:0] left_q", "[7:0] left_q", /^M = 256.*not busy/],
  ["any-m", "M'(gf2m_pkg::field_tail(M))", "3", /^M = 8: For a_i = 0x02, b_i = 0x80, it gave product_o = 0x03/],
  ["any-m", "M'(gf2m_pkg::field_tail(M))", "7'(gf2m_pkg::field_tail(M))", /^M = 163: /],
  ["any-m", "i = M - 1;", "i = M > 32 ? 31 : M - 1;", /^M = 163: For a_i = 0x0+1, b_i = 0x0+100000000, /],
  ["find-the-bug", "negate_q   <= z2_is_zero_i", "negate_q <= 1'b0", "not kP. For k_i = 10,"],
  ["find-the-bug", "Recover4: state_d = Done", "Recover4: state_d = Idle", "has not finished"],
])("%s with %s changed to %s is caught, on a small input", async (id, from, to, reason) => {
  const { outcome, text } = await check(id, changed(id, from, to));
  expect([outcome, text]).toEqual([
    "wrong",
    typeof reason === "string" ? expect.stringContaining(reason) : expect.stringMatching(reason),
  ]);
});

test.each([
  [
    "squarer",
    "gf16_squarer",
    "GF16_Squarer",
    /^Line 1, column 8: The module must be named gf16_squarer, and not “GF16_Squarer”/,
  ],
  ["squarer", /^.*$/s, "// module gf16_squarer", /There is no module here/],
  ["squarer", /a_i/g, "a", /The port a_i is missing. Declare it as “input logic \[3:0\] a_i”/],
  ["squarer", "[3:0] square_o", "[4:0] square_o", /^Line 3.*square_o has a width of 5, and needs 4/],
  ["squarer", "(\n", "(\n input logic clk,", /^Line 2.*has no port “clk”/],
  ["squarer", "assign square_o =", "always_ff @(posedge a_i[0]) square_o <=", /clock/],
  ["any-m", /,\s*parameter int LeafWidth = 41/, "", /needs the parameter LeafWidth/],
  ["any-m", "[M-1:0] a_i", "[3:0] a_i", /^M = 8: .*a_i has a width of 4, and needs 8 when M is 8/],
  ["reduction", "wide_i[6:4];", "wide_i[6:4]", /^Line 6, column \d+: .*;/],
])("%s with %s changed to %j gets a plain message", async (id, from, to, reason) => {
  expect((await check(id, changed(id, from, to))).text).toMatch(reason);
});

test("an answer may be in Verilog of 2001, or have an asynchronous reset", async () => {
  const old = `\`timescale 1ns/1ps
    module schoolbook8(a_i, b_i, p_o); input [7:0] a_i, b_i; output reg [14:0] p_o; integer i;
    always @(*) begin p_o = 0; for (i = 0; i < 8; i = i + 1) if (b_i[i]) p_o = p_o ^ (a_i << i); end endmodule`;
  expect((await check("schoolbook", old)).outcome).toBe("passed");
  const text = changed("bit-serial", "posedge clk_i", "posedge clk_i or negedge rst_ni");
  expect((await check("bit-serial", text)).outcome).toBe("passed");
});

test("a testbench may stand in the same file", async () => {
  const testbench = `module tb; logic [3:0] a, s; gf16_squarer dut (a, s);
    initial begin a = 2; #10 $display("%h", s); $finish; end endmodule`;
  const text = modelAnswer("squarer") + testbench;
  expect([(await check("squarer", text)).outcome, (await inCore("squarer", text)).agrees]).toEqual(["passed", true]);
});

test("a wrapper refuses a field that its answer is not for", async () => {
  const setup = {
    ...setupWith(exerciseById("squarer"), modelAnswer("squarer")),
    ...setupOn("parallel-ladder", findCurve("toy-8"), 9n),
  };
  await expect(simulate(setup, loadModule, compile)).rejects.toThrow(/gf16_squarer is for a field of 4 bits/);
});

test("a helper module with the name of one of the core's does not replace it", async () => {
  const helper = "module gf2m_adder (input logic [2:0] x, output logic [2:0] y); assign y = x; endmodule\n";
  const text = helper + changed("reduction", "assign high = wide_i[6:4];", "gf2m_adder u (wide_i[6:4], high);");
  expect((await inCore("reduction", text)).agrees).toBe(true);
});

describe("a counterexample's waveform", () => {
  function rowsOf({ counterexample: { waveform } }) {
    return Object.fromEntries(
      waveform.signals.map(({ name }, i) => [name, waveform.columns.map((values) => values[i])]),
    );
  }

  test("has the answer's inner signals, and is wrong only in its last column", async () => {
    const rows = rowsOf(await check("reduction", changed("reduction", "^ {high, 1'b0}", "")));
    expect(rows).toEqual({
      wide_i: [0n, 1n, 8n, 16n],
      reduced_o: [0n, 1n, 8n, 1n],
      "(wanted)": [0n, 1n, 8n, 3n],
      high: [0n, 0n, 0n, 1n],
    });
  });

  test("shows the bug that the hints speak of: with k = 5, the key bit changes in Step6", async () => {
    const verdict = await check("find-the-bug", exerciseById("find-the-bug").starter);
    const { k_q, state_o, key_bit_o, X1 } = rowsOf(verdict);
    const first = state_o.indexOf(5n);
    expect([k_q.at(-1), key_bit_o.slice(first, first + 6)]).toEqual([5n, [0n, 0n, 0n, 0n, 0n, 1n]]);
    expect(X1.at(-1)).toBe(verdict.counterexample.gave[0].value);
  });
});

describe("the budget of gates", () => {
  const karatsuba = exerciseById("karatsuba");
  const gatesOf = async (text) => (await countGates(answerSources(karatsuba, text, 16), yosys)).total;

  test.each(Object.entries(schoolbookStyles))("is missed by %s", async (_, text) => {
    const { outcome, gates } = await check("karatsuba", text);
    expect([outcome, gates.total]).toEqual(["over budget", 16 ** 2 + 15 ** 2]);
  });

  test.each(Object.entries(karatsubaStyles))("is met by %s", async (name, text) => {
    const { outcome, gates } = await check("karatsuba", text);
    const deeper = { "leaves of 4": 369, "leaves of 2": 387, "leaves of 1": 441 };
    expect([outcome, gates.total]).toEqual(["passed", deeper[name] ?? 399]);
  });

  test("does not count a $display, or logic that leads nowhere", async () => {
    const extra = 'logic [14:0] unused; assign unused = low & high; always_comb $display("%b", low);\nendmodule';
    expect(await gatesOf(changed("karatsuba", "endmodule", extra))).toBe(await gatesOf(modelAnswer("karatsuba")));
  });
});

test("+ on polynomials is pointed out, and a warning about widths names its M", async () => {
  const carried = await check("schoolbook", changed("schoolbook", "p_o ^= ", "p_o += "));
  expect(carried.diagnostics).toMatchObject([{ message: expect.stringMatching(/write \^/), place: { line: 8 } }]);
  const cut = await check("any-m", changed("any-m", "product_o = '0;", "product_o = {a_i, M'(0)};"));
  expect(cut.diagnostics[0].message).toMatch(/^With M = 4: This value has 8 bits/);
});
