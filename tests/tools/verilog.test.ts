import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import synthesis from "../../content/synthesis/multipliers.json";
import { synthesise } from "../../scripts/synth/measure.ts";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { methodIds } from "../../web/src/circuit/methods.ts";
import { architectureText } from "../../web/src/circuit/plan-text.ts";
import { testbenchOf } from "../../web/src/circuit/testbench.ts";
import { verilogOf } from "../../web/src/circuit/verilog.ts";
import { usualModulus } from "../../web/src/formats/modulus.ts";
import { scratchFolder } from "../support/commands.ts";
import { counted, design, dice, mixedPlan } from "../support/multipliers.ts";

const inScratch = scratchFolder(afterAll);
const [source, testbench] = ["multiplier.v", "testbench.v"].map(inScratch);
beforeAll(ensureToolchain);

const simulators = {
  async icarus() {
    expect(spawnSync("iverilog", ["-o", inScratch("test"), source, testbench], { encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
    });
    return spawnSync("vvp", [inScratch("test")], { encoding: "utf8" });
  },
  async verilator() {
    await tool("verilator", [
      "--binary",
      "-j",
      "0",
      "-CFLAGS",
      "-O0",
      "--Mdir",
      inScratch("build"),
      "--top-module",
      "testbench",
      source,
      testbench,
    ]);
    return spawnSync(inScratch("build/Vtestbench"), { encoding: "utf8" });
  },
};

async function verdict(simulator, made, damage = (text) => text) {
  writeFileSync(source, damage(verilogOf(made)));
  writeFileSync(testbench, testbenchOf(made));
  const { status, stdout } = await simulators[simulator]();
  return [status === 0, /PASS|FAIL/.exec(stdout)?.[0]];
}

const clocked = [
  "pipeline@3(raik/3)",
  "pipeline@4",
  "pipeline@16(general)",
  "bit-serial",
  "digit-serial@5",
  "iterative@2",
  "iterative@4(refined)",
  "iterative@8(overlap-free)",
];
const mixed = fc
  .sample(dice, 6)
  .map((rolls, i) =>
    architectureText({ kind: i % 2 ? "pipeline" : "combinational", size: i + 1, plan: mixedPlan(23, rolls) }),
  );
const trinomials = [null, 0x800021n, 0x840001n];

test.each([...methodIds, ...clocked, ...mixed])(
  "%s passes in Icarus, and Verilator's lint has no warning",
  async (plan) => {
    for (const modulus of trinomials)
      expect(await verdict("icarus", design(23, plan, { modulus }))).toEqual([true, "PASS"]);
    await tool("verilator", ["--lint-only", "-Wall", "--top-module", "multiplier", source]);
  },
);

test.each([
  [2, "raik", 7n],
  [2, "bit-serial", null],
  [3, "iterative@8", 0xbn],
  [7, "pipeline@3(karatsuba)", 0xc1n],
  [163, "iterative@4(raik/4)", usualModulus(163)],
])("%i bits, %s passes in Icarus", async (bits, plan, modulus) =>
  expect(await verdict("icarus", design(bits, plan, { modulus }))).toEqual([true, "PASS"]),
);

test.each([
  [163, "karatsuba/41", usualModulus(163)],
  [23, "pipeline@3(overlap-free/4(general))", null],
  [23, "iterative@4(three-way)", 0x800021n],
  [23, "digit-serial@3", 0x800021n],
])("%i bits, %s passes in both simulators, and a broken copy fails in both", async (bits, plan, modulus) => {
  const made = design(bits, plan, { modulus });
  const orForXor = (text) => text.replace(/^(?!\/\/)(.*) \^/m, "$1 |");
  for (const simulator of Object.keys(simulators)) {
    expect(await verdict(simulator, made)).toEqual([true, "PASS"]);
    expect(await verdict(simulator, made, orForXor)).toEqual([false, "FAIL"]);
  }
});

test.each(["schoolbook", "refined@12(raik/3,peel(schoolbook),three-way@4(schoolbook))", "pipeline@3(overlap-free/6)"])(
  "Yosys finds the counted gates in the Verilog of %s",
  async (plan) => {
    writeFileSync(source, verilogOf(design(24, plan)));
    await tool("yosys", [
      "-q",
      "-p",
      `read_verilog ${source}; hierarchy -top multiplier; proc; flatten; techmap; opt_expr; opt_dff; opt_expr; opt_clean; tee -o ${inScratch("cells")} stat -json`,
    ]);
    const cells = JSON.parse(readFileSync(inScratch("cells"), "utf8")).design.num_cells_by_type;
    const { and, xor, flipFlops } = counted(24, plan);
    expect([cells.$_AND_, cells.$_XOR_, cells.$_DFF_P_ ?? 0]).toEqual([and, xor, flipFlops]);
  },
);

test("a committed synthesis result comes out the same again", async () => {
  const row = synthesis.rows.find(({ bits, plan }) => bits === 23 && plan.startsWith("pipeline"));
  expect(await synthesise(row)).toMatchObject({ luts: row.luts, lutLevels: row.lutLevels, flipFlops: row.flipFlops });
});
