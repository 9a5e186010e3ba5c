// Prints figures. It fails only if what it measures goes wrong, never because of a time.
import { readFileSync } from "node:fs";
import { EditorPage, MULTIPLIER, SHIFT_AND_ADD } from "../support/rtl-editor.ts";
import { expect, LONG_K, test } from "../support/site.ts";
import { median, ms } from "./figures.ts";

const ROUNDS = 9;

// Each round changes the hardware and not the product, so that no cache, ours or the browser's, has seen it.
const shiftAndAdd = (round) =>
  SHIFT_AND_ADD.replace("b_i[i]", `b_i[(i + ${round}) % M]`).replace("<< i", `<< (i + ${round}) % M`);
const karatsuba = (round) =>
  readFileSync(MULTIPLIER, "utf8").replace("(.a_i, .b_i,", `(.a_i(a_i ^ (b_i << ${round}) ^ (b_i << ${round})), .b_i,`);

/** Presses Run, and Next cycle as soon as the new run is shown. The time ends when that step has been painted. */
async function timeRunAndStep(editor) {
  const find = (selector) => document.querySelector(selector);
  const until = (isReached) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isReached()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
    });
  const cycle = find("#timeline").ariaValueNow;
  const start = performance.now();
  [...editor.querySelectorAll("button")].find((button) => button.textContent.trim() === "Run").click();
  await until(
    () => find("[data-testid=editor-status]")?.textContent.includes("are running") && !find("[aria-busy=true]"),
  );
  const stepped = until(() => find("#timeline").ariaValueNow !== cycle);
  find("[aria-label='Next cycle']").click();
  await stepped;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

for (const [curve, k, multiplier, textOf] of [
  ["toy-8", "0x2d", "shift and add", shiftAndAdd],
  ["B-163", LONG_K, "shift and add", shiftAndAdd],
  ["B-163", LONG_K, "the stock Karatsuba", karatsuba],
]) {
  test(`second engine: from edit to first step on ${curve}, with ${multiplier}`, async ({ page, ladder }) => {
    const editor = new EditorPage(page);
    await ladder.open(`curve=${curve}&k=${k}&cycle=0`);
    await editor.edit();
    const root = await editor.root.elementHandle();
    const times = [];
    for (let round = 0; round <= ROUNDS; round++) {
      await editor.write(textOf(round));
      times.push(await root.evaluate(timeRunAndStep));
      await expect(ladder.checks).toContainText("Result is right");
    }
    const [first, ...later] = times;
    console.log(
      `${curve}, ${multiplier}: from edit to first step ${ms(median(later))}, the slowest ${ms(Math.max(...later))}; the first time, with Yosys to fetch and unpack, ${ms(first)}`,
    );
  });
}
