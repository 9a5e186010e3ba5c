// Which Yosys the command line uses, and how it is stopped. The toolchain's Node can load the bundled one.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { ensureToolchain, toolchainDir } from "../../wasm/build/toolchain.ts";
import { built, scratchFolder } from "../support/commands.ts";
import { multiplierWith, NEVER_COMPILED, SHIFT_AND_ADD } from "../support/own-multiplier.ts";

ensureToolchain();
const scratch = scratchFolder(afterAll);
const newNode = join(toolchainDir, "bin/node");

function file(name, text, mode) {
  mkdirSync(join(scratch(name), ".."), { recursive: true });
  writeFileSync(scratch(name), text, { mode });
  return scratch(name);
}

for (const folder of ["none", "native", "temporary"]) mkdirSync(scratch(folder));
symlinkSync(join(toolchainDir, "bin/yosys"), scratch("native/yosys"));
file("old/yosys", '#!/bin/sh\necho "ERROR: No such command: read_slang" >&2\nexit 1\n', 0o755);

/** Makes any Node refuse exnref, as Node 20 does. */
const OLD_NODE = ["--import", pathToFileURL(file("old-node.mjs", "WebAssembly.validate = () => false;")).href];

function command({ path = "none", flags = [], program = built, source = SHIFT_AND_ADD, seconds }) {
  const args = "run --design parallel-ladder --curve toy-8 --k 45 --json --rtl".split(" ");
  const env = { PATH: scratch(path), TMPDIR: scratch("temporary"), LADDERSCOPE_YOSYS_SECONDS: seconds };
  return [newNode, [...flags, program, ...args, file("mine.sv", source)], { env, encoding: "utf8" }];
}

const run = (options) => spawnSync(...command(options));
const refusal = (pattern) => ({ status: 2, stdout: "", stderr: expect.stringMatching(pattern) });
const native = { path: "native", flags: OLD_NODE };

test("the bundled Yosys needs nothing on PATH, and gives what the native one gives", () => {
  const [ours, theirs] = [run({}), run(native)];
  expect(JSON.parse(ours.stdout)).toMatchObject({ agrees: true, modified: { files: [expect.stringMatching("mine")] } });
  expect([theirs.status, theirs.stdout]).toEqual([0, ours.stdout]);
});

test.each([
  ["none", /cannot load the bundled one, and there is no yosys on PATH\. Use Node 24/],
  ["old", /the yosys on PATH has no read_slang\. Use Node 24/],
])("an old Node with %s on PATH is told what is needed", (path, message) => {
  expect(run({ path, flags: OLD_NODE })).toMatchObject(refusal(message));
});

test("a damaged bundled Yosys is named, and one on PATH takes its place", () => {
  for (const part of ["package.json", "dist/cli"]) cpSync(part, scratch(`copy/${part}`), { recursive: true });
  file("copy/dist/site/assets/yosys-00000000.bin", "damaged");
  const program = scratch("copy/dist/cli/ladderscope.js");
  expect(run({ program })).toMatchObject(refusal(/The bundled one is missing or damaged/));
  expect(run({ program, path: "native" }).status).toBe(0);
});

test.each(["0", "soon", "1e9"])("a time limit of %s is refused", (seconds) => {
  expect(run({ seconds })).toMatchObject(refusal(/LADDERSCOPE_YOSYS_SECONDS is .* from 1 to/));
});

describe.each([
  ["bundled", {}],
  ["native", native],
])("the %s Yosys", (_, which) => {
  test("is stopped at its time limit", () => {
    expect(run({ ...which, source: NEVER_COMPILED, seconds: "2" })).toMatchObject(refusal(/stopped after 2 seconds/));
    expect(readdirSync(scratch("temporary"))).toEqual([]);
  });

  test("is stopped by Ctrl-C, and leaves nothing behind", async () => {
    const child = spawn(...command({ ...which, source: NEVER_COMPILED, seconds: "3600" }));
    const exit = once(child, "exit");
    await setTimeout(4000);
    child.kill("SIGINT");
    expect(await exit).toEqual([null, "SIGINT"]);
    expect(readdirSync(scratch("temporary"))).toEqual([]);
  });
});

const DEEP = multiplierWith(`assign wide = a_i${" ^ b_i".repeat(100_000)};`);
const WIDE = multiplierWith(`for (genvar i = 0; i < 400; i++) begin : g
  logic [16000000:0] x;
  assign x = ~a_i;
end`);
file("crashing/yosys", '#!/bin/sh\ncase "$3" in *empty.sv) exit 0;; esac\nkill -SEGV $$\n', 0o755);

test.each([
  ["overflows its stack", { source: DEEP }, /nested too deeply for Yosys/],
  ["runs out of memory", { source: WIDE, flags: ["--wasm-max-mem-pages=2048"] }, /Yosys ran out of memory/],
  ["crashes", { path: "crashing", flags: OLD_NODE }, /Yosys crashed on this design/],
])("a Yosys that %s is put in plain words", (_, options, message) => {
  expect(run(options)).toMatchObject(refusal(message));
});
