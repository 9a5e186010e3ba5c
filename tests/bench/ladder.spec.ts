// Prints figures. It fails only if what it measures goes wrong, never because of a time.
import { readFileSync } from "node:fs";
import { build } from "vite";
import { LONG_K, test } from "../support/site.ts";
import { FRAME_MS, ms, percentile } from "./figures.ts";

const WIDE_K = `0x7${"b3".repeat(71)}`;

test("a whole run", async ({ page, browser }) => {
  const lib = { entry: "tests/bench/in-page.ts", formats: ["iife"], name: "bench" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  console.log(`Chromium ${browser.version()}`);
  for (const [curve, k, rounds] of [
    ["B-163", LONG_K, 41],
    ["B-571", WIDE_K, 7],
  ]) {
    const bytes = readFileSync(`wasm/modules/parallel_ladder-${curve.slice(2)}.wasm`, "base64");
    const times = await page.evaluate((args) => bench.timeRuns(...args), [bytes, curve, k, rounds]);
    const [checked, bare] = [times.checked, times.bare].map((all) => percentile(all.slice(1), 0.5));
    console.log(
      `${curve}: recorded and checked ${ms(checked)} (first run ${ms(times.checked[0])}), bare ${ms(bare)}, ratio ${(checked / bare).toFixed(1)}`,
    );
  }
});

for (const [curve, k, tab] of [
  ["B-163", LONG_K, "schedule"],
  ["B-571", WIDE_K, "waveform"],
]) {
  test(`a step on ${curve} with the ${tab} open`, async ({ page, ladder }) => {
    await ladder.open(`curve=${curve}&k=${k}&tab=${tab}&cycle=700`);
    await ladder.panel.scrollIntoViewIfNeeded();
    // The key goes down as a frame begins, and a message sent then arrives once that frame is painted.
    const times = await page.evaluate(async () => {
      const all = [];
      for (let step = 0; step < 400; step++) {
        // Every other frame, which is how fast a held key repeats.
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        const { port1, port2 } = new MessageChannel();
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        all.push(performance.now() - start);
        if (document.getElementById("timeline").ariaValueNow !== `${701 + step}`)
          throw new Error(`Step ${step} missed its frame.`);
      }
      return all;
    });
    const [median, worst] = [0.5, 0.95].map((share) => percentile(times, share));
    console.log(
      `${curve}, ${tab}: key to paint ${ms(median)}, 95th percentile ${ms(worst)}, which is ${(worst / FRAME_MS).toFixed(2)} of a frame`,
    );
  });
}
