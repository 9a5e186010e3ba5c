import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { rtlFiles, targets } from "../../wasm/build/targets.ts";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { scratchFolder } from "../support/commands.ts";
import { runOn } from "../support/runs.ts";

const inScratch = scratchFolder(afterAll);

test("Yosys synthesises the core with no latch or loop, and finds just the flip-flops that the model has", async () => {
  ensureToolchain();
  const target = targets.find(({ name }) => name === "parallel_ladder-16");
  const script = `read_slang -G M=16 --top ${target.top} ${rtlFiles(target).join(" ")}; synth -flatten; check -assert; tee -o ${inScratch("cells.json")} stat -json`;
  await tool("yosys", ["-q", "-p", script]);

  const cells = Object.entries(JSON.parse(readFileSync(inScratch("cells.json"), "utf8")).design.num_cells_by_type);
  const countOf = (kind) => cells.filter(([type]) => type.includes(kind)).reduce((sum, [, number]) => sum + number, 0);
  const { core } = await runOn("toy-k16", 1n);
  expect([countOf("LATCH"), countOf("DFF")]).toEqual([0, core.registers.reduce((sum, { bits }) => sum + bits, 0)]);
});
