import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { challenges } from "../../web/src/analysis/attacks/challenges.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { expect, expectAccessible, test } from "../support/site.ts";

const SLOW = { timeout: 60_000 };
const cell = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}: `) });
const finding = (page) => page.getByTestId("finding");
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a student fills in cells, and Back, a reload and a second tab keep them", async ({ page, context }) => {
  await page.goto("#/labs");
  await page.getByRole("link", { name: "Open the attack lab" }).click();
  await expect(page.getByRole("row", { name: /Cost in cycles/ })).toContainText(/1,306\+14\+4/);
  await expect(page.getByRole("row", { name: /Cost in LUTs/ })).not.toContainText("…");
  await cell(page, "Weak curve against No defence").dblclick();
  await expect(finding(page)).toContainText(/Broken.*modulo 31 × 907 = 28,117/);
  await expectAccessible(page);
  await cell(page, "Weak curve against Point check").click();
  await expect(finding(page)).toContainText(/Holds.*alarm/);
  await page.goBack();
  await expect(finding(page)).toContainText("Broken");

  const other = await context.newPage();
  await other.goto("#/attacks?v=1&attack=timing&defend=fixed-length&seed=1");
  await expect(finding(other)).toContainText("Every key took 1,320 cycles");
  await expect(page.getByTestId("filled")).toHaveText("3 of 49 cells run");
  await page.reload();
  await expect(cell(page, "Weak curve against Point check")).toHaveText("Holds");

  await page.getByRole("button", { name: /Another key/ }).click();
  await expect(page.getByTestId("filled")).toHaveText("1 of 49 cells run");
  await page.goBack();
  await expect(page.getByTestId("filled")).toHaveText("3 of 49 cells run");
  await button(page, "Clear").click();
  await expect(other.getByTestId("filled")).toHaveText("0 of 49 cells run");
});

test("correlation recovers the key, explains each bit, and saves its traces", async ({ page }) => {
  test.slow();
  await page.goto("#/attacks");
  await button(page, "Recover the key from its power").click();
  await expect(button(page, "Traces")).toBeDisabled();
  await expect(finding(page)).toContainText("All 162 bits of the key were recovered", SLOW);
  await expect(page.locator('.key-strip [data-right="true"]')).toHaveCount(162);
  await button(page, "Next key bit").click();
  await page.getByText("Over time", { exact: true }).click();
  await expect(page).toHaveURL(/picture=1&bit=159&seed=1$/);
  await expect(page.locator(".caption")).toContainText("cycle 10, where this key bit begins");
  await expectAccessible(page);

  const saving = page.waitForEvent("download");
  await button(page, "Traces").click();
  const files = unzipSync(readFileSync(await (await saving).path()));
  expect(files["traces.npy"].length).toBe(128 + 300 * 1306 * 4);

  await button(page, "Present").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".present .caption")).toContainText("With few traces");
  await button(page, "Show the table").click();
  await expect(cell(page, "Correlation against No defence")).toHaveText("Broken");
});

test("an attack can be cancelled or overtaken, and other settings stay out of the table", async ({ page }) => {
  await page.goto("#/attacks?v=1&attack=correlation&defend=blind-k&count=3000&seed=1");
  await expect(page.getByText(/Simulating: [1-9]/)).toBeVisible(SLOW);
  await button(page, "Cancel").click();
  await expect(page.getByText("The attack was cancelled.")).toBeVisible();
  await button(page, "Run it again").click();
  await expect(button(page, "Cancel")).toBeVisible();
  await cell(page, "Averaging against Random Z").click();
  await expect(finding(page)).toContainText("Broken", SLOW);
  await page.getByRole("radiogroup", { name: "Traces averaged" }).getByText("1", { exact: true }).click();
  await expect(page.locator('.key-strip [data-right="false"]').first()).toBeVisible();

  await button(page, "Change").click();
  const count = page.getByRole("textbox", { name: "Traces" });
  await count.fill("5000");
  await expect(page.getByRole("alert")).toContainText("from 1 to 3,000");
  await count.fill("2");
  await expect(finding(page)).toContainText("The attack fails");
  await expect(cell(page, "Averaging against Random Z")).toHaveText("Broken");
  await expect(page.getByTestId("filled")).toHaveText("1 of 49 cells run");
});

test("the nonce challenge is in the link, and a new attack has none of the last one's settings", async ({ page }) => {
  await page.goto("#/attacks?v=1&count=2&picture=1&seed=1");
  await page.getByText("A repeated nonce").click();
  await page.reload();
  await expect(page.locator('[data-challenge="repeated-nonce"]')).toContainText("the same");
  await button(page, "Recover the key from its power").click();
  await expect(page).toHaveURL(/v=1&attack=correlation&nonce=repeated&seed=1$/);
});

test("a glitch's row opens that run on the Ladder, whose defences can be switched", async ({ page, ladder }) => {
  await page.goto("#/attacks?v=1&attack=glitch&defend=check-point&seed=1");
  await page.getByRole("row").filter({ hasText: "alarm" }).first().getByRole("link").click(SLOW);
  await expect(ladder.sentence).toContainText("step 3 of 6");
  await ladder.button("Go to the end").click();
  await expect(page.getByTestId("result")).toContainText("its check raised the alarm");

  await page.goto("#/ladder?v=1&design=protected-ladder&curve=toy-8&k=45&cycle=0");
  await page.getByRole("button", { name: "Defences: 0 of 5" }).click();
  await page.getByRole("checkbox", { name: "Random Z" }).check();
  await page.getByRole("checkbox", { name: "Blinded k" }).check();
  await page.getByRole("textbox", { name: "Seed" }).fill("12");
  await expect(page).toHaveURL(/defend=random-z,blind-k&seed=12&/);
  await expect(page.getByRole("dialog")).toContainText(/\+4 cycles, [+−][\d,]+ LUTs/);
  await expectAccessible(page);
  await page.reload();
  await ladder.button("Next cycle").click();
  await expect(ladder.sentence).toContainText("Blind the key, 1 of 4");
  await expect(ladder.checks).toContainText(/RTL equals model.*Points are right.*Result is right/);
});

for (const [lesson, ids] of Object.entries({
  attacks: ["averaging", "leaked-nonce", "repeated-nonce"],
  defences: ["blinded", "glitch"],
})) {
  test(`the challenges of the lesson on ${lesson} are marked, kept, and drawn again from another seed`, async ({
    page,
  }) => {
    await page.goto(`#/lessons/${lesson}`);
    for (const id of ids) {
      const { answer, isBinary, modulus } = await challenges[id](1, loadModule);
      const challenge = page.locator(`[data-challenge="${id}"]`);
      for (const [value, outcome] of [
        [answer + 1n, "Hint:"],
        [answer, "Right."],
      ]) {
        await challenge
          .getByRole("textbox")
          .fill(modulus ? `${value - modulus} (mod 127)` : value.toString(isBinary ? 2 : 10), SLOW);
        await button(challenge, "Check").click();
        await expect(challenge.getByRole("status")).toContainText(outcome);
      }
    }
    await page.reload();
    const last = page.locator(`[data-challenge="${ids.at(-1)}"]`);
    await expect(last.getByRole("status")).toContainText("Right.", SLOW);
    await last.getByRole("button", { name: /Another key/ }).click();
    await expect(last.getByRole("textbox")).toHaveValue("");
  });
}
