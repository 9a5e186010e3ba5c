import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/site.ts";
import { changed, messyClass, modelAnswer } from "../support/verilog-answers.ts";

/** Compiling takes a while on a busy machine. */
const patiently = expect.configure({ timeout: 60_000 });

class VerilogLab {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: "Your Verilog" });
    this.result = page.getByRole("region", { name: "Result" });
    this.verdict = page.locator(".exercise-verdict");
    this.accelerator = page.getByRole("link", { name: "Run it in the accelerator" });
  }

  async open(exercise) {
    await this.page.goto(`#/verilog?v=1&exercise=${exercise}`);
    await expect(this.editor).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async write(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("Delete");
    await this.page.keyboard.insertText(text);
  }

  async check(outcome) {
    await this.button("Check").click();
    await patiently(this.verdict).toHaveAttribute("data-outcome", outcome);
    await patiently(this.verdict).toHaveAttribute("data-stale", "false");
  }
}

// A browser's stack is far smaller than a native Yosys has.
test("an endless loop is refused on its line", async ({ page }) => {
  const lab = new VerilogLab(page);
  await lab.open("schoolbook");
  await lab.write(changed("schoolbook", "i++", "i--"));
  await lab.check("does not compile");
  await expect(page.getByRole("list", { name: "Errors and warnings" })).toContainText(
    /line \d+: This loop does not end/,
  );
});

test("any M: a syntax error, then a wrong product, both mended, and B-163 steps on the multiplier", async ({
  page,
  ladder,
}) => {
  test.slow();
  const lab = new VerilogLab(page);
  await page.goto("#/labs");
  await page.getByRole("link", { name: "Open the Verilog lab" }).click();
  await page.getByRole("link", { name: "Any M" }).click();
  await expect(lab.editor).toContainText("gf2m_multiplier");

  const unreduced = changed("any-m", " ^ (Tail & {M{product_o[M-1]}})", "");
  await lab.write(unreduced.replace("product_o = '0;", "product_o = '0"));
  await lab.check("does not compile");
  await expect(page.getByRole("list", { name: "Errors and warnings" })).toContainText(/line 12: .*;/);
  await expect(lab.accelerator).toBeHidden();

  await lab.write(unreduced);
  await expect(lab.verdict).toHaveAttribute("data-stale", "true");
  await lab.check("wrong");
  // z·z³ is z + 1, and this multiplier loses it.
  await expect(page.getByRole("table", { name: "Counterexample" }).getByRole("row")).toHaveText([
    /a_i0b0010z$/,
    /b_i0b1000z3$/,
    /It gaveproduct_o0b00000$/,
    /Wantedproduct_o0b0011z \+ 1$/,
  ]);
  await expect(page.getByRole("figure", { name: "Waveform" }).locator("svg text")).toContainText(["0b0011"]);
  await expectAccessible(page);

  // The core really has the student's module in it: the wrong one spoils it.
  await lab.accelerator.click();
  await patiently(ladder.checks.getByRole("img", { name: "differs" }).first()).toBeVisible();
  await page.goBack();

  await lab.write(modelAnswer("any-m"));
  await expect(lab.accelerator).toBeHidden();
  await lab.check("passed");
  await expect(lab.result).toContainText("M = 8: right for all 65,536 inputs");
  await expect(lab.result).toContainText(/M = 163: right for [\d,]+ edge and seeded inputs/);
  await expect(page.getByRole("link", { name: "Passed: Any M" })).toBeVisible();

  await lab.accelerator.click();
  await expect(ladder.picker).toContainText("B-163");
  await patiently(ladder.checks.getByRole("img", { name: "agrees" })).toHaveCount(3);
  for (let cycle = 1; cycle <= 4; cycle++) {
    await ladder.button("Next cycle").click();
    await ladder.expectCycle(cycle);
  }
  await expect(ladder.sentence).toContainText("step 1 of 6");
  await page.goBack();
  await expect(lab.verdict).toHaveAttribute("data-outcome", "passed");
});

