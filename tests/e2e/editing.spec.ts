import { readFile } from "node:fs/promises";
import { linkToRun } from "../../web/src/formats/links/ladder.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { uniformAt } from "../../web/src/math/seeded.ts";
import { EditorPage, MULTIPLIER, NO_SEMICOLON, PATIENT, SHIFT_AND_ADD, WITH_CARRIES } from "../support/rtl-editor.ts";
import { test as base, expect, expectAccessible, LadderPage, LONG_K } from "../support/site.ts";

const test = base.extend({ editor: ({ page }, use) => use(new EditorPage(page)) });

const TOY = "curve=toy-4&k=9&cycle=17";
const STOCK_LINE = "karatsuba_multiplier #(";
const OWN_LINE = "logic [2*M-2:0] sum;";

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

async function trace(page, format) {
  await page.getByRole("button", { name: /^Export/ }).click();
  return saved(page, page.getByRole("button", { name: new RegExp(`^${format},`) }));
}

test("a student writes a multiplier, mends a syntax error and a wrong product, and steps B-163 on it", async ({
  page,
  ladder,
  editor,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const isYosys = (url) => /yosys-\w+\.bin$/.test(url);
  await ladder.open(TOY);
  await editor.edit();
  await editor.write(NO_SEMICOLON);
  await expect(editor.status).toContainText("Press Run");
  expect(fetched.filter(isYosys)).toEqual([]);

  await editor.button("Run").click();
  await expect(editor.status).toHaveText("1 error. The last good run is shown.", PATIENT);
  expect(fetched.some(isYosys)).toBe(true);
  await expect(editor.root.locator('.cm-line:has-text("sum = \'0") + .cm-problem')).toContainText("';'");
  await expect(ladder.sentence).toContainText("this is the last good run");
  await expect(page.locator(".machine")).toHaveAttribute("aria-busy", "true");

  // The list leads to the place, and a pause in the typing runs the text.
  await editor.write(NO_SEMICOLON.replace("sum ^", "sum +"));
  await expect(editor.status).toContainText("1 error");
  await expect(editor.root.locator('.cm-line:has-text("sum = \'0") + .cm-problem')).toBeVisible();
  await editor.file.selectOption("rtl/field/gf2m_adder.sv");
  await editor.problems.getByRole("button", { name: "gf2m_multiplier.sv, line 11" }).click();
  await expect(editor.text).toBeFocused();
  await page.keyboard.type(";");
  await editor.expectRunning();
  expect(await saved(page, editor.button("Save"))).toBe(WITH_CARRIES);
  await expect(ladder.checks).toContainText("Result is wrong");
  await expect(ladder.checks).toContainText("multiplier");

  await editor.write(SHIFT_AND_ADD);
  await expect(ladder.checks).toContainText("Result is right");
  await ladder.expectCycle(17);
  await editor.expectRunning();
  await expectAccessible(page);

  await ladder.choose("B-163");
  await ladder.key.fill(LONG_K);
  await ladder.key.press("Enter");
  await expect(ladder.total).toHaveText("of 1,312", PATIENT);
  await editor.expectRunning();
  await expect(ladder.checks).toContainText("in all 1,312 cycles");
  await expect(ladder.checks).toContainText("Result is right");
  await page.keyboard.press("Home");
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#timeline")).not.toHaveAttribute("aria-valuenow", "0");
  await page.keyboard.press("End");
  await expect(ladder.register("X1")).toContainText("0x");
  await ladder.expectCycle(1312);
});

test("an edited run steps back, flips and exports as the original does, and is marked everywhere @slow", async ({
  page,
  ladder,
  editor,
}) => {
  await ladder.open("curve=toy-4&k=9&flip=X1:0@20&tab=source&cycle=21");
  const original = { csv: await trace(page, "CSV"), vcd: await trace(page, "VCD") };
  await editor.edit();
  await editor.run(SHIFT_AND_ADD);
  await ladder.expectCycle(21);
  await expect(ladder.checks).toContainText("Flipped X1 bit 0 at cycle 20");
  expect(await trace(page, "CSV")).toBe(original.csv);
  const MARK = /\$comment Modified hardware: it has edits to gf2m_multiplier\.sv .*\n/;
  const vcd = await trace(page, "VCD");
  expect(vcd).toMatch(MARK);
  expect(vcd.replace(MARK, "")).toBe(original.vcd);

  await ladder.button("Undo the flip X1:0@20").click();
  await expect(ladder.checks).toContainText("Result is right");
  await ladder.tab("Waveform");
  const before = await ladder.registers.innerText();
  await page.keyboard.press("End");
  await ladder.expectCycle(40);
  for (let cycle = 40; cycle > 21; cycle--) await page.keyboard.press("ArrowLeft");
  await expect(ladder.registers).toHaveText(before, { useInnerText: true });

  await ladder.button("Save the waveform as a picture").click();
  expect(await saved(page, ladder.button("Save the waveform as SVG"))).toContain("Modified hardware");
  await ladder.tab("Cycle count");
  await expect(ladder.panel).toContainText("The original design, beside the paper");
  await ladder.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("It opens modified hardware");
  await page.keyboard.press("Escape");

  const link = page.url();
  await page.goto(link.replace("cycle=21", "unit=multiplier&cycle=17"));
  await expect(page.getByRole("dialog")).toContainText("does not show how the running hardware multiplies");
  await page.goto(link.replace("cycle=", "present=source&cycle="));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Edited");
  await expect(page.locator(".cm-line[aria-current]")).toBeInViewport();
  await expect(page.locator("[contenteditable=true]")).toHaveCount(0);
  await page.getByRole("button", { name: /^Positions/ }).click();
  await ladder.button("Add this position").click();
  const list = await saved(page, ladder.button("Save as a file"));
  expect(list).toContain(/&rtl=[^&]+/.exec(link)[0]);
  expect(list).toContain("parallel-ladder, edited, toy-4");
  await page.goto(link.replace("#", "?embed#"));
  await expect(editor.mark).toContainText("edits to gf2m_multiplier.sv. It was compiled", PATIENT);
});

test("edits outlast Back, a reload, another design, a link and a second tab", async ({
  page,
  context,
  ladder,
  editor,
}) => {
  await ladder.open(TOY);
  await editor.edit();
  await editor.run(`// first\n${SHIFT_AND_ADD}`);
  const first = page.url();
  await editor.run(`// second\n${SHIFT_AND_ADD}`);
  await page.goBack();
  await expect(editor.mark).toHaveCount(0);
  await expect(editor.text).toContainText(STOCK_LINE);
  await expect(editor.root).toContainText("You have a draft with edits to gf2m_multiplier.sv");
  await page.goForward();
  await expect(editor.text).toContainText("// second");

  await ladder.choose("ram-ladder");
  await expect(editor.mark).toHaveCount(0);
  expect(page.url()).not.toContain("rtl=");
  await expect(editor.root).not.toContainText("draft");
  await ladder.choose("parallel-ladder");
  await editor.expectRunning();

  await editor.write(`// unfinished\n${NO_SEMICOLON}`);
  await page.reload();
  await expect(editor.text).toContainText("// unfinished", PATIENT);
  await expect(editor.status).toContainText("1 error");

  const other = new EditorPage(await context.newPage());
  await other.page.goto(first);
  await expect(other.text).toContainText("// first", PATIENT);
  await other.run(`// third\n${SHIFT_AND_ADD}`);
  await expect(editor.text).toContainText("// unfinished");
  await page.close();
  await other.button("Other drafts (1)").click();
  await other.page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect(other.text).toContainText("// unfinished");
  await other.button("Other drafts (1)").click();
  await other.page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect(other.text).toContainText("// third");
});

test("files replace modules, and Revert can be undone", async ({ page, ladder, editor }) => {
  await ladder.open(TOY);
  await editor.edit("rtl/field/gf2m_adder.sv");
  await editor.open({
    "Mine.SV": Buffer.from(`\ufeff${SHIFT_AND_ADD.replaceAll("\n", "\r\n")}`, "utf16le"),
    "spare.v": "module spare; endmodule",
    "notes.txt": "module",
  });
  const report = editor.root.getByRole("alert");
  await expect(report).toContainText("Mine.SV replaces gf2m_multiplier.");
  await expect(report).toContainText("spare.v replaces nothing");
  await expect(report).toContainText("notes.txt was not opened. Only .v and .sv");
  await editor.button("Run").click();
  await editor.expectRunning();
  await expect(ladder.checks).toContainText("Result is right");
  expect(await saved(page, editor.button("Save"))).toBe(SHIFT_AND_ADD);
  await editor.root.getByLabel("Show changes").check();
  await expect(editor.root.locator(".cm-deletedChunk", { hasText: STOCK_LINE })).toHaveCount(1);
  await editor.root.getByLabel("Show changes").uncheck();

  await editor.button("Revert").click();
  await expect(editor.file).toHaveValue(MULTIPLIER);
  await expect(editor.text).toContainText(STOCK_LINE);
  await editor.button("Undo").click();
  await expect(editor.text).toContainText(OWN_LINE);

  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "gf2m_multiplier.sv"));
    return dropped;
  }, WITH_CARRIES);
  await editor.text.dispatchEvent("drop", { dataTransfer });
  await expect(ladder.checks).toContainText("Result is wrong");
  await expect(editor.file).toHaveValue(MULTIPLIER);
  expect(await saved(page, editor.button("Save"))).toBe(WITH_CARRIES);
  await editor.button("Revert").click();
  await expect(editor.problems).toContainText("spare.v replaces no module");
  await editor.file.selectOption("spare.v");
  await editor.button("Remove").click();
  await expect(editor.mark).toHaveCount(0);
  await editor.file.selectOption(MULTIPLIER);
  await editor.text.press("ControlOrMeta+z");
  await expect(ladder.checks).toContainText("Result is wrong");
});

