// The page under abuse, and when what it relies on fails.
import { designs } from "../../web/src/cores/designs.ts";
import { namedCurves } from "../../web/src/math/named-curves.ts";
import { uniformAt } from "../../web/src/math/seeded.ts";
import { expect, test } from "../support/site.ts";

for (const seed of [1, 2]) {
  test(`a random walk of clicks and keys leaves the page sound, for seed ${seed} @slow`, async ({ ladder, page }) => {
    test.slow();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    let draws = 0;
    const pick = (choices) => choices[Math.floor(uniformAt(seed, draws++) * choices.length)];
    const chooseFrom = async (select) =>
      select.selectOption({ label: pick(await select.locator("option").allTextContents()) });
    /** A phone folds the inputs and most controls away. */
    async function unfold() {
      const folded = page.locator(':is(.folded-inputs > button, .more-steps)[aria-expanded="false"]:visible');
      while (await folded.count()) await folded.first().click();
    }
    const hasHistory = async (way) => page.evaluate((key) => navigation[key], way);
    // It is disabled on a design where it is always on.
    const constantTime = page.getByRole("checkbox", { name: "Constant time" }).first();
    const moves = [
      () =>
        ladder
          .button(
            pick(["Next cycle", "Next key bit", "Next phase", "Previous cycle", "Go to the end", "Go to the start"]),
          )
          .click(),
      () => page.getByRole("button", { name: /^(Play|Pause)$/ }).click(),
      () => chooseFrom(page.getByRole("combobox", { name: "Speed" })),
      () => ladder.choose(pick(designs).id),
      () => ladder.choose(pick(designs).id),
      () => ladder.choose(pick(namedCurves.filter(({ field }) => field.bits < 300)).name),
      () => ladder.key.fill(pick(["5", "0", "n-1", "13", "0xzz", "", "9"])),
      async () => (await constantTime.isEnabled()) && constantTime.click(),
      async () => pick(await page.getByRole("tablist", { name: "More views" }).getByRole("tab").all()).click(),
      () => ladder.timeline.press(pick(["ArrowRight", "Shift+ArrowRight", "]", "[", "End", "Home", ".", " "])),
      async () => (await hasHistory("canGoBack")) && page.evaluate(() => history.back()),
      async () => (await hasHistory("canGoForward")) && page.evaluate(() => history.forward()),
      () =>
        page.setViewportSize(
          pick([
            { width: 390, height: 844 },
            { width: 1366, height: 768 },
            { width: 900, height: 600 },
          ]),
        ),
      async () => {
        await page.locator(".datapath [role=button][data-unit]").first().dispatchEvent("click");
        await expect(page.locator(".inspector")).toBeVisible();
        await page.keyboard.press("ArrowRight");
        await page.keyboard.press("Escape");
      },
    ];

    await ladder.open("curve=toy-8&k=45&cycle=0");
    for (let round = 0; round < 4; round++) {
      for (let move = 0; move < 14; move++) {
        await unfold();
        await pick(moves)();
        // Going back may reopen a unit, which covers the controls.
        if (await page.locator(".inspector").isVisible()) await page.keyboard.press("Escape");
      }
      // Once the inputs are good again, every view must be of them, and the controls must work.
      await unfold();
      if (await constantTime.isEnabled()) await constantTime.uncheck();
      await ladder.key.fill(`${round + 2}`);
      await ladder.key.press("Enter");
      const [title, curve] = (await ladder.picker.textContent()).trim().split(" on ");
      const wanted = `design=${designs.find((design) => design.title === title).id}&curve=${curve}&k=0x${round + 2}&`;
      await expect(page).toHaveURL((url) => url.hash.includes(wanted));
      await ladder.button("Go to the end").click();
      // X25519 clamps so small a key to its top bit, which at full size is too long to spell out.
      const clamped = { "toy-m109": "kP = 64P", Curve25519: "kP" }[curve];
      await expect(page.getByTestId("meaning")).toHaveText(clamped ?? `kP = ${round + 2}P`);
      await ladder.button("Go to the start").click();
      await ladder.button("Next cycle").click();
      await ladder.expectCycle(1);
      await expect(page.getByText("could not be shown")).toHaveCount(0);
    }
    expect(errors).toEqual([]);
  });
}

test("a worker that dies gives a message and a way on, with the inputs kept @slow", async ({ ladder, page }) => {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
  });
  await page.goto("#/ladder?v=1&design=prime-ladder-msb&curve=P-521&k=n-2&cycle=7");
  await ladder.expectCycle(7);
  const key = await ladder.key.inputValue();
  // No event says so, as when the system ends it for want of memory.
  await page.evaluate(() => window.workers[0].terminate());
  await expect(page.getByRole("alert")).toContainText("background worker", { timeout: 45_000 });
  await ladder.button("Try again").click();
  await expect(page.getByTestId("growing")).toContainText("Still running");
  await ladder.expectCycle(7);
  await expect(ladder.key).toHaveValue(key);
});

for (const [fault, answer, cause] of [
  ["missing", { status: 404 }, "the server answered 404"],
  ["truncated", { body: Buffer.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1]) }, "damaged or incomplete"],
]) {
  test(`a ${fault} module is named, is not kept, and can be tried again`, async ({ ladder, page, context }) => {
    await ladder.open("curve=toy-8&k=45&cycle=0");
    await context.route(/ram_ladder-8/, (route) => route.fulfill(answer), { times: 1 });
    await ladder.choose("ram-ladder");
    await expect(page.getByRole("alert")).toContainText(cause);
    await ladder.button("Try again").click();
    await expect(page).toHaveURL(/design=ram-ladder&curve=toy-8&k=0x2d/);
  });
}

test("full storage is reported, and the list that did not fit is still there", async ({ ladder, page }) => {
  await ladder.open("curve=toy-8&k=45&present=datapath&cycle=3");
  await page.evaluate(() => {
    for (let size = 2 ** 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`${i}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.getByRole("button", { name: /^Positions/ }).click();
  await ladder.button("Add this position").click();
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await expect(page.getByRole("textbox")).toHaveCount(1);
});

test("markup in a link stays text, and the policy refuses a script that got in anyway", async ({
  page,
  browser,
  server,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const hash of [
    `ladder?v=1&design=${markup}&curve=toy-4&k=1&cycle=0`,
    `leakage?v=1&puzzle=${markup}`,
    `compare?v=${markup}`,
    `multipliers?v=${markup}`,
  ]) {
    await page.goto(`#/${hash}`);
    await expect(page.getByRole("alert").first()).toContainText("<img src=x");
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  }
  await page.goto("#/ladder?v=1&design=parallel-ladder&curve=toy-4&k=1&back=javascript:alert(1)&cycle=0");
  await expect(page.getByRole("alert")).toContainText("“back” cannot be");

  const other = await browser.newPage({ serviceWorkers: "block" });
  await other.goto(server.url);
  await expect(other.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(/Content Security Policy/);
  await other.close();
});

test("a link that is opened while the page is rewriting its address is not lost", async ({ ladder, page }) => {
  await ladder.open("curve=toy-8&k=45&cycle=0");
  await page.evaluate(() => {
    location.assign("#/ladder?v=1&design=parallel-ladder&curve=toy-4&k=5&cycle=9");
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  });
  await expect(ladder.picker).toContainText("toy-4");
  await ladder.expectCycle(9);
});
