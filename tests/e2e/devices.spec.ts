import { readFile } from "node:fs/promises";
import { expectFitsAPhone, PHONE } from "../support/screens.ts";
import { expect, expectAccessible, test } from "../support/site.ts";

const rowsOf = async (file) => JSON.parse(await readFile(`content/${file}.json`, "utf8")).rows;
const routed = [...(await rowsOf("routing/cores")), ...(await rowsOf("routing/multipliers"))];
const row = (name) => routed.find((each) => each.name === name);
const xilinx = (await rowsOf("synthesis/cores")).find(({ id, bits }) => id === "ram-ladder" && bits === 163);
const text = (figure) => figure.toLocaleString("en-US");
const rounded = (figure) => text(Number(figure.toPrecision(3)));

const FEW =
  "without=iterative-ladder-2,iterative-ladder-4,iterative-ladder-8,double-add-projective,programmable-ladder";
const device = (page, name) => page.getByRole("radio", { name }).first();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByRole("dialog").getByRole("textbox", { name });

test("Compare gives one routed figure on the ECP5, a range on Xilinx, and says what does not fit", async ({ page }) => {
  await page.goto(`#/compare?v=1&k=45&${FEW}&device=ecp5-85&tab=area`);
  const line = (name) => page.getByRole("table", { name: "area and time" }).getByRole("row", { name });
  const { luts, periodNs } = row("ram-ladder-163");
  await expect(line("RAM ladder").getByRole("cell")).toContainText([text(luts), rounded(1000 / periodNs)]);
  await expect(line("mixed")).toContainText("Does not fit");
  await expect(page.getByText(/does not fit: it needs [\d,]+ LUT4s, and the device has 83,640/)).toBeVisible();
  await expect(page.getByText(/^Best area × time on K-163/)).toBeVisible();
  const areaTime = async (name) => Number((await line(name).getByRole("cell").nth(-2).innerText()).replace(",", ""));
  const best = (await areaTime("RAM ladder")) < (await areaTime("Parallel ladder")) ? "RAM ladder" : "Parallel ladder";
  await expect(page.getByText(`Best area × time on K-163: ${best}.`)).toBeVisible();
  await expect(page.getByRole("region", { name: "Assumed delays" })).toHaveCount(0);
  await expectAccessible(page);

  await device(page, "Xilinx").check();
  await expect(page).not.toHaveURL(/device/);
  await page.reload();
  await expect(line("RAM ladder").getByRole("cell")).toContainText([text(xilinx.luts), / to /]);
  await expect(page.getByRole("main")).not.toContainText("LUT4");
});

test("a die is fetched when it is shown, and names its path", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".json") && fetched.push(request.url()));
  await page.goto("#/compare?v=1&curve=K-163&tab=papers");
  await page.getByRole("tab", { name: "On the chip" }).click();
  const path = page.getByRole("table", { name: "The critical path" });
  await expect(path).toContainText(`In all, ${row("parallel-ladder-163").periodNs.toFixed(2)} ns`);
  await expect(path).toContainText(/Multiplier: \d+ LUT/);
  expect(fetched).toEqual([expect.stringContaining("parallel-ladder-163")]);
  await page.getByRole("button", { name: /^Inverter/ }).click();
  await expect(page.locator('.die-map [data-faded="false"]')).toHaveAttribute("data-unit", "inverter");
  await expectAccessible(page);

  await page.getByLabel("Design", { exact: true }).selectOption("double-add-mixed");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("does not fit");
  await page.route("**/*.json", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Design", { exact: true }).selectOption("ram-ladder");
  await expect(page.getByRole("alert")).toContainText("The picture of the chip could not be loaded");
  await page.getByRole("alert").getByRole("button").click();
  await expect(path).toContainText("RAM");
  await page.setViewportSize(PHONE);
  await expectFitsAPhone(page);
});

test("the workbench opens on the ECP5, and shows a routed design's own figures", async ({ page }) => {
  await page.goto("#/multipliers");
  const cost = page.getByRole("region", { name: "Cost" });
  await expect(cost).toContainText("Estimated for the Lattice ECP5");
  await expect(cost).toContainText(/period is off by [\d.]+% at the median/);
  await expect(page.getByTestId("Clock period")).toHaveText(/^[\d.]+ ns$/);

  await page.getByRole("tab", { name: "On the chip" }).click();
  await page.getByLabel("Routed on the Lattice ECP5").selectOption("karatsuba-3-82");
  const { luts, periodNs } = row("karatsuba-3-82");
  await expect(cost).toContainText("Routed on the Lattice ECP5");
  await expect(page.getByTestId("LUT4s")).toHaveText(text(luts));
  await expect(page.getByTestId("Clock period")).toHaveText(`${rounded(periodNs)} ns`);
  await expect(page.getByRole("region", { name: "On the chip" })).toContainText("With 4 seeds");
  await page.goBack();
  await expect(page.getByText("The design above has not been placed and routed")).toBeVisible();

  await device(page, "Xilinx").check();
  await expect(page.getByTestId("Clock period")).toContainText(" to ");
  await cost.getByRole("link", { name: "See its cost in a core" }).click();
  await expect(device(page, "Xilinx")).toBeChecked();
});

test("a vendor's result is checked, drawn as the user's, kept for another tab, and removed", async ({
  page,
  context,
}) => {
  await page.goto("#/compare?v=1&curve=toy-8&k=45&device=ecp5-85&tab=area");
  await button(page, "Add your own result").click();
  await field(page, "Device and tool").fill("<b>Artix</b>-7");
  await field(page, "LUTs").fill("1,200");
  await field(page, "Clock").fill("250");
  await button(page, "Add to the chart").click();
  await expect(page.getByRole("alert")).toContainText("with its unit");
  await field(page, "Clock").fill("250 MHz");
  await button(page, "Add to the chart").dblclick();

  const title = "Yours: Parallel ladder, on <b>Artix</b>-7";
  const cycles = Number(await page.getByRole("row", { name: "Parallel ladder" }).getByRole("cell").nth(-5).innerText());
  const point = page.getByRole("figure", { name: "Area and time" }).locator("title", { hasText: title });
  await expect(point).toHaveText(`${title}: 1,200, ${text(cycles * 0.004)}`);

  const fillOf = (marker) => marker.evaluate((title) => getComputedStyle(title.parentElement).fill);
  const builtIn = page.getByRole("figure", { name: "Area and time" }).locator("title", { hasText: "Programmable" });
  expect(await fillOf(point)).not.toBe(await fillOf(builtIn));

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: `Remove ${title}` }).click();
  await expect(point).toHaveCount(0);
});

test("Yosys in the browser maps a multiplier to the ECP5 much as the committed run did @slow", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=schoolbook&device=ecp5-85&bits=21");
  await button(page, "Synthesise").click();
  const result = page.getByText(/^Synthesised: \d+ LUT4s in \d+ levels/);
  await expect(result).toBeVisible({ timeout: 120_000 });
  const [luts, levels] = (await result.innerText()).match(/\b\d+\b/g).map(Number);
  expect(Math.abs(luts / row("schoolbook-21").luts - 1)).toBeLessThan(0.1);
  expect(Math.abs(levels - row("schoolbook-21").lutLevels)).toBeLessThanOrEqual(1);
});