test("the editor keeps the page's keys to itself, and lets the keyboard out", async ({ page, ladder, editor }) => {
  await ladder.open(TOY);
  await editor.edit();
  await editor.write("");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("a, b[0].c");
  for (const key of ["Home", "ArrowRight", "Tab"]) await page.keyboard.press(key);
  expect(await saved(page, editor.button("Save"))).toBe("  a, b[0].c");
  await editor.text.press("ControlOrMeta+f");
  await page.keyboard.type("b[0].");
  await expect(editor.root.locator(".cm-searchMatch")).toHaveText("b[0].");
  await ladder.expectCycle(17);
  for (const key of ["Escape", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(editor.button("Open")).toBeFocused();
});

test("edits that are too large for a link say so, and outlast a reload @slow", async ({
  page,
  browser,
  ladder,
  editor,
}) => {
  const noise = Array.from({ length: 3000 }, (_, i) => `// ${uniformAt(1, i)}\n`).join("");
  await ladder.open(TOY);
  await editor.edit();
  await editor.run(SHIFT_AND_ADD + noise);
  await expect(editor.mark).toContainText("too large for a link");
  await ladder.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  await expect(page.getByRole("dialog").getByRole("button", { name: /Copy/ })).toHaveCount(0);
  await page.reload();
  await editor.expectRunning();
  await expect(editor.text).toContainText(OWN_LINE);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(elsewhere.getByRole("alert")).toContainText("Its edited Verilog was too large for a link");
  await expect(new LadderPage(elsewhere).total).toHaveText("of 40");
  await elsewhere.close();
});

test("a link's plan is named, its files can be read, and the original is one click away", async ({
  page,
  ladder,
  editor,
}) => {
  await page.goto("#/ladder?v=2&design=parallel-ladder&curve=toy-8&k=9&plan=karatsuba/4&tab=source&cycle=17");
  await expect(editor.mark).toContainText("the multiplier karatsuba/4. It was compiled in this browser", PATIENT);
  await expect(ladder.checks).toContainText("Result is right");
  const files = ladder.panel.getByRole("combobox", { name: "File" });
  const planned = await files.innerText();
  await ladder.button("Run the original").click();
  await expect(editor.mark).toHaveCount(0);
  await expect(files).not.toHaveText(planned, { useInnerText: true });
  await ladder.expectCycle(17);
  await page.goBack();
  await expect(editor.mark).toContainText("karatsuba/4");
});

test("a link whose Verilog does not compile says where, and offers it to be mended @slow", async ({ page, editor }) => {
  const edits = [{ name: MULTIPLIER, text: NO_SEMICOLON }];
  await page.goto(
    linkToRun(parseSetup({ design: "parallel-ladder", curve: "toy-8", k: "9", edits }), 3, { tab: "source" }),
  );
  await expect(page.getByRole("alert")).toContainText(/gf2m_multiplier\.sv:11:.*The original design is shown/, PATIENT);
  await page.getByRole("button", { name: "Open its Verilog" }).click();
  await expect(editor.text).toContainText(OWN_LINE);
});

test("a download that is cancelled or fails loses nothing", async ({ page, ladder, editor }) => {
  await page.route("**/yosys-*.bin", () => {});
  await ladder.open(TOY);
  await editor.edit();
  await editor.write(SHIFT_AND_ADD);
  await editor.button("Run").click();
  await expect(editor.root.getByRole("progressbar")).toBeVisible();
  await editor.button("Cancel").click();
  await expect(editor.status).toContainText("Press Run");
  await page.unrouteAll();
  await page.route("**/yosys-*.bin", (route) => route.fulfill({ status: 503 }));
  await editor.button("Run").click();
  await expect(editor.root.getByRole("alert")).toContainText("Yosys could not be loaded");
  await expect(editor.mark).toHaveCount(0);
  await editor.button("Close").click();
  await expect(ladder.panel).toContainText("Your latest changes have not run");
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await ladder.button("Go on editing").click();
  await expect(editor.text).toContainText(OWN_LINE);
});

test("a core with other registers is drawn, and nothing in it is compared", async ({ page, ladder, editor }) => {
  const name = "rtl/common/ladder_control.sv";
  const edits = [{ name, text: (await readFile(name, "utf8")).replaceAll(/\b(state|k)_q\b/g, "$1_reg") }];
  const top = "rtl/core/parallel_ladder/parallel_ladder.sv";
  edits.push({ name: top, text: (await readFile(top, "utf8")).replaceAll(/\bmul_a\b/g, "left") });
  await page.goto(linkToRun(parseSetup({ design: "parallel-ladder", curve: "toy-4", k: "9", edits }), 17));
  await expect(editor.mark).toContainText("It was compiled", PATIENT);
  await expect(ladder.checks).toContainText("checked by its result alone");
  await expect(ladder.sentence).toContainText("cannot be described");
  await expect(page.locator(".datapath")).toContainText("? × 0xb");
  await expect(ladder.register("X1")).toContainText("0xe");
  await expect(ladder.registers.locator(".verdict")).toHaveCount(0);
});
