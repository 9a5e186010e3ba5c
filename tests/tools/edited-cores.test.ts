// How a core is checked once its Verilog is the user's.
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { toolchainDir } from "../../wasm/build/toolchain.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { buildSetup } from "../../web/src/sim/build.ts";
import { compileWith } from "../../web/src/sim/netlist/compile.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { sourcesOf } from "../../web/src/sim/sources.ts";
import { ladderscopeIn, scratchFolder } from "../support/commands.ts";
import { edited, ownMultiplier } from "../support/edits.ts";
import { yosys } from "../support/yosys.ts";

const compile = compileWith(yosys);
const setupOf = (design, curve, edits, more = {}) => parseSetup({ design, curve, k: "0x5b", edits, ...more });
const runOf = (...inputs) => simulate(setupOf(...inputs), loadModule, compile);

const wrongAdder = edited("rtl/field/gf2m_adder.sv", "a_i ^ b_i", "a_i | b_i");
const wrongSquarer = edited("rtl/field/gf2m_squarer.sv", "i < M;", "i < M - 1;");

test.each(["toy-8", "B-163"])("a right multiplier of one's own agrees in every cycle on %s", async (curve) => {
  const { summary } = await runOf("parallel-ladder", curve, [ownMultiplier()]);
  expect(summary).toMatchObject({
    agrees: true,
    checks: { cycle: true, invariant: true, result: true },
    modified: { wrongUnit: null, absent: [], resultOnly: null },
  });
});

test.each([
  ["parallel-ladder", "toy-8", "multiplier", ownMultiplier("M - 2")],
  ["parallel-ladder", "B-163", "adder", wrongAdder],
  ["ram-ladder", "toy-8", "multiplier", ownMultiplier("M - 2")],
  ["ram-ladder", "toy-8", "squarer", wrongSquarer],
  ["programmable-ladder", "toy-8", "multiplier", ownMultiplier("M - 2")],
  ["iterative-ladder-2", "toy-k16", "adder", wrongAdder],
  ["iterative-ladder-2", "toy-k16", "multiplier", edited("rtl/multiplier/schoolbook_multiplier.sv", "i = 0", "i = 1")],
  ["double-add-mixed", "toy-k8", "squarer", wrongSquarer],
  ["prime-ladder-msb", "toy-p251", "adder", edited("rtl/field/gfp_adder.sv", "!corrected[M]", "plain[M]")],
])("%s on %s names a wrong %s at the first cycle that differs", async (design, curve, unit, edit) => {
  const { summary, job } = await runOf(design, curve, [edit]);
  const { wrongUnit, resultOnly } = summary.modified;
  expect([summary.agrees, resultOnly]).toEqual([false, null]);
  expect(wrongUnit).toMatchObject({ unit, cycle: summary.firstMismatch.cycle });
  expect(wrongUnit.gave).not.toBe(wrongUnit.wanted);
  const [a, b = a] = wrongUnit.operands;
  const { field } = job.curve;
  const reduced = field.kind === "binary" ? field.reduce(wrongUnit.wanted) : wrongUnit.wanted;
  expect(reduced).toBe(unit === "adder" ? field.add(a, b) : field.multiply(a, b));
});

test.each([
  ["prime-ladder-word", "toy-p251"],
  ["x25519-ladder", "toy-m109"],
])("%s names a Montgomery multiplier that never subtracts, by its product over R", async (design, curve) => {
  const edit = edited("rtl/multiplier/montgomery_serial.sv", "!minus_p[M]", "1'b0");
  const { summary, job } = await runOf(design, curve, [edit]);
  const { unit, operands, gave, wanted, isMontgomery } = summary.modified.wrongUnit;
  const { field } = job.curve;
  expect([summary.agrees, unit, isMontgomery, gave === wanted]).toEqual([false, "multiplier", true, false]);
  expect(field.multiply(wanted, 256n)).toBe(field.multiply(...operands));
});

test("a wrong unit is a failure even where the result is right by luck", async () => {
  const setup = setupOf("parallel-ladder", "toy-4", [ownMultiplier("M - 2")], { k: "1" });
  const compilation = await compile(sourcesOf(setup));
  const runs = await Promise.all(
    Array.from({ length: 16 }, (_, k) => simulate({ ...setup, k: BigInt(k) }, loadModule, async () => compilation)),
  );
  const lucky = runs
    .map(({ summary }) => summary)
    .filter(({ checks, firstMismatch }) => checks.result && firstMismatch);
  expect(lucky.length).toBeGreaterThan(0);
  for (const summary of lucky) expect(summary).toMatchObject({ agrees: false, modified: { resultOnly: null } });
});

/** Takes `wait` cycles, and has none of the original's registers. */
const primeMultiplier = (wait, product = "(2 * M)'(x_i) * y_i % p_i") => ({
  name: "quick.v",
  text: `module gfp_multiplier #(parameter M = 8, LsbFirst = 0) (
    input clk_i, rst_ni, start_i, input [M-1:0] p_i, x_i, y_i, output busy_o, output reg [M-1:0] product_o);
  reg [15:0] left;
  assign busy_o = left != 0;
  always @(posedge clk_i)
    if (!rst_ni) left <= 0;
    else if (start_i) begin left <= ${wait}; product_o <= M'(${product}); end
    else if (busy_o) left <= left - 1'b1;
endmodule`,
});

