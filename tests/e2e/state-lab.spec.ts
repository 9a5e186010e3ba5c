// Drafts against links and other tabs.
import { Lab } from "../support/lab.ts";
import { solution } from "../support/schedules.ts";
import { expect, test } from "../support/site.ts";

const withoutComments = (text) => text.replace(/^#.*\n/gm, "").trim();

async function shared(page) {
  await page.getByRole("button", { name: "Share" }).click();
  const dialog = page.getByRole("dialog");
  const [link, note] = [await dialog.locator(".full-value").textContent(), await dialog.locator(".note").textContent()];
  await page.keyboard.press("Escape");
  return { link, note };
}

test("a draft outlives another tab's link and another tab's edit", async ({ page, context }) => {
  const [a, b] = [new Lab(page), new Lab(await context.newPage())];
  await a.open();
  await a.text.fill("XA = XA * ZD # from A");
  await b.open(`curve=toy-4&k=9&schedule=${encodeURIComponent("XD = XD^2")}`);
  await expect(b.text).toHaveValue(/from A/);
  await b.text.fill("ZD = ZD^2 # from B");

  await page.reload();
  await expect(a.root).toContainText("written in another tab");
  await expect(a.text).toHaveValue(/from A/);
  await a.text.fill("XA = XA * ZA # from A again");
  await expect(b.root).toContainText("written in another tab");
  await expect(b.text).toHaveValue(/from B/);
  await b.button("Use that draft").click();
  await expect(b.text).toHaveValue(/from A again/);
  await b.button("Undo").click();
  await expect(b.text).toHaveValue(/from B/);

  // Long after B has closed, and beyond the reach of Undo, its draft can still be had.
  await b.page.close();
  await page.evaluate(() => (Date.now = () => performance.now() * 1000));
  for (let edit = 0; edit < 12; edit++) await a.text.fill(`XA = XA * ZA # edit ${edit}`);
  await page.reload();
  await a.button("Use that draft").click();
  await expect(a.text).toHaveValue(/from B/);
  await expect(a.root).not.toContainText("another tab");
});

test("an untouched challenge is shared without its starter, and no link takes a solution away", async ({ page }) => {
  const lab = new Lab(page);
  await lab.open("curve=toy-4&k=9&challenge=six-cycles");
  const starter = await lab.text.inputValue();
  const { link, note } = await shared(page);
  expect([link.includes("schedule="), note]).toEqual([false, expect.stringContaining("this same screen")]);

  await page.goto(link.replace("#", "?embed#"));
  await lab.text.fill(solution("six-cycles"));
  // Links that are already handed out have the starter in them.
  await page.goto(link.replace("&tab=", `&schedule=${encodeURIComponent(withoutComments(starter))}&tab=`));
  await expect(lab.feedback).toContainText("Challenge met");
  await expect(lab.root).not.toContainText("This link runs another schedule");
});

test("a link with the six-cycle answer opens on it, and Back keeps each challenge's schedule", async ({ page }) => {
  const lab = new Lab(page);
  const [first, second] = ["six-cycles", "two-multipliers"].map((name) => withoutComments(solution(name)));
  await lab.open(`curve=toy-4&k=9&challenge=six-cycles&schedule=${encodeURIComponent(first)}`);
  await expect(lab.text).toHaveValue(first);
  await lab.text.fill(`${first}\n# mine`);

  await lab.pick("Challenge", "two-multipliers");
  await expect(page).not.toHaveURL(/schedule=/);
  await expect(page.locator(".bench")).toHaveAttribute("aria-busy", "false");
  await lab.text.fill(second);
  await lab.button("Run on the RTL").click();
  await expect(page).toHaveURL(/schedule=.*two-multipliers/);
  await page.goBack();
  await expect(page).not.toHaveURL(/schedule=/);
  await expect(lab.text).toHaveValue(second);
  await page.goBack();
  await expect(lab.text).toHaveValue(`${first}\n# mine`);
  await lab.pick("Challenge", "two-multipliers");
  await expect(lab.text).toHaveValue(second);
});

test("Share says how its link differs from the screen", async ({ page, ladder }) => {
  const lab = new Lab(page);
  await lab.open();
  await ladder.button("Next cycle").click();
  expect(await shared(page)).toEqual({
    link: expect.stringMatching(/cycle=1$/),
    note: expect.stringMatching(/same screen/),
  });
  await lab.text.fill("XD = XD^2");
  expect(await shared(page)).toEqual({
    link: expect.stringMatching(/XD\^2&.*cycle=0$/),
    note: expect.stringMatching(/at cycle 0/),
  });
  await lab.text.fill("XD = ");
  expect((await shared(page)).note).toMatch(/Your draft is not in it/);
});

test("a schedule that waits for a bad input runs once that is corrected, and the complaint goes", async ({
  page,
  ladder,
}) => {
  const lab = new Lab(page);
  await lab.open();
  await ladder.key.fill("0xzz");
  await lab.text.fill("XD = XD^2");
  await lab.button("Run on the RTL").click();
  await expect(lab.root.getByRole("alert")).toContainText("Correct the inputs");
  await ladder.key.fill("5");
  await expect(lab.root.getByRole("alert")).toHaveCount(0);
  await expect(page).toHaveURL(/k=0x5&schedule=XD/);
});

test("a link's schedule can be taken over before its run is ready", async ({ page, context }) => {
  const lab = new Lab(page);
  await lab.open();
  await lab.text.fill("XA = XA * ZD");
  await context.route(/programmable_ladder-8/, () => {});
  await lab.open(`curve=toy-8&k=9&schedule=${encodeURIComponent("XD = XD^2")}`);
  await lab.button("Edit the link’s schedule").click();
  await expect(lab.text).toHaveValue("XD = XD^2");
});
