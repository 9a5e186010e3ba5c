import { readFile } from "node:fs/promises";

import { expectFitsAPhone, expectReadableFromTheBack, PHONE, PROJECTOR } from "../support/screens.ts";
import { expect, expectAccessible, test } from "../support/site.ts";
import { slowIf } from "../support/tiers.ts";

const { rows } = JSON.parse(await readFile("content/synthesis/cores.json", "utf8"));
const lutsOf = (id, bits) => rows.find((row) => row.id === id && row.bits === bits).luts.toLocaleString("en-US");

const open = (page, fields) => page.goto(`#/compare?v=1&${fields}`);
const lane = (page, design) => page.locator(`[data-design="${design}"]`);
const cyclesOf = (page, design) => lane(page, design).locator('[data-measure="cycles"]');
const field = (page, name) => page.getByRole("textbox", { name });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const rowsOf = (page, table) => page.getByRole("table", { name: table }).locator("tbody tr");
const cellsOf = (page, table, row) => rowsOf(page, table).filter({ hasText: row }).getByRole("cell");
const SLOW = "without=iterative-ladder-4,iterative-ladder-8,double-add-projective,programmable-ladder";

async function expectUsable(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test("every binary design races on K-163, checked, with its area and its activity", async ({ page }) => {
  await page.goto("#/compare");
  await expect(page.getByRole("img", { name: "agrees" })).toHaveCount(9);
  await expect(cyclesOf(page, "parallel-ladder")).toHaveText("1,306");
  await expect(cyclesOf(page, "protected-ladder")).toHaveText("1,908");
  await expect(lane(page, "ram-ladder")).toContainText("LUT4s");
  await page.getByRole("radio", { name: "Xilinx" }).check();
  await expect(lane(page, "ram-ladder")).toContainText(`${lutsOf("ram-ladder", 163)} LUTs`);
  await expect(cellsOf(page, "where the cycles go", "Parallel")).toContainText(["966", "326", "14", "6"]);
  // Six products for each of 161 key bits, and ten to convert.
  await expect(cellsOf(page, "field operations", "Parallel").nth(1)).toHaveText("976");
  await expect(cellsOf(page, "how busy", "Parallel").nth(1)).toHaveText(((100 * 976) / 1306).toFixed(1));
  await expect(rowsOf(page, "toggles").last()).not.toContainText("–");
  await expectUsable(page);
});

test("a race is played, stopped, shared and followed to the Ladder", async ({ page, ladder }) => {
  await open(page, "curve=toy-k16&k=45&by=cycles&tab=race");
  await button(page, "Race").click();
  await expect(cyclesOf(page, "iterative-ladder-8")).toContainText("·");
  await button(page, "Pause").click();
  await page.getByRole("slider", { name: "Progress of the race" }).fill("20");
  await expect(page).toHaveURL(/at=20&/);
  await page.reload();
  await expect(cyclesOf(page, "parallel-ladder")).toContainText(/^\d+ · Key bit \d/);
  const cycle = Number.parseInt(await cyclesOf(page, "parallel-ladder").innerText(), 10);
  await lane(page, "parallel-ladder").getByRole("link").click();
  await ladder.expectCycle(cycle);
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await expect(page.getByRole("slider", { name: "Progress of the race" })).toHaveValue("20");
});

test("a bad key or link is refused and loses nothing, and a design that cannot run says why", async ({ page }) => {
  await open(page, "curve=toy-k16&k=45&tab=race");
  await expect(cyclesOf(page, "parallel-ladder")).toHaveText("76");
  await field(page, "Key k").fill("0x10000");
  await expect(page.getByRole("alert")).toContainText("too wide");
  await expect(cyclesOf(page, "parallel-ladder")).toHaveText("76");
  await field(page, "Key k").fill("0b101 1010");
  await expect(cyclesOf(page, "parallel-ladder")).toHaveText("82");
  await expect(field(page, "Key k")).toHaveValue("0b101 1010");

  await page.getByRole("checkbox", { name: "Constant time" }).check();
  await expect(lane(page, "double-add-mixed")).toContainText("Cannot run this");
  await page.getByRole("checkbox", { name: "Parallel" }).uncheck();
  await expect(lane(page, "parallel-ladder")).toHaveCount(0);

  await open(page, "curve=<b>K</b>&tab=race");
  await expect(page.getByRole("alert")).toContainText("cannot be opened. No design runs on a curve “<b>K</b>”");
  await expect(field(page, "Key k")).toHaveValue("0b101 1010");
});

test("a module that does not arrive stops its own design only", async ({ page, context }) => {
  await context.route(/ram_ladder.*wasm/, (route) => route.fulfill({ status: 503 }));
  await open(page, "curve=toy-k16&k=45&tab=race");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByRole("img", { name: "agrees" })).toHaveCount(7);
  await expect(button(page, "Race")).toBeEnabled();
});

test("a design that is still being simulated is named", async ({ page, context }) => {
  const held = new Promise((resolve) => context.route(/ram_ladder.*wasm/, resolve));
  await open(page, "curve=toy-k16&k=45&tab=area");
  await expect(page.getByRole("tabpanel").getByRole("status")).toContainText("Simulating RAM ladder, and then 6 more");
  await (await held).continue();
  await expect(page.getByRole("tabpanel").getByRole("status")).toBeEmpty();
});

