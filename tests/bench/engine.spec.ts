// Prints figures. It fails only if what it measures goes wrong, never because of a time.
import { readFileSync, statSync } from "node:fs";
import { build } from "vite";
import { modulePath } from "../../wasm/build/manifest.ts";
import { targets, targetsNamed } from "../../wasm/build/targets.ts";
import { ensureToolchain } from "../../wasm/build/toolchain.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { designById } from "../../web/src/cores/designs.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { SHIFT_AND_ADD } from "../support/own-multiplier.ts";
import { expect, LONG_K, test } from "../support/site.ts";
import { median, ms } from "./figures.ts";
import { compilers, loadingScript, nativeVerilator, timeIcarus } from "./peers.ts";

const ICARUS_CYCLES = 63;

const keyOf = (digits) => `0x${"b3".repeat(80).slice(0, digits)}`;
const moduleOf = ({ design, curve }) => moduleName(designById(design), findCurve(curve).field);

const bytesOf = (job) => readFileSync(`wasm/modules/${moduleOf(job)}.wasm`, "base64");

async function engineIn(page) {
  const lib = { entry: "tests/bench/in-page.ts", formats: ["iife"], name: "bench" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  return (job, ...rest) => page.evaluate((args) => bench.timeRuns(...args), [bytesOf(job), job, ...rest]);
}

const b163 = { design: "parallel-ladder", curve: "B-163", k: LONG_K };
const p256 = { design: "prime-ladder-msb", curve: "P-256", k: keyOf(64) };

test("the size of the modules", () => {
  const bytes = targets.reduce((sum, target) => sum + statSync(modulePath(target)).size, 0);
  console.log(`${targets.length} modules: ${(bytes / 1e6).toFixed(1)} MB`);
});

test("a checked run", async ({ page, browser }) => {
  const time = await engineIn(page);
  console.log(`Chromium ${browser.version()}`);
  for (const [job, rounds] of [
    [b163, 61],
    [p256, 3],
  ]) {
    const times = await time(job, rounds);
    const [checked, bare] = [times.checked, times.bare].map((all) => median(all.slice(1)));
    console.log(
      `${job.curve}: ${times.cycles} cycles, recorded and checked ${ms(checked)} (first run ${ms(times.checked[0])}), bare ${ms(bare)}, ratio ${(checked / bare).toFixed(1)}`,
    );
  }
});

test("a checked run on P-256, word by word and bit by bit", async ({ page }) => {
  const time = await engineIn(page);
  const word = [];
  const bit = [];
  // In turns, so that a slow spell of the machine falls on both alike.
  for (let turn = 0; turn < 3; turn++) {
    word.push((await time({ ...p256, design: "prime-ladder-word" }, 2)).checked[1]);
    bit.push((await time(p256, 2)).checked[1]);
  }
  console.log(
    `P-256, checked: prime-ladder-word ${ms(median(word))}, prime-ladder-msb ${ms(median(bit))}, ratio ${(median(bit) / median(word)).toFixed(1)}`,
  );
});

for (const [job, hardware, edit, rounds] of [
  [b163, "the same hardware", null, 61],
  [b163, "shift and add", { name: "gf2m_multiplier.sv", text: SHIFT_AND_ADD }, 61],
  [p256, "the same hardware", null, 6],
]) {
  test(`second engine: a checked run on ${job.curve}, with ${hardware}`, async ({ page }) => {
    await page.exposeFunction("yosys", (await import("../support/yosys.ts")).yosys);
    await engineIn(page);
    const times = await page.evaluate((args) => bench.timeEngines(...args), [bytesOf(job), job, edit, rounds]);
    const [verilated, second] = [times.verilated, times.second].map((all) => median(all.slice(1)));
    console.log(
      `${job.design}, ${job.curve}, ${hardware}: Verilated ${ms(verilated)}, second engine ${ms(second)} (first runs ${ms(times.verilated[0])} and ${ms(times.second[0])}); speed ÷ Verilated = ${(verilated / second).toFixed(2)}`,
    );
  });
}

for (const job of [b163, { ...b163, design: "protected-ladder", options: { defend: "all" } }]) {
  test(`attacks: 1,000 traces of ${job.design}`, async ({ page }) => {
    await engineIn(page);
    const times = await page.evaluate((args) => bench.timeTraces(...args), [bytesOf(job), job, 1000, 5]);
    const [traces, bare] = [times.traces, times.bare].map(median);
    console.log(
      `${job.design}: 1,000 traces of ${times.cycles} cycles ${ms(traces)}, bare ${ms(bare)}, ratio ${(traces / bare).toFixed(2)}`,
    );
  });
}

test("ten times the cycles", async ({ page }) => {
  await engineIn(page);
  const job = { design: "prime-ladder-msb", curve: "P-521", k: keyOf(130) };
  const { whole, tenth, cycles, fewerCycles } = await page.evaluate(
    (args) => bench.timeGrowth(...args),
    [bytesOf(job), job],
  );
  console.log(
    `P-521: ${(cycles / fewerCycles).toFixed(1)} times the cycles (${cycles}) take ${(whole / tenth).toFixed(1)} times as long (${ms(whole)})`,
  );
});

for (const [job, rounds] of [
  [b163, 21],
  [{ design: "ram-ladder", curve: "B-233", k: keyOf(58) }, 11],
  [p256, 1],
]) {
  test(`${job.design} on ${job.curve} beside other simulators`, async ({ page }) => {
    ensureToolchain();
    const time = await engineIn(page);
    const [target] = targetsNamed([moduleOf(job)]);
    const { core, summary } = await simulate(parseSetup(job), loadModule);
    const simulator = await VerilatedSimulator.create(await loadModule(target.name));
    const script = loadingScript(core, simulator);
    const natives = [];
    for (const compiler of Object.keys(compilers))
      natives.push([compiler, await nativeVerilator(target, compiler), []]);

    // In turns, so that a slow spell of the machine falls on all alike.
    const ours = [];
    for (let turn = 0; turn < 5; turn++) {
      ours.push(median((await time(job, rounds, true)).bare));
      for (const [, run, times] of natives) times.push(run(script, summary.cycles, rounds));
    }
    const fastest = Math.min(...natives.map(([, , times]) => median(times)));
    console.log(
      `${job.design}, ${job.curve}: Chromium ${ms(median(ours))}, ${natives.map(([name, , times]) => `${name} ${ms(median(times))}`).join(", ")}; speed in Chromium ÷ native = ${(fastest / median(ours)).toFixed(2)}`,
    );

    if (job !== b163) return;
    // A whole run would take Icarus minutes.
    const icarus = await timeIcarus(target, script, ICARUS_CYCLES);
    simulator.tick(ICARUS_CYCLES);
    expect(icarus.x).toBe(simulator.get("x_o"));
    const perCycle = icarus.milliseconds / ICARUS_CYCLES;
    console.log(
      `Icarus ${ms(perCycle)} a cycle; speed in Chromium ÷ Icarus = ${Math.round((perCycle * summary.cycles) / median(ours))}`,
    );
  });
}
