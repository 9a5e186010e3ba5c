// Exported cores, in a folder outside the checkout, with only Verilator and Yosys added to PATH.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ensureToolchain, toolchainDir } from "../../wasm/build/toolchain.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { toyOf } from "../support/curves.ts";
import { json } from "../support/refusals.ts";
import { SOLUTIONS } from "../support/schedules.ts";

const scratch = scratchFolder(afterAll);
const bin = scratch("bin");

/** Verilator's own library is most of each build, and the same in all. */
const COMPILE_ONCE = `#!/bin/sh
for source; do :; done
object=$(basename "$source" .cpp).o
case $object in verilated*) ;; *) exec "$@" ;; esac
kept=$(dirname "$0")/$object
if [ -f "$kept" ]; then cp "$kept" .; else "$@" && cp "$object" "$kept"; fi
`;

beforeAll(() => {
  ensureToolchain();
  mkdirSync(bin);
  for (const program of ["verilator", "yosys"]) symlinkSync(join(toolchainDir, "bin", program), join(bin, program));
  writeFileSync(join(bin, "compile-once"), COMPILE_ONCE, { mode: 0o755 });
});

function make(folder, ...args) {
  const env = { PATH: bin + delimiter + process.env.PATH, OBJCACHE: "compile-once" };
  const { status, stdout, stderr } = spawnSync("make", ["-C", folder, ...args], { env, encoding: "utf8" });
  return { status, log: stdout + stderr };
}

let folders = 0;

function exported(...args) {
  const folder = scratch(`my cores/Zoë's ${++folders}`);
  expect(ladderscope("export", ...args, "--out", folder)).toMatchObject({ status: 0, stderr: "" });
  return folder;
}

function expectPass(folder) {
  const { status, log } = make(folder, "test");
  expect(status, log).toBe(0);
  expect(log).toMatch(/^PASS: \d\d vectors/m);
  expect(log).not.toMatch(/FAIL|%Warning/);
  return [...log.matchAll(/right, in (\d+) cycles/g)].map(([, cycles]) => Number(cycles));
}

function expectFailure(folder, cause, ...args) {
  const { status, log } = make(folder, "test", ...args);
  expect(status).not.toBe(0);
  expect(log).toMatch(cause);
  expect(log).not.toContain("PASS");
}

function change(folder, file, from, to) {
  const text = readFileSync(join(folder, file), "utf8");
  expect(text).toContain(from);
  writeFileSync(join(folder, file), text.replace(from, to));
}

const wrongSquare = ["rtl/field/gf2m_squarer.sv", "int i = 0; i < M;", "int i = 0; i < M - 1;"];
const wrongSum = ["rtl/field/gfp_adder.sv", "wraps     = !corrected[M]", "wraps     = plain[M]"];

test.each(designs)("$id passes in the cycles of `run`, is clean, and fails with a broken source", (design) => {
  const curve =
    design.field === "prime" ? toyOf(design).name : design.id.startsWith("iterative") ? "toy-k16" : "toy-k8";
  const job = ["--design", design.id, "--curve", curve];
  const folder = exported(...job);
  // Vector 3 is 3G.
  expect(expectPass(folder)[3]).toBe(json(ladderscope("run", ...job, "--k", "3", "--json")).cycles);
  expect(make(folder, "lint").status).toBe(0);
  change(folder, ...(design.field === "prime" ? wrongSum : wrongSquare));
  expectFailure(folder, /FAIL|Assertion failed/);
});

test.each([
  "--design prime-ladder-lsb --prime 17 --a 2 --b 2",
  "--design parallel-ladder --poly x^5+x^2+1 --a 1 --b 3 --plan overlap-free/2",
  "--design prime-ladder-word --prime 17 --a 2 --b 2",
  "--design prime-ladder-word --curve secp256k1",
  "--design x25519-ladder --curve Curve25519",
  "--design iterative-ladder-4 --curve B-163",
  `--design programmable-ladder --curve toy-k8 --plan general --schedule ${SOLUTIONS}/three-cycles.txt`,
])("%s passes, and is clean", (args) => {
  const folder = exported(...args.split(" "));
  expectPass(folder);
  expect(make(folder, "lint")).toMatchObject({ status: 0 });
});

test("with --constant-time, every vector takes the same number of cycles", () => {
  const folder = exported("--design", "prime-ladder-msb", "--curve", "toy-p251", "--constant-time");
  expect(new Set(expectPass(folder)).size).toBe(1);
});

test("the plan's gates are the ones that are tested and synthesised", () => {
  const folder = exported("--design", "ram-ladder", "--curve", "toy-4", "--plan", "refined/1");
  expectPass(folder);
  const { status, log } = make(folder, "synth");
  expect(status, log).toBe(0);
  expect(log).toMatch(/\d+ +LUT6/);
  change(folder, "rtl/multiplier/plan_multiplier.sv", " ^ ", " | ");
  expectFailure(folder, /FAIL: vector \d+ gives the wrong point/);
});

test("an edit may change the timing and draw warnings, but may not hang or end the test", () => {
  const file = scratch("my $(control) #1.SV");
  const stock = readFileSync("rtl/common/ladder_control.sv", "utf8");
  // Init1 now lasts for two cycles.
  const slower = stock
    .replace("Init1: state_d = Init2;", "Init1: if (`AGAIN) state_d = Init2;")
    .replace("index_t top_one;", "$&\nlogic again_q;\nalways_ff @(posedge clk_i) again_q <= state_q == Init1 ? 1 : 0;");
  writeFileSync(file, `\uFEFF\`timescale 1ns / 1ps\n\`include "macros.svh"\n${slower}`.replaceAll("\n", "\r\n"));
  const job = ["--design", "parallel-ladder", "--curve", "toy-4"];
  writeFileSync(scratch("macros.svh"), "`define AGAIN again_q\n");
  const folder = exported(...job, "--rtl", file, "--rtl", scratch("macros.svh"));
  expect(expectPass(folder)[3]).toBe(json(ladderscope("run", ...job, "--k", "3", "--json")).cycles + 1);
  // Yosys must read it too. Mapping it would only take time.
  expect(make(folder, "synth", "SYNTH=hierarchy")).toMatchObject({ status: 0 });

  const own = "rtl/own/my_control_1.sv";
  change(folder, own, "Recover4: state_d = Done;", "Recover4: state_d = Recover4;");
  expectFailure(folder, /FAIL: no result after 500 cycles/, "TIMEOUT=500");
  change(folder, own, "endmodule", "initial $finish;\nendmodule");
  expectFailure(folder, /\$finish/);
  change(folder, own, "endmodule", "");
  expectFailure(folder, /syntax error/);
});
