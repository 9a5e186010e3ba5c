// The Multipliers and Compare pages lose no work, and never pass off an old result as the present one.
import { readFile } from "node:fs/promises";
import { expect, test } from "../support/site.ts";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const open = (page, fields) => page.goto(`#/multipliers?v=1&${fields}`);
const unpinButtons = (page) => page.getByRole("button", { name: /^Unpin/ });
const storedPins = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("ladderscope.v1.pins")));

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

/** Lets an address that lags catch up first. */
async function reloadAt(page, address) {
  await expect(page).toHaveURL(address);
  await page.reload();
}

test("the links between the workbench and Compare keep what the other page held, across reloads", async ({ page }) => {
  await page.goto("#/compare?v=1&curve=toy-k16&k=0x2d&without=ram-ladder&register=0.9&tab=papers");
  await expect(page.getByRole("tabpanel")).toBeVisible();
  await open(page, "plan=raik/4&a=0x57&b=0x83&pin=16~general&xor=3&bits=16");
  await page.reload();
  await field(page, "Plan").fill("refined/4");
  await page.getByRole("link", { name: /on the Compare page/ }).click();
  await reloadAt(page, /toy-k16&k=0x2d&without=ram-ladder&plan=refined\/4&register=0.9&tab=multiplier/);

  await field(page, "Your multiplier").fill("karatsuba/8");
  await page.getByRole("link", { name: "Open in Multipliers" }).click();
  await expect(page).toHaveURL(/plan=karatsuba\/8.*a=0x57&b=0x83&pin=16~general&register=0.9&xor=3&bits=16/);
});

test("the search, the charts' settings and the table's cycle outlast a pin and a reload", async ({ page }) => {
  await open(page, "plan=iterative@2(schoolbook)&tab=search&bits=8");
  await button(page, "Next cycle").click();
  await field(page, "LUT budget").fill("300");
  await field(page, "Clock in MHz").fill("");
  await button(page, "Rank").click();
  await button(page, "Pin to compare").click();
  await page.getByRole("radio", { name: "XOR depth" }).check();
  await page.getByLabel("papers’ figures").check();
  await reloadAt(page, /papers=1/);

  await expect(button(page, "Next cycle")).toHaveText("Cycle 2 of 3");
  await expect(page.getByRole("radio", { name: "XOR depth" })).toBeChecked();
  await expect(page.getByLabel("papers’ figures")).toBeChecked();
  await page.getByRole("tab", { name: "Search" }).click();
  await expect(field(page, "LUT budget")).toHaveValue("300");
  await expect(field(page, "Clock in MHz")).toHaveValue("");
  await expect(page.getByRole("table", { name: "ranking" })).toBeVisible();
});

test("pins merge between tabs, and a link's pins never replace them", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "plan=general&bits=8");
  await open(page, "plan=raik/2&bits=8");
  await button(page, "Pin to compare").click();
  await expect(unpinButtons(other)).toHaveCount(1);
  await button(other, "Pin to compare").click();
  await expect(unpinButtons(page)).toHaveCount(2);
  await other.close();

  await open(page, "plan=schoolbook&pin=8~general&pin=8~bit-serial&pin=4~general&bits=8");
  await expect(unpinButtons(page)).toHaveCount(3);
  await button(page, "Unpin general, 8 bits").click();
  expect(await storedPins(page)).toEqual(["8~raik/2", "8~general"]);
  await button(page, "Show my own pins").click();
  await button(page, "Unpin raik/2, 8 bits").click();
  expect(await storedPins(page)).toEqual(["8~general"]);

  for (const address of ["#/multipliers?v=1&plan=peel&bits=4", "#/multipliers"]) {
    await page.goto(address);
    await page.reload();
    await expect(unpinButtons(page)).toHaveAccessibleName("Unpin general, 8 bits");
  }
});

test("a click straight after typing acts on what was typed", async ({ page }) => {
  await open(page, "plan=schoolbook&bits=8");
  await field(page, "Plan").fill("refined/4");
  expect(await saved(page, "Verilog")).toContain("module refined_8");
  await field(page, "Plan").fill("bit-serial");
  expect(await saved(page, "Testbench")).toContain("start");
  await field(page, "Plan").fill("general");
  await button(page, "Pin to compare").click();
  expect(await storedPins(page)).toEqual(["8~general"]);

  await page.getByRole("link", { name: "Prime field" }).click();
  await field(page, "Y").fill("3");
  await page.getByRole("link", { name: "Binary field" }).click();
  await page.getByRole("link", { name: "Prime field" }).click();
  await expect(page.getByTestId("outcome")).toContainText("The RTL gives 149,");
});

