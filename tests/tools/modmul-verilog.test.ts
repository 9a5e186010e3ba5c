// The exported prime multipliers, with nothing else of the project around them.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { multiplierBuild } from "../../web/src/cores/modular-multiplier/designs.ts";
import { multiplierVerilog, testbenchVerilog } from "../../web/src/formats/modmul-verilog.ts";
import { scratchFolder } from "../support/commands.ts";
import { curve } from "../support/curves.ts";

const [source, testbench, program] = ["modular_multiplier.sv", "testbench.sv", "a.out"].map(scratchFolder(afterAll));
beforeAll(ensureToolchain);

function icarus(verilog, subject) {
  writeFileSync(source, verilog);
  writeFileSync(testbench, testbenchVerilog(subject));
  const compiled = spawnSync("iverilog", ["-g2012", "-o", program, source, testbench], { encoding: "utf8" });
  expect(compiled).toMatchObject({ status: 0, stderr: "" });
  return spawnSync("vvp", [program], { encoding: "utf8" }).stdout;
}

const withoutTwoP = ["2'd1 : 2'd2", "2'd1 : 2'd1"];
const withoutSubtraction = ["!minus_p[M]", "1'b0"];

describe.each([
  ["interleaved-msb", [], withoutTwoP],
  ["interleaved-lsb", [], withoutTwoP],
  ["montgomery-bit", [], withoutSubtraction],
  [
    "montgomery-word",
    [
      ["toy-p17", 2],
      ["toy-p11", 8],
      ["brainpoolP256r1", 8],
      ["P-521", 32],
    ],
    withoutSubtraction,
  ],
])("%s", (id, more, fault) => {
  const subjectOn = (name, word) => ({ field: curve(name).field, build: multiplierBuild(id, curve(name).field, word) });

  test.each([["toy-p251", undefined], ["secp256k1", undefined], ...more])(
    "passes its testbench in Icarus on %s",
    (name, word) => {
      const subject = subjectOn(name, word);
      expect(icarus(multiplierVerilog(subject), subject)).toMatch(/PASS: 109 products/);
    },
  );

  test("fails its testbench without its last subtraction", () => {
    const subject = subjectOn("toy-p251");
    expect(icarus(multiplierVerilog(subject).replace(...fault), subject)).toMatch(/FAIL/);
  });

  test("is clean in Verilator and is read by Yosys", async () => {
    writeFileSync(source, multiplierVerilog(subjectOn("P-256")));
    // Several modules in one file is the point of the export.
    await tool("verilator", ["--lint-only", "-Wall", "-Wno-DECLFILENAME", source]);
    const script = `read_verilog -sv ${source}; hierarchy -check -top modular_multiplier; proc; check -assert; stat`;
    expect(await tool("yosys", ["-p", script])).toMatch(/\$sub/);
  });
});
