import { expect, expectAccessible, test } from "../support/site.ts";

/** The bars' heights, from the picture alone, as shares of the tallest. */
async function plottedBars(page) {
  await expect(page.getByTestId("power")).toHaveAttribute("d", /M/);
  const path = await page.getByTestId("power").getAttribute("d");
  const heights = [...path.matchAll(/M\S+ ([\d.]+)V([\d.]+)h/g)].map(([, base, top]) => base - top);
  return heights.map((height) => height / Math.max(...heights));
}

async function answer(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("button", { name: "Check" }).click();
}

for (const seed of [1, 2, 77]) {
  test(`the key of double-and-add is read from the plotted trace alone, for seed ${seed}`, async ({ page }) => {
    await page.goto(`#/leakage?v=1&puzzle=double-and-add&seed=${seed}`);
    // After the set-up and the leading one, each doubling opens a bit, and an addition makes that bit a 1.
    const operations = (await plottedBars(page)).slice(2).map((height) => (height > 0.72 ? "A" : "D"));
    const key = `1${operations.join("").replaceAll("DA", "1").replaceAll("D", "0")}`;
    expect(await page.content()).not.toMatch(new RegExp(`${key}|k=0x|Key bit`));

    await answer(page, "101");
    await expect(page.getByRole("alert")).toHaveText("That has too few bits.");
    await expect(page.getByRole("status").last()).toContainText("Hint:");
    await answer(page, key);
    await expect(page.locator(".outcome")).toContainText(`Right. The key is 0b${key}`);
    await page.getByRole("link", { name: "Step through this run" }).click();
    await expect(page).toHaveURL(new RegExp(`k=0x${Number.parseInt(key, 2).toString(16)}&tab=power`));
  });
}

test("the ladder's puzzles can be solved, and the lab is accessible in both themes", async ({ page }) => {
  await page.goto("#/leakage?v=1&puzzle=time&seed=5");
  await answer(page, `${((await plottedBars(page)).length - 3) / 6 + 1} bits`);
  await expect(page.locator(".outcome")).toContainText("Right.");
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("radio", { name: "4. One register pair" }).check();
  await expect(page).toHaveURL(/puzzle=register-pair&seed=5/);
  const lastSteps = (await plottedBars(page)).slice(3).filter((_, i) => i % 6 === 5);
  await answer(page, `1 ${lastSteps.map((height) => Number(height === 0)).join(" ")}`);
  await expect(page.locator(".outcome")).toContainText("Right.");
  await expectAccessible(page);
});

test("the Power view follows its probe and its noise, and a link keeps them", async ({ ladder, page }) => {
  await ladder.open("curve=B-163&k=0x2d&tab=power&cycle=18");
  await expect(ladder.panel).toContainText("a model of power, not a measurement");
  const whole = await plottedBars(page);
  await page.getByRole("combobox", { name: "Probe" }).selectOption({ label: "X2, Z2 only" });
  await expect(page.getByTestId("toggles")).toContainText("Registers, below: 0.");
  await page.getByRole("slider", { name: "Noise" }).fill("50");
  await expect(page).toHaveURL(/probe=pair2&noise=50/);
  const noisy = await plottedBars(page);
  await page.reload();
  expect(await plottedBars(page)).toEqual(noisy);
  expect(noisy).not.toEqual(whole);
});

test("a phone shows every key bit of the register pair's trace without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/leakage?v=1&puzzle=register-pair&seed=4711");
  expect(await plottedBars(page)).toHaveLength(57);
  const trace = page.getByRole("region", { name: /^The trace of/ });
  expect(await trace.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
