// The Ladder page on a laptop, a projector, a phone and in a frame.

import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { stageViews } from "../../web/src/formats/links/position.ts";
import { namedCurves } from "../../web/src/math/named-curves.ts";
import { expectFitsAPhone, expectReadableFromTheBack, PHONE, PROJECTOR } from "../support/screens.ts";
import { expect, expectAccessible, test } from "../support/site.ts";
import { slowIf } from "../support/tiers.ts";

const TABS = [
  "Ladder",
  "Registers",
  "Schedule",
  "Waveform",
  "Curve",
  "Algorithm",
  "RTL source",
  "Power",
  "Cycle count",
];
const loaded = (page) => expect(page.getByText(/^(Loading|Finding)/)).toHaveCount(0);

test("any view stands beside the datapath without scrolling it away, or goes below", async ({ page, ladder }) => {
  await ladder.open("curve=toy-4&k=9&cycle=12");
  for (const tab of TABS) {
    await ladder.tab(tab);
    await loaded(page);
    await expect(ladder.panel).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".datapath")).toBeInViewport({ ratio: 1 });
    await expect(ladder.registers).toBeVisible();
  }
  await ladder.tab("Waveform");
  await ladder.button("Show this view at full width, below").click();
  const below = page.getByRole("region", { name: "Waveform view" });
  await expect(below).toBeInViewport({ ratio: 0.9 });
  await expect(page).toHaveURL(/tab=waveform&place=below/);
  await page.reload();
  await below.getByRole("button", { name: "Move beside the datapath" }).click();
  await expect(ladder.panel.getByTestId("traces")).toBeVisible();
});

test("the ladder's rungs lead to their cycles, and a unit shows its operands", async ({ page, ladder }) => {
  await ladder.open();
  await page.getByRole("button", { name: "Go to cycle 15, which reaches 4P and 5P" }).click();
  await ladder.expectCycle(15);
  await expect(page.locator('.rung[data-state="passed"] .multiple')).toHaveText(["P", "2P", "2P", "3P", "4P", "5P"]);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("button", { name: "Open the multiplier" })).toContainText("0xa × 0x4 = 0xe");
});

test("the model's column shows when it is asked for, or when the two differ", async ({ page, ladder }) => {
  const column = ladder.registers.getByRole("columnheader", { name: "Model" });
  await ladder.open("curve=toy-4&k=9&cycle=12");
  await expect(ladder.register("X1")).toBeVisible();
  await expect(column).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Model" }).check();
  await expect(page).toHaveURL(/model=1/);
  await expect(column).toBeVisible();
  await ladder.open("curve=toy-4&k=9&flip=T2:0@17&cycle=12");
  await expect(page.getByRole("checkbox", { name: "Model" })).toBeDisabled();
  await expect(column).toBeVisible();
});

test("the picker lists every design and curve, and P-256 brings its design along", async ({ page, ladder }) => {
  await ladder.open();
  await ladder.picker.click();
  await expect(page.getByRole("dialog").getByRole("radio")).toHaveCount(designs.length + namedCurves.length);
  await expect(page.getByRole("radio", { name: /^Programmable/ })).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole("radio", { name: /^P-256/ }).check();
  await expect(page).toHaveURL(/design=prime-ladder-msb&curve=P-256&k=0x9&/);
  await ladder.button("Done").click();
  await expect(ladder.picker).toBeFocused();
});

const distinct = designs.filter((design) => design === designs.findLast(({ rtlTop }) => rtlTop === design.rtlTop));

for (const design of distinct) {
  const slow = slowIf(design !== designs[0]);
  const curves = curvesOf(design);
  const toy = curves[0].name;
  const real = curves.find(({ field }) => field.bits > 16).name;
  const open = (page, curve, fields) => page.goto(`#/ladder?v=1&design=${design.id}&curve=${curve}&k=0xb&${fields}`);

  test(`every view of ${design.id} can be read from the back${slow}`, async ({ page }) => {
    await page.setViewportSize(PROJECTOR);
    for (const curve of slow ? [toy, real] : [toy]) {
      for (const view of stageViews.filter((id) => id !== "lab" || design.id === "programmable-ladder")) {
        await open(page, curve, `present=${view}&cycle=${design.field === "prime" ? 300 : 6}`);
        await expect(page.locator(`.staged[data-view="${view}"]`)).toBeVisible();
        await expect(page.getByRole("heading", { name: curve })).toBeVisible();
        await loaded(page);
        await expect(page.getByTestId("given")).toHaveText(
          design.form ? /^k = (11, .*u = 3|0b00.*P = G)/ : /^k = (11|0xb).*P = ./,
        );
        await test.step(`${view} on ${curve}`, () => expectReadableFromTheBack(page));
      }
    }
  });

  test(`on a phone, ${design.id} starts with its sentence and a legible datapath${slow}`, async ({ page, ladder }) => {
    await page.setViewportSize(PHONE);
    await open(page, toy, "cycle=6");
    await ladder.expectCycle(6);
    const drawing = await page.locator(".drawing").boundingBox();
    const controls = await page.getByRole("region", { name: "Stepping" }).boundingBox();
    expect(drawing.y).toBeLessThan(320);
    expect(drawing.y + drawing.height).toBeLessThan(PHONE.height + 20);
    expect(controls.height).toBeLessThan(PHONE.height / 10);
    const sizes = await page
      .locator(".drawing text:not(.was)")
      .evaluateAll((all) =>
        all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
      );
    expect(Math.min(...sizes)).toBeGreaterThan(12.5);

    for (const name of ["Menu", "More controls"]) await ladder.button(name).click();
    await page.getByRole("button", { name: /^Inputs k = 11 on/ }).click();
    for (const tab of TABS) {
      await ladder.tab(tab);
      await loaded(page);
      await test.step(tab, () => expectFitsAPhone(page));
    }
  });
}

test("on a phone, Positions stay in their popover, and the notice of a long run covers nothing", async ({
  page,
  ladder,
}) => {
  await page.setViewportSize(PHONE);
  await ladder.open("curve=toy-4&k=9&present=datapath&cycle=5");
  await page.getByRole("button", { name: /^Positions/ }).click();
  await ladder.button("Add this position").click();
  await expect(ladder.button("Remove position 1")).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await page.goto(`#/ladder?v=1&design=prime-ladder-msb&curve=P-521&k=0x1${"b3".repeat(65)}&cycle=0`);
  const notice = await page.getByTestId("growing").boundingBox();
  const datapath = await page.locator(".datapath").boundingBox();
  expect(notice.y).toBeGreaterThanOrEqual(datapath.y + datapath.height);
});

test("the height that Share gives an embed shows the whole datapath", async ({ page, ladder }) => {
  await ladder.open();
  await ladder.button("Share").click();
  await page.getByRole("radio", { name: "Embed" }).check();
  const height = Number(/height="(\d+)"/.exec(await page.locator(".full-value").textContent())[1]);
  await page.goto("?embed#/ladder?v=1&design=parallel-ladder&curve=toy-4&k=9&cycle=5");
  for (const width of [360, 600, 720, 1000, 1140, 1400, 1900]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".datapath"), `${width} px`).toBeInViewport({ ratio: 1 });
  }
});
