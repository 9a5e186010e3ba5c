// The docs' lines for Icarus and Verilator, as written, on exported files. tests/cli/shown-commands.test.ts has the rest.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { multiplierBuild } from "../../web/src/cores/modular-multiplier/designs.ts";
import { multiplierVerilog, testbenchVerilog } from "../../web/src/formats/modmul-verilog.ts";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { curve } from "../support/curves.ts";
import { shownAs } from "../support/shown-commands.ts";

const folder = scratchFolder(afterAll)("exports");

beforeAll(() => {
  ensureToolchain();
  mkdirSync(folder);
  const files = ["--verilog", join(folder, "multiplier.v"), "--testbench", join(folder, "testbench.v")];
  expect(ladderscope("cost", "--bits", "8", "--method", "karatsuba", ...files).status).toBe(0);
  const { field } = curve("toy-p251");
  const subject = { field, build: multiplierBuild("interleaved-msb", field) };
  writeFileSync(join(folder, "modular_multiplier.sv"), multiplierVerilog(subject));
  writeFileSync(join(folder, "testbench.sv"), testbenchVerilog(subject));
});

test.each(shownAs("simulation").map(({ page, text }) => [page, text]))("%s: %s", async (_, text) => {
  expect(await tool("sh", ["-c", `cd "$0" && ${text}`, folder])).toContain("PASS");
});
