// The main flows in Firefox, over WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { startServer } from "../support/commands.ts";
import { changed, modelAnswer } from "../support/verilog-answers.ts";

let server = null;
let browser = null;
let page = null;
const errors = [];

beforeAll(async () => {
  server = await startServer();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.LADDERSCOPE_FIREFOX ?? "/usr/bin/firefox-esr",
    timeout: 120_000,
  });
  page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.url);
}, 300_000);

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.stop();
});

const textOf = (selector) =>
  page.evaluate((query) => [...document.querySelectorAll(query)].map((each) => each.textContent).join(" "), selector);
const expectText = (selector, text) => expect.poll(() => textOf(selector), { timeout: 60_000 }).toMatch(text);
const open = (hash) => page.evaluate((wanted) => location.assign(wanted), hash);
const press = (label) => page.click(`[aria-label="${label}"]`);

test("the home figure hops", () => expectText("[data-testid=caption]", /^Bit 5 of k is 1/));

test("a first visit steps by button and by key, and opens the multiplier", async () => {
  await open("#/ladder");
  await expectText(".sentence", "has loaded");
  await press("Next key bit");
  await page.keyboard.press("ArrowRight");
  await expectText(".sentence", "step 1 of 6");
  await press("Open the multiplier");
  await expectText(".inspector", "9 of 9 leaves probed in the RTL agree");
  await page.keyboard.press("Escape");
});

test.each(designs)("$id runs and agrees", async (design) => {
  const { name } = curvesOf(design).find(({ field }) => field.bits > 16);
  await open(`#/ladder?v=1&design=${design.id}&curve=${name}&k=0x2d&cycle=0`);
  await expectText("#picker", `${design.title} on ${name}`);
  await expect.poll(() => page.$(".busy"), { timeout: 60_000 }).toBeNull();
  await expectText(".checks", /RTL equals model.*Points are right.*Result is right/);
  expect(await textOf("[role=alert]")).toBe("");
});

test("the waveform, the power trace and Present mode follow the position", async () => {
  const position = "#/ladder?v=1&design=parallel-ladder&curve=B-163&k=0x2d";
  await open(`${position}&tab=waveform&cycle=18`);
  await expectText(".traces", "Step3");
  await open(`${position}&present=datapath,power&cycle=18`);
  await expectText("[data-testid=toggles]", /Registers \(lower part\): \d/);
  await page.keyboard.press("PageDown");
  await expectText(".sentence", "step 4 of 6");
});

test.each([
  ["curves", /The slope of the chord/],
  ["multipliers", /AND.*XOR/],
  ["compare", /RAM ladder.*\d,\d{3}/],
  ["lessons", /How hardware computes/],
  ["leakage", /Bits that toggle in each cycle/],
])("the page %s opens", async (route, text) => {
  await open(`#/${route}`);
  await expectText("main", text);
  expect(await textOf("[role=alert]")).toBe("");
});

test("a multiplier is written, mended twice, and stepped on B-163", async () => {
  const click = (text) => page.locator(`::-p-xpath(//*[self::a or self::button][normalize-space()="${text}"])`).click();
  async function check(text, outcome) {
    await page.locator(".code-editor >>> .cm-content").click();
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.evaluate((pasted) => document.execCommand("insertText", false, pasted), text);
    await click("Check");
    await page.waitForSelector(`.exercise-verdict[data-outcome="${outcome}"][data-stale=false]`, { timeout: 240_000 });
  }

  await open("#/verilog?v=1&exercise=any-m");
  const unreduced = changed("any-m", " ^ (Tail & {M{product_o[M-1]}})", "");
  await check(unreduced.replace("product_o = '0;", "product_o = '0"), "does not compile");
  await expectText("[aria-label='Errors and warnings']", /line \d+: .*;/);
  await check(unreduced.replace("i--", "i = i"), "does not compile");
  await expectText("[aria-label='Errors and warnings']", /does not end/);
  await check(unreduced, "wrong");
  await expectText("main table", /It gave.*0b0000.*Wanted.*0b0011/);
  await check(modelAnswer("any-m"), "passed");

  await click("Run it in the accelerator");
  await expectText("#picker", "B-163");
  await expect.poll(() => page.$$eval(".checks [aria-label=agrees]", (all) => all.length), { timeout: 60_000 }).toBe(3);
  expect(page.url()).toContain("&rtl=");
  for (let cycle = 1; cycle <= 4; cycle++) await press("Next cycle");
  await expectText(".sentence", "step 1 of 6");
  expect(await textOf("[role=alert]")).toBe("");
});

// The module was compiled in the worker that Cancel ends.
test("Yosys synthesises after a cancelled job", async () => {
  await page.goto("about:blank");
  await page.goto(`${server.url}#/multipliers?v=1&plan=schoolbook&bits=4`);
  await page.locator(".synthesis button:enabled").click();
  await expectText(".synthesis", "Yosys pass");
  await page.click(".synthesis button");
  await expectText(".synthesis", "was cancelled");
  await page.click(".synthesis button");
  await expect.poll(() => textOf(".synthesis"), { timeout: 240_000 }).toMatch(/Synthesised: \d+ LUTs/);
});

test("the licences are shown, and not downloaded", async () => {
  await page.goto(`${server.url}licenses.md`);
  await expectText("pre", "Marcelina Kościelnicka");
});
