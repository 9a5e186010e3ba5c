import { readFile } from "node:fs/promises";
import { expectFitsAPhone, pictureBytes } from "../support/screens.ts";
import { expect, expectAccessible, LONG_K, test } from "../support/site.ts";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const choose = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const selected = (page) => page.getByRole("treeitem", { selected: true });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

test("the outline is walked by keyboard, a node's method moves the costs, and Back and reload keep their meaning", async ({
  page,
}) => {
  await page.goto("#/multipliers?v=1&plan=karatsuba/41&tree=outline&bits=163");
  await expect(page.getByTestId("AND")).toHaveText("15,048");
  await page.getByRole("tree").focus();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(selected(page)).toContainText(/low: 41 bits, schoolbook.*1,681 AND, 1,600 XOR/);

  await choose(page, "Method of this node", "Refined Karatsuba");
  await expect(page.getByTestId("AND")).toHaveText("14,649");
  await expect(field(page, "Plan")).toHaveValue(/refined\/21/);
  await expect(page.getByRole("region", { name: "Cost" })).toContainText("which is the correct product");
  await page.reload();
  await expect(selected(page)).toContainText("low: 41 bits, refined");
  await page.goBack();
  await expect(page.getByTestId("AND")).toHaveText("15,048");

  await page.getByRole("tree").press("Home");
  await page.locator('[data-node="2"] .part').click();
  await expect(selected(page)).toContainText("high: 82 bits");
  await page.getByRole("tree").press("Home");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("treeitem")).toHaveText([/9 leaves, folded/]);
});

test("a tree of thousands of leaves zooms and pans, down to the gates of a node", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=karatsuba/3&bits=571");
  await page.getByRole("radio", { name: "Outline" }).check();
  await expect(page.getByRole("treeitem")).toHaveCount(13);
  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  await expect(page.locator('[data-node="111"]')).toBeInViewport();
  const box = await page.getByRole("tree").boundingBox();
  await page.mouse.move(box.x + 100, box.y + 20);
  await page.mouse.down();
  await page.mouse.move(box.x + 100, box.y + 290);
  await page.mouse.up();
  await expect(page.locator('[data-node="022"]')).toBeInViewport();

  for (let level = 0; level < 8; level++) await page.keyboard.press("ArrowRight");
  await expect(selected(page)).toContainText("low: 3 bits, schoolbook");
  await expect(selected(page)).toBeInViewport();
  await page.getByRole("region", { name: "Selected node" }).getByRole("radio", { name: "Gates" }).check();
  await expect(page.locator('[data-gate="and"]')).toHaveCount(9);
});

test("a product arrives from a ladder cycle, shows its strips and critical path, and there is a way back", async ({
  page,
  ladder,
}) => {
  await ladder.open(`curve=B-163&k=${LONG_K}&unit=multiplier&cycle=506`);
  await page.getByRole("link", { name: "Open this product" }).click();
  await expect(page.getByRole("region", { name: "Cost" })).toContainText("The gates give 0x61f01…ceec3");
  const node = page.getByRole("region", { name: "Selected node" });
  await button(page, "Previous signal").click();
  await expect(node).toContainText("leaves the two cross products");
  await node.getByRole("radio", { name: "Critical path" }).check();
  await expect(node).toContainText("one AND and 12 XORs");
  await page.getByRole("link", { name: "Ladder" }).click();
  await ladder.expectCycle(506);
});