test("answers and hints outlive a reload and Back, and travel as files", async ({ page }) => {
  const lab = new VerilogLab(page);
  const hints = page.getByRole("list", { name: "Hints" }).getByRole("listitem");
  await lab.open("squarer");
  await lab.write("// mine");
  await lab.button("Hint 1 of 3").click();
  await page.getByRole("link", { name: "A reduction" }).click();
  await expect(lab.editor).toContainText("gf16_reduce");
  await expect(hints).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(lab.editor).toHaveText("// mine");
  await expect(hints).toHaveCount(1);

  const [saved] = await Promise.all([page.waitForEvent("download"), lab.button("Save").click()]);
  expect([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")]).toEqual(["gf16_squarer.sv", "// mine"]);

  const give = ([name, buffer]) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await give(messyClass[1]);
  await expect(page.getByRole("alert")).toContainText("not plain text");
  await give(messyClass[0]);
  await expect(lab.editor).toContainText("// Ada’s");
  await lab.button("Undo").click();
  await expect(lab.editor).toHaveText("// mine");

  await lab.open("cuber");
  await expect(page.getByRole("alert")).toContainText("“exercise” cannot be “cuber”");
});

test("a check can be cancelled, and the next one works", async ({ page }) => {
  const lab = new VerilogLab(page);
  await lab.open("bit-serial");
  await lab.write(modelAnswer("bit-serial"));
  await lab.button("Check").click();
  await patiently(lab.result).toContainText("Checking: M = 8");
  await lab.button("Cancel").click();
  await expect(lab.result).toContainText("The check was cancelled.");
  await expect(lab.verdict).toBeHidden();
  await lab.button("Start again").click();
  await lab.check("wrong");
  await expect(lab.result).toContainText("still busy after 10 cycles");
});

test("Karatsuba meets the budget that the starter misses, and stands on the workbench's chart @slow", async ({
  page,
}) => {
  test.slow();
  const lab = new VerilogLab(page);
  await lab.open("karatsuba");
  await lab.check("over budget");
  await expect(lab.result).toContainText("481 gates");
  await lab.write(modelAnswer("karatsuba"));
  await lab.check("passed");
  await lab.button("Synthesise").click();
  const measured = page.getByText(/^Synthesised: \d+ LUTs/);
  await patiently(measured).toBeVisible();
  const [luts] = /\d+/.exec(await measured.textContent());
  // The workbench estimates 143 for this plan.
  expect(Math.abs(luts / 143 - 1)).toBeLessThan(0.15);

  await page.getByRole("link", { name: "the Multipliers page" }).click();
  await expect(page.getByRole("tab", { name: "Compare" })).toBeVisible();
  const chart = page.getByRole("figure", { name: "Area and latency" });
  await expect(chart).toContainText(
    new RegExp(`Your karatsuba16, 16 bits \\(synthesised by Yosys 0\\.\\d+\\): ${luts},`),
  );
  await page.getByRole("button", { name: "Remove Your karatsuba16" }).click();
  await expect(chart).not.toContainText("Your");
});

test("the marking page marks a messy folder of Verilog", async ({ page }) => {
  test.slow();
  await page.goto("#/labs");
  await page.getByRole("link", { name: "their Verilog" }).click();
  await expect(page.getByLabel("What to mark")).toHaveValue("verilog:all");
  const files = messyClass.map(([name, content]) => ({
    name: name.replace("/", "-"),
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
  await page.locator("input[type=file][multiple]").setInputFiles(files);
  await patiently(page.getByText(`3 of ${files.length} files passed.`)).toBeVisible();
  await expect(page.locator(".marks-outcome")).toContainText(messyClass.map(([, , outcome]) => outcome));
  await expect(page.locator(".marks-outcome .note")).toHaveText(messyClass.map(([, , , reason]) => reason));
  await expectAccessible(page);

  await page.getByLabel("What to mark").selectOption("verilog:squarer");
  await patiently(page.getByText(`2 of ${files.length} files passed.`)).toBeVisible();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save the marks as CSV" }).click(),
  ]);
  expect(readFileSync(await saved.path(), "utf8")).toContain("both.sv,squarer,yes,yes,passed,16,");
});
