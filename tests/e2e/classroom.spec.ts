import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { hostBelowPath } from "../support/hosts.ts";
import { pictureBytes } from "../support/screens.ts";
import { expect, expectAccessible, test } from "../support/site.ts";

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return readFileSync(await download.path());
}

test("Back leaves the stage, and the full screen with it", async ({ ladder, page }) => {
  await page.goto("#/labs");
  await page.getByRole("link", { name: "Ladder", exact: true }).click();
  await ladder.button("Present").click();
  await expect(page.locator(".present")).toBeVisible();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.goBack();
  await expect(page.locator(".present")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test("a clicker steps Present mode by cycle, by key bit, and through saved positions", async ({ ladder, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await ladder.open("curve=toy-8&k=45&cycle=0");
  await ladder.button("Present").click();
  await expect(ladder.picker).toBeHidden();
  await expect(page.getByRole("region", { name: "Datapath view" })).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await ladder.expectCycle(1);
  await expect(ladder.sentence).toHaveAttribute("aria-live", "polite");

  const stride = page.getByRole("combobox", { name: "The clicker steps" });
  async function addPosition(title) {
    await page.getByRole("button", { name: /^Positions/ }).click();
    await ladder.button("Add this position").click();
    await page.getByRole("textbox").last().fill(title);
    await page.keyboard.press("Escape");
  }
  await addPosition("<b>Start</b>");
  await stride.selectOption({ label: "By key bit" });
  await page.getByRole("combobox", { name: "Second view" }).selectOption("schedule");
  for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
  await ladder.expectCycle(9);
  await addPosition("First bit");
  await expectAccessible(page);

  await page.reload();
  await stride.selectOption("list");
  await page.keyboard.press("PageDown");
  await ladder.expectCycle(1);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Start</b>");
  await page.keyboard.press("PageDown");
  await ladder.expectCycle(9);
  await expect(page.getByRole("region", { name: "Schedule view" })).toBeVisible();

  await page.getByRole("button", { name: /^Positions/ }).click();
  const file = await saved(page, "Save as a file");
  await page.getByLabel("Add from a file").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: file });
  await expect(page.getByRole("textbox")).toHaveCount(4);
  await page.keyboard.press("Escape");
  await ladder.button("Leave").click();
  await expect(ladder.picker).toBeVisible();
});

test("Share gives a QR code of the link, and a snippet that works in another site with storage blocked", async ({
  ladder,
  page,
}) => {
  const pages = {};
  const [site, other] = [await hostBelowPath(), await hostBelowPath(pages)];
  await page.addInitScript(() => {
    const deny = {
      get: () => {
        throw new DOMException("Denied", "SecurityError");
      },
    };
    for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"])
      Object.defineProperty(window, name, deny);
    Object.defineProperty(navigator, "serviceWorker", deny);
  });
  await page.goto(`${site.url}#/ladder?v=1&design=parallel-ladder&curve=toy-8&k=0x2d&cycle=18`);
  await ladder.expectCycle(18);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await ladder.button("Share").click();
  await page.getByRole("radio", { name: "QR code" }).check();
  const dark = encode(page.url(), { border: 4 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])),
  );
  expect((await page.locator(".qr path").getAttribute("d")).match(/\d+ \d+/g)).toEqual(dark);
  await page.getByRole("radio", { name: "Embed" }).check();
  pages["/notes"] = `<!doctype html><title>Notes</title>${await page.locator(".full-value").textContent()}`;

  await page.goto(`${other.origin}/notes`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Next cycle" }).click();
  await expect(frame.getByTestId("sentence")).toContainText("step 4 of 6");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(frame.getByRole("link", { name: "Open in Ladderscope" })).toHaveAttribute("href", /ecc\/#\/ladder/);
  site.stop();
  other.stop();
});

test("the datapath, the waveform and the plot are saved as pictures", async ({ ladder, page }) => {
  await ladder.open("curve=toy-8&k=45&cycle=18");
  for (const [name, tab, text] of [
    ["datapath", "Schedule", "Multiplier"],
    ["waveform", "Waveform", "key_bit"],
    ["plot", "Curve", "0x40"],
  ]) {
    await ladder.tab(tab);
    await expect(page.getByRole("main")).toContainText(text);
    const svg = `${await pictureBytes(page, name, "SVG")}`;
    const words = await page.evaluate(
      (source) =>
        new DOMParser().parseFromString(source, "image/svg+xml").querySelector("svg > rect").parentNode.textContent,
      svg.replace(/<style>.*<\/style>/s, ""),
    );
    expect(words).toContain(text);
    expect(svg).toContain("data:font/woff2");
    const png = await pictureBytes(page, name, "PNG");
    expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16) > 900, png.length > 10_000]).toEqual(["PNG", true, true]);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  test("a swipe on the waveform pans it sideways, and scrolls the page upwards", async ({ ladder, page, context }) => {
    await ladder.open("curve=toy-8&k=45&tab=waveform&cycle=20");
    const traces = page.getByTestId("traces");
    const range = page.getByTestId("wave-range");
    await expect(traces.locator("svg")).toBeVisible();
    const input = await context.newCDPSession(page);
    async function swipe(dx, dy) {
      await traces.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const box = await traces.boundingBox();
      const at = (step) => [{ x: box.x + 20 + dx * step, y: box.y + 60 + dy * step }];
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (let step = 1; step <= 6; step++)
        await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return box.y;
    }
    const before = await range.textContent();
    await swipe(20, 0);
    await expect(range).not.toHaveText(before);
    const top = await swipe(0, 25);
    await expect.poll(() => traces.boundingBox().then(({ y }) => y)).toBeGreaterThan(top);
  });

  test("touch steps, scrubs and opens a unit, and nothing is animated", async ({ ladder, page }) => {
    await ladder.open("curve=toy-8&k=45&cycle=0");
    await ladder.button("Next cycle").tap();
    await ladder.expectCycle(1);
    await ladder.timeline.tap({ position: { x: 120, y: 20 } });
    await expect(ladder.sentence).toContainText("Key bit");
    await ladder.button("Open the multiplier").tap();
    await expect(page.getByRole("dialog")).toContainText("Inside the multiplier");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function visit(page, host) {
    await page.goto(`${host.url}#/ladder`);
    await page.getByRole("button", { name: "Use it offline" }).click();
    await expect(page.getByTestId("app-kept")).toContainText("are kept in this browser");
  }

  test("every design that was fetched ahead runs after the server has stopped @slow", async ({ ladder, page }) => {
    test.slow();
    const host = await hostBelowPath();
    await visit(page, host);
    await ladder.button("Fetch every module").click();
    await expect(page.getByRole("dialog")).toContainText(/(\d+) of \1 hardware modules/, { timeout: 90_000 });
    host.stop();

    for (const design of designs) {
      const { name } = curvesOf(design).find(({ field }) => field.bits > 16);
      await page.goto("about:blank");
      await page.goto(`${host.url}#/ladder?v=1&design=${design.id}&curve=${name}&k=5&cycle=0`);
      await expect(ladder.checks).toContainText("Result is right");
    }
    await page.getByRole("link", { name: "Lessons", exact: true }).first().click();
    await expect(page.getByRole("main")).toContainText("How hardware computes");
  });

  test("one visit is enough for what it used, and a new version waits to be asked for", async ({ ladder, page }) => {
    const pages = {};
    const host = await hostBelowPath(pages);
    await visit(page, host);
    await page.reload();
    await ladder.button("Next cycle").click();
    await page.getByRole("button", { name: "Use it offline" }).click();
    await expect(page.getByTestId("app-kept")).toContainText("are kept");
    pages["/course/ecc/sw.js"] = `${readFileSync("dist/site/sw.js")}\n// A later version.`;
    await page.evaluate(async () => {
      window.isSameVisit = true;
      await (await navigator.serviceWorker.ready).update();
    });
    const update = page.getByRole("button", { name: /A new version is ready/ });
    await expect(update).toBeVisible();
    expect(await page.evaluate(() => window.isSameVisit)).toBe(true);

    host.stop();
    await Promise.all([page.waitForEvent("load"), update.click()]);
    await ladder.expectCycle(1);
    await expect(ladder.checks).toContainText("Result is right");
  });
});