test("bad input is named at its field, and a change of width carries the rest along", async ({ page }) => {
  await page.goto("#/multipliers");
  await button(page, "Kumari, 163 bits").click();
  await button(page, "Design settings").click();
  await field(page, "Reduce by").fill("x^163 + x + 1");
  await expect(field(page, "Reduce by")).toHaveAccessibleDescription(/is reducible/);
  await field(page, "Plan").fill("<i>raik");
  await expect(field(page, "Plan")).toHaveAccessibleDescription(/needs a method at character 1/);
  await expect(page.getByTestId("AND")).toHaveText("15,048");

  await field(page, "Plan").fill("karatsuba/30");
  await button(page, "Use the NIST polynomial").click();
  await field(page, "Width").fill("233");
  await field(page, "Width").press("Enter");
  await expect(field(page, "Reduce by")).toHaveValue("z^233 + z^74 + 1");
  await expect(selected(page)).toHaveAccessibleName(/whole: 233 bits/);

  await field(page, "Width").fill("8");
  await field(page, "Width").press("Enter");
  await expect(field(page, "Plan")).toHaveValue("karatsuba/2");
  await field(page, "Width").fill("163");
  await field(page, "Width").press("Enter");
  await expect(field(page, "a")).toHaveValue(/^0x\w{41}$/);
  await choose(page, "Clocking", "Bit- or digit-serial");
  await choose(page, "Clocking", "Combinational");
  await expect(field(page, "Plan")).toHaveValue("karatsuba/2");

  await page.goto("#/multipliers?v=1&plan=raik");
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("an iterative multiplier's accumulation table fills as it is stepped", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=schoolbook&poly=0x11b&a=0x57&b=0x83&bits=8");
  await choose(page, "Clocking", "Iterative Karatsuba");
  await choose(page, "Stages, segments or digit", "2 segments");
  const rows = page.getByRole("region", { name: "Accumulation" }).getByRole("row");
  await expect(rows).toHaveText([/Cycle/, /0x09/, "21●●·", "30, 1·●·"]);
  await button(page, "Next cycle").click();
  await button(page, "Next cycle").click();
  await expect(rows.last()).toContainText("0xc1");
  await expect(selected(page)).toHaveAccessibleName(/0x2 × 0xb/);
});

test("pinned multipliers are compared, with the papers laid over, and everything exports", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=karatsuba/41&bits=163");
  await button(page, "Pin to compare").click();
  await choose(page, "Method at every level", "Schoolbook");
  await expect(page.getByRole("table", { name: "comparison" }).getByRole("row")).toHaveText([
    /Plan/,
    /karatsuba\/41.*15,048/,
    /schoolbook.*26,569/,
  ]);
  await page.getByLabel("papers’ figures").check();
  await expect(page.getByRole("figure", { name: "Area and latency" })).toContainText(
    /Pareto front.*Kumari, schoolbook \(published\)/,
  );

  expect(`${await saved(page, "Save the comparison as CSV")}`).toMatch(
    /^Plan,Bits,AND \(counted\).*\nkaratsuba\/41,163,15048,15937,12,/,
  );
  expect(`${await pictureBytes(page, "area and latency", "SVG")}`).toMatch(
    /^<svg .*xmlns="http:\/\/www.w3.org\/2000\/svg".*stroke="rgb/,
  );
  expect((await pictureBytes(page, "tree", "PNG")).subarray(1, 4).toString()).toBe("PNG");
  expect(`${await saved(page, "Verilog")}`).toContain("module schoolbook_163");
  expect(`${await saved(page, "Testbench")}`).toContain("module testbench");

  await page.getByRole("tab", { name: "Assumptions" }).click();
  await page.getByLabel("Routing per LUT level, at most").fill("100");
  await expect(page.getByTestId("Latency")).toHaveText(/to \d{3} ns/);
  await page.getByRole("tab", { name: "Which leaf width?" }).click();
  await expect(page.getByRole("tabpanel")).toContainText(
    /Gates favour 6-bit leaves.*LUTs favour 11-bit leaves.*choose 41-bit leaves/,
  );
});

test("a search result opens as a tree, and a budget is ranked or missed", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=schoolbook&tab=search&bits=163");
  const fewest = page.getByRole("table", { name: "front" }).getByRole("row").last();
  await expect(fewest).toContainText("18,113");
  await fewest.getByRole("button").click();
  await expect(page.getByTestId("XOR depth")).toHaveText("18");

  await field(page, "Clock in MHz").fill("75");
  await button(page, "Rank").click();
  await expect(page.getByRole("table", { name: "ranking" }).getByRole("row").nth(1)).toContainText("iterative@2");
  await field(page, "LUT budget").fill("10");
  await button(page, "Rank").click();
  await expect(page.getByText("The nearest miss is bit-serial")).toBeVisible();
});

test("Yosys is fetched only on demand, can be cancelled, and synthesises the user's multiplier @slow", async ({
  page,
  context,
}) => {
  test.setTimeout(300_000);
  const fetched = [];
  context.on("request", (request) => /yosys-(worker|\w+\.bin)/.test(request.url()) && fetched.push(request.url()));
  await page.goto("#/multipliers?v=1&plan=pipeline@2(karatsuba/4)&poly=0x11b&bits=8");
  await expect(page.getByTestId("Cycles")).toHaveText("2");
  expect(fetched).toEqual([]);

  await button(page, "Synthesise").click();
  await expect(page.getByText(/Yosys pass.*… \d+ s of about/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("was cancelled")).toBeVisible();
  await button(page, "Synthesise").click();
  const flipFlops = await page.getByTestId("Flip-flops").innerText();
  await expect(page.getByText(/Synthesised: \d\d LUTs in \d levels/).locator("..")).toContainText(
    `${flipFlops} flip-flops, by Yosys 0.70`,
    { timeout: 240_000 },
  );
  expect(fetched.filter((url) => url.endsWith(".bin"))).toHaveLength(1);
});

test("the page fits a phone, and axe finds no violation", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/multipliers?v=1&plan=iterative@2(karatsuba/2)&pin=8~general&bits=8");
  await expect(page.getByRole("figure", { name: "Against leaf width" })).toContainText("RAIK");
  await page.getByRole("button", { name: /^Inputs/ }).click();
  await expect(field(page, "Plan")).toBeVisible();
  await expectFitsAPhone(page);
  await expectAccessible(page);
});
