import { execFileSync } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { framesOf, runOn } from "../support/runs.ts";

const inScratch = scratchFolder(afterAll);

test("GTKWave reads an exported trace, and gives back every value at its time", async () => {
  ladderscope("run", "--design", "parallel-ladder", "--curve", "B-571", "--k", "45", "--vcd", inScratch("trace.vcd"));
  execFileSync("vcd2fst", [inScratch("trace.vcd"), inScratch("trace.fst")]);
  const dump = execFileSync("fst2vcd", [inScratch("trace.fst")], { encoding: "utf8", maxBuffer: 2 ** 28 });

  const names = new Map([...dump.matchAll(/\$var \w+ \d+ (\S+) (\w+)/g)].map(([, id, name]) => [id, name]));
  const values = {};
  const byTime = new Map();
  for (const block of dump.split(/^#(?=\d+$)/m).slice(1)) {
    for (const [, bits, id] of block.replace(/^\d+/, "").matchAll(/^b?([01]+?(?= )|[01]) ?(\S+)$/gm))
      values[names.get(id)] = BigInt(`0b${bits}`);
    byTime.set(Number.parseInt(block, 10), { ...values });
  }

  const run = await runOn("B-571", 45n);
  const signals = [...run.core.registers, ...run.core.wires];
  for (const { cycle, after } of framesOf(run)) {
    expect(byTime.get(10 * cycle)).toEqual({
      clk: 1n,
      ...Object.fromEntries(signals.map(({ name }) => [name, after(name)])),
    });
  }
});
