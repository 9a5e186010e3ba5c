import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";

test("Yosys maps the 12 × 233 RAM to seven block RAMs' worth, with no flip-flop beside them", async () => {
  ensureToolchain();
  const file = "rtl/memory/dual_port_ram.sv";
  expect(readFileSync("rtl/core/ram_ladder/sources.f", "utf8")).toContain(file);
  const script = `read_slang ${file}; synth_xilinx -family xc7 -noiopad -top dual_port_ram; stat`;
  const report = (await tool("yosys", ["-p", script])).split("Printing statistics").at(-1);
  const count = (cell) => Number(new RegExp(`(\\d+) +${cell}`).exec(report)?.[1] ?? 0);
  expect(Math.ceil(count("RAMB36E1") + count("RAMB18E1") / 2)).toBe(7);
  expect(count("FD")).toBe(0);
});
