import { readFile } from "node:fs/promises";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { expect, LONG_K, test } from "../support/site.ts";

const inScratch = scratchFolder(test.afterAll);

test("the multiplier opens as a tree, with probed leaves and counted costs", async ({ page, ladder }) => {
  await ladder.open(`curve=B-163&k=${LONG_K}&cycle=0`);
  await ladder.button("Open the multiplier").click();
  await ladder.button("Go to a cycle that uses it").click();
  const tree = page.getByRole("region", { name: "Karatsuba tree" });
  const cost = page.getByRole("region", { name: "Cost" });
  await expect(tree).toContainText("9 of 9 leaves probed in the RTL agree");
  await expect(tree.locator(".node")).toHaveCount(13);
  await expect(cost.getByRole("row")).toHaveText([
    /AND/,
    /26,56926,24452,8138$/,
    /41-bit leaves15,04815,93730,98512$/,
    /5,57625,46131,03722$/,
  ]);

  await page.keyboard.press("ArrowRight");
  await expect(tree.locator('[data-path=""]')).toContainText("× 0x");
  await cost.getByLabel("zeros that pad").check();
  await expect(cost).toContainText("15,12916,024");
  await cost.getByRole("slider").press("ArrowLeft");
  await expect(cost).toContainText("21-bit leaves11,907");
  await tree.locator('[data-path="12"]').getByRole("button", { name: "open" }).click();
  await expect(tree.locator(".node")).toHaveText([/High 41 bitsRTL/, /Low 21 bits/, /Mixed 21 bits/, /High 21 bits/]);
});

test("on a toy curve every unit opens in longhand", async ({ page, ladder }) => {
  for (const [unit, cycle, words] of [
    ["multiplier", 17, /sum.*0x1d.*\+ f.*reduced.*The RTL gives 0xe/],
    ["squarer", 1, /spread out.*0x40.*reduced.*The RTL gives 0xc/],
    ["adder", 18, /nothing carries.*The RTL gives 0x2/],
    ["inverter", 29, /shifts left.*The RTL gives/],
  ]) {
    await ladder.open(`curve=toy-4&k=9&cycle=${cycle}`);
    await ladder.expectCycle(cycle);
    await ladder.button(`Open the ${unit}`).click();
    await expect(page.getByRole("region", { name: "Longhand" })).toContainText(words);
    await page.keyboard.press("Escape");
    await expect(ladder.button(`Open the ${unit}`)).toBeFocused();
  }
});

test("the datapath shows values on hover and on focus", async ({ page, ladder }) => {
  await ladder.open("curve=toy-4&k=9&cycle=18");
  await page.getByRole("img", { name: /^Register X2/ }).hover();
  await expect(page.getByRole("tooltip")).toHaveText("Register X2holds 0xd");
  await page.keyboard.press("Tab");
  await page.getByRole("img", { name: /^Value at the squarer’s input/ }).focus();
  await expect(page.getByRole("tooltip")).toContainText("carries 0x2");
});

test("the tabs follow the cycle", async ({ page, ladder }) => {
  await ladder.open("curve=toy-4&k=9&place=beside&cycle=17");
  const current = ladder.panel.locator('[aria-current="true"]');
  await expect(current).toContainText("Step2");
  await ladder.button("Go to cycle 19").click();
  await ladder.tab("RTL source");
  await expect(current).toContainText("Step4: begin mul_o = mul(T1, Px, za)");
  await page.keyboard.press("End");
  await expect(current).toContainText("Recover4:");
  await expect(current).toBeInViewport();
  await ladder.tab("Algorithm");
  await expect(current).toContainText("return (x′");
  await ladder.tab("Curve");
  await expect(ladder.panel).toContainText("All 21 points");
  await expect(ladder.panel.getByRole("listitem")).toHaveText([
    /P \(0x8, 0x1\)/,
    /2P \(0x9, 0xf\)/,
    /4P/,
    /9P \(0x9, 0x6\)/,
  ]);
});

test("the waveform of B-571 zooms, pans, moves the cursor and takes other signals", async ({ page, ladder }) => {
  await ladder.open(`curve=B-571&k=0x7${"b3".repeat(71)}&cycle=2000`);
  await ladder.tab("Waveform");
  await expect(page.getByTestId("wave-range")).toHaveText("Cycles 1,997 to 2,003");
  await ladder.button("Zoom out").click();
  const [range, traces] = ["wave-range", "traces"].map((id) => page.getByTestId(id));
  await expect(range).toHaveText("Cycles 1,993 to 2,006");
  await expect(traces).toContainText(/0x\w+…\w+/);
  await ladder.button("Zoom in").click();
  await expect(range).toHaveText("Cycles 1,997 to 2,003");

  const box = await traces.boundingBox();
  await page.mouse.click(box.x + box.width * 0.9, box.y + 50);
  await ladder.expectCycle(2003);
  await page.mouse.move(box.x + box.width * 0.8, box.y + 50);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.2, box.y + 50);
  await page.mouse.up();
  await expect(range).toHaveText("Cycles 2,006 to 2,013");
  await ladder.expectCycle(2003);

  await ladder.button("Whole run").click();
  await expect(range).toHaveText("Cycles 1 to 4,576");
  await expect(traces).toContainText("Invert");
  await ladder.button("Signals").click();
  await page.getByLabel("inv_step").check();
  await expect(ladder.panel.getByRole("term").last()).toHaveText("inv_step");
});

test("one switch changes every value, and a copied value is whole", async ({ page, context, ladder }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ladder.open("curve=B-163&k=0x2d&cycle=1");
  await page.getByTitle("X1 in the RTL", { exact: true }).click();
  await ladder.button("Copy").click();
  await expect(ladder.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("0x3f0eba16286a2d57ea0991168d4994637e8343e36");
  await page.keyboard.press("Escape");
  await page.getByRole("radio", { name: "polynomial" }).check();
  await expect(ladder.register("X1")).toContainText("z161 + …");
  await expect(page.getByRole("img", { name: /^Register X1/ })).toContainText("z161 + …");
});

test("the page exports the same traces as the command line", async ({ page, ladder }) => {
  ladderscope(
    "run",
    "--design",
    "parallel-ladder",
    "--curve",
    "B-163",
    "--k",
    LONG_K,
    "--vcd",
    inScratch("VCD"),
    "--csv",
    inScratch("CSV"),
  );
  await ladder.open(`curve=B-163&k=${LONG_K}&cycle=5`);
  for (const format of ["VCD", "CSV"]) {
    await ladder.button("Export").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: format }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`parallel-ladder-B-163.${format.toLowerCase()}`);
    expect((await readFile(await download.path())).equals(await readFile(inScratch(format)))).toBe(true);
  }
});

test("the schedule marks its present row, below the datapath and beside it", async ({ ladder, page }) => {
  for (const place of ["below", "beside"]) {
    await ladder.open(`curve=toy-4&k=9&tab=schedule&place=${place}&cycle=5`);
    await expect(page.locator('.schedule tr[aria-current="true"]')).toHaveCSS("box-shadow", /inset/);
  }
});