test("times follow the assumed delays, and the table is saved", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, `k=45&${SLOW}&routingLeast=0.7&tab=area`);
  await field(page, "at most").fill("0,7 ns");
  const { path } = rows.find(({ id, bits }) => id === "parallel-ladder" && bits === 163);
  const mhz = Number((1000 / (0.5 + path.lutLevels + path.fixedNs)).toPrecision(3));
  await expect(
    rowsOf(page, "area and time")
      .first()
      .getByRole("cell", { name: `${mhz}`, exact: true }),
  ).toBeVisible();
  await expect(page.getByRole("figure", { name: "Throughput per area" }).locator(".series")).toHaveCount(5);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("CSV").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/LUTs \(synthesised\).*Cycles \(simulated\)/);
  await expectUsable(page);
});

test("a multiplier is carried over from the workbench", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=karatsuba/41&bits=163");
  await page.locator('main a[href*="tab=multiplier"]').click();
  const swapped = rowsOf(page, "with your multiplier").nth(1);
  await expect(swapped).toContainText(RegExp(`≈ ${lutsOf("parallel-ladder", 163)}.*≈ 1,306.*× 1.00`));
  await field(page, "Your multiplier").fill("iterative@2(karatsuba/11)");
  await expect(swapped).toContainText("≈ 3,258");
  await expect(page.getByText("with registers cannot replace them")).toBeVisible();
  await field(page, "Your multiplier").fill("karatsuba(");
  await expect(page.getByRole("alert")).toContainText("a method");
  await expect(swapped).toContainText("≈ 3,258");
  await expectUsable(page);
});

test("on a phone, the prime multipliers stand beside the binary ones", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "tab=fields");
  await expect(rowsOf(page, "prime multipliers").nth(2)).toContainText(
    RegExp(`msb256${lutsOf("interleaved-msb", 256)}.*257`),
  );
  await expect(rowsOf(page, "binary multipliers").first()).toContainText("bit-serial");
  await expectUsable(page);
});

test("a paper's figures stand beside ours, and a marked cell leads to its correction", async ({ page }) => {
  await open(page, "tab=papers");
  await expect(rowsOf(page, "with a key of 163 bits")).toContainText(
    `1,2981,31214,195${lutsOf("parallel-ladder", 163)}`,
  );
  await expect(rowsOf(page, "Table 5")).toHaveCount(4);
  await button(page, "See correction 4").click();
  await expect(page.locator("li:focus")).toContainText(/Table 5.*1,298 cycles/);

  await page.getByRole("radio", { name: "Rashid" }).check();
  await expect(rowsOf(page, "with a key of 232 bits")).toContainText("7,2087,208");
  await page.getByRole("radio", { name: "Peter" }).check();
  await expect(page.getByText("9,251 and 26,999 cannot be 233-bit runs")).toBeVisible();
  await expectUsable(page);
});

const papers = ["kumari", "rashid", "peter", "shylashree", "islam"].map((paper) => `paper=${paper}&tab=papers`);
for (const tab of ["tab=race", "tab=area", "tab=multiplier", "tab=fields", ...papers]) {
  test(`${tab} fits a phone, and each of its slides a projector${slowIf(tab !== "tab=area")}`, async ({ page }) => {
    const settled = () => expect(page.getByText(/^Simulating|^…$/)).toHaveCount(0);
    await page.setViewportSize(PHONE);
    await open(page, tab);
    await expect(page.getByRole("table").first()).toBeVisible();
    await settled();
    await expectFitsAPhone(page);

    await page.setViewportSize(PROJECTOR);
    await button(page, "Present").click();
    const place = page.getByTestId("total");
    const count = Number((await place.textContent()).split(" of ")[1]);
    expect(count).toBeGreaterThan(1);
    for (let slide = 1; slide <= count; slide++) {
      await expect(place).toHaveText(`${slide} of ${count}`);
      await settled();
      await expectReadableFromTheBack(page);
      await page.keyboard.press("PageDown");
    }
    await page.goBack();
    await expect(page.getByRole("tabpanel")).toBeVisible();
  });
}

test("a clicker runs a presented race from finish to finish, and a reload keeps it", async ({ page }) => {
  await open(page, "curve=toy-k16&k=45&by=cycles&at=0&present=1&tab=race");
  await expect(page.getByTestId("given")).toHaveText("toy-k16, k = 45, P = G, Xilinx 7-series");
  await expect(button(page, "Race")).toBeEnabled();
  const placed = page.locator('[data-placed="true"]');
  await expect(placed).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(placed).toHaveText(["1", "1"]);
  await expect(page).not.toHaveURL(/at=0&/);
  await page.reload();
  await expect(placed).toHaveText(["1", "1"]);
  await expectAccessible(page);
  await button(page, "Leave").click();
  await expect(field(page, "Key k")).toBeVisible();
});

test("on a phone the chart comes first, the inputs unfold, and a wide table says that it scrolls", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "curve=toy-k16&k=45&tab=area");
  await expect(page.getByRole("figure", { name: "Area and time" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Scroll sideways")).toBeVisible();
  await expect(field(page, "Key k")).toBeHidden();
  await page.getByRole("button", { name: "Inputs toy-k16, k = 45" }).click();
  await field(page, "Key k").fill("46");
  await expect(page.getByRole("button", { name: "Inputs toy-k16, k = 46" })).toBeVisible();
  await expectFitsAPhone(page);
});