test("while a field is refused, the figures say whose they are, and nothing can be taken away", async ({ page }) => {
  const exports = ["Verilog", "Testbench", "Pin to compare", "Synthesise", "Save the comparison as CSV"];
  await open(page, "plan=karatsuba/4&poly=0x11d&a=0xf7&bits=8");
  await enter(page, "Width", "5");
  await expect(page.getByRole("region", { name: "Cost" })).toContainText("last valid design");
  await expect(page.locator(".cost-figures")).toHaveCSS("opacity", "0.45");
  for (const name of exports) await expect(button(page, name)).toBeDisabled();
  await expect(field(page, "a")).toHaveAccessibleDescription("will be fitted to the new width");
  await enter(page, "Width", "8");
  for (const name of exports) await expect(button(page, name)).toBeEnabled();
  await expect(field(page, "a")).toHaveValue("0xf7");

  await open(page, "field=prime&design=interleaved-msb&x=2&y=3&tab=source&curve=toy-p251");
  await enter(page, "X", "p");
  await expect(page.getByTestId("sentence")).toContainText("last valid inputs");
  await expect(button(page, "Verilog")).toBeDisabled();
});

/** Answers in Comlink's protocol. Its count of LUTs says whether it was given the refined plan. */
const MOCK_YOSYS = `onmessage = ({ data: { id, path, argumentList } }) => {
  if (path[0] !== "synthesise") return postMessage({ id, type: "RAW", value: 1 });
  console.log("synthesising");
  const luts = argumentList[1].value.includes("refined") ? 2 : 1;
  const value = { luts, lutLevels: 1, flipFlops: 0 };
  if (luts === 2) postMessage({ id, type: "RAW", value });
};`;

test("a very quick Cancel leaves no Yosys running, and spares the next job", async ({ page, context }) => {
  await context.route(/yosys-worker/, (route) => route.fulfill({ contentType: "text/javascript", body: MOCK_YOSYS }));
  const held = new Promise((resolve) => context.route(/bench-worker/, resolve, { times: 1 }));
  const running = () => page.workers().filter((worker) => worker.url().includes("yosys")).length;
  await open(page, "plan=schoolbook&tab=assumptions&bits=8");
  // The Verilog cannot be written yet, so this job is cancelled before Yosys has it.
  await button(page, "Synthesise").click();
  await button(page, "Cancel").click();
  await (await held).continue();
  await expect(page.getByTestId("AND")).toHaveText("64");
  expect(running()).toBe(0);

  const begun = page.waitForEvent("console", (message) => message.text() === "synthesising");
  await button(page, "Synthesise").click();
  await begun;
  expect(running()).toBe(1);
  await button(page, "Cancel").click();
  await expect.poll(running).toBe(0);
  await field(page, "Plan").fill("refined/4");
  await button(page, "Synthesise").click();
  await expect(page.getByText("Synthesised: 2 LUTs")).toBeVisible();
});

test("a plan comes back as it was, by way of any other clocking", async ({ page }) => {
  await open(page, "plan=schoolbook&tab=assumptions&bits=32");
  for (const plan of ["karatsuba/16", "refined(raik/4,schoolbook,general)"]) {
    await enter(page, "Plan", plan);
    for (const way of [["Iterative Karatsuba"], ["Iterative Karatsuba", "Bit- or digit-serial", "Pipelined"]]) {
      for (const clocking of [...way, "Combinational"]) await choose(page, "Clocking", clocking);
      await expect(field(page, "Plan")).toHaveValue(plan);
    }
  }
});

test("no table is saved while its rows are missing or out of date", async ({ page, context }) => {
  const module = new Promise((resolve) => context.route(/ram_ladder.*wasm/, resolve, { times: 1 }));
  const csv = page.getByRole("button", { name: /as CSV$/ });
  await page.goto("#/compare?v=1&curve=toy-k16&k=45&tab=area");
  const route = await module;
  await expect(csv).toBeDisabled();
  await route.continue();
  await expect(csv).toBeEnabled();
  await enter(page, "Key k", "0x10000");
  await expect(page.getByText("for the last valid inputs")).toBeVisible();
  await expect(csv).toBeHidden();

  await open(page, "plan=schoolbook&bits=8");
  await expect(csv).toBeEnabled();
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await enter(page, "Plan", "general");
  await expect(page.getByRole("table", { name: "comparison" })).toContainText("schoolbook");
  await expect(csv).toBeDisabled();
});

test("a click lands even if the text that it hands over moves the button", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=karatsuba/41&bits=163");
  const plan = page.getByRole("textbox", { name: "Plan" });
  await plan.fill("karatsu");
  await expect(page.getByRole("alert").first()).toBeVisible();
  await page.getByRole("button", { name: "Use the NIST polynomial" }).hover();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await plan.fill("karatsuba/21");
  await page.mouse.down();
  await page.mouse.up();
  await page.clock.resume();
  await expect(page).toHaveURL(/plan=karatsuba\/21&poly=0x8/);
});