describe("a core with other registers or timing", () => {
  test.each([
    [1, "fewer"],
    [40, "more"],
  ])("that waits %i cycles for a product is checked by its result, after %s cycles", async (wait, side) => {
    const original = (await runOf("prime-ladder-msb", "toy-p251", [])).summary;
    const { summary, lockstep } = await runOf("prime-ladder-msb", "toy-p251", [primeMultiplier(wait)]);
    expect(summary).toMatchObject({
      agrees: true,
      result: original.result,
      firstMismatch: null,
      checks: { cycle: null, invariant: null, result: true },
      modified: { resultOnly: expect.stringMatching(/lacks the original’s registers X, Y, Z/), wrongUnit: null },
    });
    expect(summary.cycles > original.cycles ? "more" : "fewer").toBe(side);
    const last = lockstep.window(summary.cycles - 1, summary.cycles).frame(summary.cycles);
    expect([last.before("done"), last.after("done")]).toEqual([0n, 1n]);
  });

  test("still has a wrong product named", async () => {
    const { summary } = await runOf("prime-ladder-lsb", "toy-p251", [primeMultiplier(3, "M'(x_i * y_i) % p_i")]);
    const { unit, operands, gave, wanted } = summary.modified.wrongUnit;
    const [a, b] = operands;
    expect([summary.agrees, unit, gave, wanted]).toEqual([
      false,
      "multiplier",
      ((a * b) % 256n) % 251n,
      (a * b) % 251n,
    ]);
  });

  test("that keeps every register but skips no leading zero says where its timing parts", async () => {
    const edit = edited("rtl/core/parallel_ladder/parallel_ladder.sv", ".constant_time_i,", ".constant_time_i(1'b1),");
    const { summary } = await runOf("parallel-ladder", "toy-8", [edit], { k: "5" });
    expect(summary).toMatchObject({
      agrees: true,
      modified: { resultOnly: expect.stringMatching(/^its timing differs/) },
    });
  });

  test("that never finishes is stopped, and blames no unit", async () => {
    const edit = edited("rtl/core/parallel_ladder/parallel_ladder.sv", "(state == LastStep)", "(1'b0)");
    const { summary } = await runOf("parallel-ladder", "toy-8", [edit]);
    const { cycles } = (await runOf("parallel-ladder", "toy-8", [])).summary;
    expect(summary).toMatchObject({
      finished: false,
      agrees: false,
      cycles: 33 * cycles,
      modified: { wrongUnit: null },
    });
  });
});

test("a flip in an edited core is a mismatch, and nobody's fault", async () => {
  const { summary } = await runOf("parallel-ladder", "toy-8", [ownMultiplier()], { flip: ["b:1@5"] });
  expect(summary).toMatchObject({
    firstMismatch: { cycle: 5, signal: "b" },
    modified: { wrongUnit: null, resultOnly: null },
  });
  await expect(runOf("prime-ladder-msb", "toy-p251", [primeMultiplier(1)], { flip: ["Z:0@3"] })).rejects.toThrow(
    "The edited core has no register Z to flip.",
  );
});

test.each([
  ["assign done_o = state == Done;", "assign done_o = 1'b1;", /done_o is high before the first cycle/],
  ["    input  logic [M-1:0] b_i,", "    input  logic [1:0] b_i,", /b_i has only 2 bits/],
])("ports that the host cannot use are refused", async (before, after, words) => {
  const edit = edited("rtl/core/parallel_ladder/parallel_ladder.sv", before, after);
  await expect(runOf("parallel-ladder", "B-163", [edit])).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(words),
  });
});

test("an edit that this run does not use is pointed out", async () => {
  const { notices } = await buildSetup(setupOf("parallel-ladder", "toy-4", [ownMultiplier()], { k: "17" }), compile);
  expect(notices).toEqual([expect.stringMatching(/^mine.sv takes no part in this run.*gf2m_any_multiplier/)]);
});

test("so is a plan that an edit displaces", async () => {
  const noticesWith = async (edits) =>
    (await buildSetup(setupOf("ram-ladder", "toy-8", edits, { plan: "schoolbook" }), compile)).notices;
  expect(await noticesWith([])).toEqual([]);
  expect(await noticesWith([ownMultiplier()])).toEqual([expect.stringMatching(/^The core does not use the plan/)]);
});

describe("run --rtl", () => {
  const inScratch = scratchFolder(afterAll);
  const env = { ...process.env, PATH: join(toolchainDir, "bin") + delimiter + process.env.PATH };
  function run(contents, ...more) {
    writeFileSync(inScratch("my mul.sv"), contents);
    const args = ["run", "--design", "parallel-ladder", "--curve", "toy-8", "--k", "91", "--rtl", "my mul.sv", ...more];
    return ladderscopeIn({ cwd: inScratch(""), env }, ...args);
  }
  const { text } = ownMultiplier();

  test.each([
    ["UTF-8", text],
    ["UTF-8 with a mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["Windows-1252", Buffer.from(`// Müller\n${text}`, "latin1")],
  ])("takes a file in %s", (_, contents) => {
    const { status, stdout, stderr } = run(contents, "--json");
    expect([status, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toMatchObject({ agrees: true, modified: { files: ["my mul.sv"], plan: null } });
  });

  test("exits 1 for a wrong product, and shows it", () => {
    const { status, stdout } = run(ownMultiplier("M - 2").text);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^hardware {3}modified, with edits to my mul.sv$/m);
    expect(stdout).toMatch(/^multiplier WRONG at cycle \d+: 0x\w+ · 0x\w+ is 0x\w+, but it gave 0x\w+$/m);
  });

  test.each([
    [text.replace("'0;", "'0"), "error: my mul.sv:5:19: expected ';'\n"],
    [
      text.replace("gf2m_multiplier", "mul"),
      /^error: my mul.sv replaces no module of parallel-ladder. The modules are: .*gf2m_multiplier/,
    ],
    ["", /replaces no module/],
  ])("exits 2 for a file that cannot be used", (contents, message) => {
    const { status, stdout, stderr } = run(contents);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });
});
