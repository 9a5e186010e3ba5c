// The site on other people's hosts: new versions, several copies, missing files, and frames.
import { hostBelowPath, plainHost } from "../support/hosts.ts";
import { test as base, expect, LadderPage } from "../support/site.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await plainHost();
    await use(host);
    host.stop();
  },
});

const UNUSED_MODULE = "#/ladder?v=1&design=ram-ladder&curve=toy-8&k=0x2d&cycle=7";
const SMALL_MULTIPLIER = "#/multipliers?v=1&plan=schoolbook&bits=4";
const UPDATE = { name: "Update and reload" };

const button = (page, name) => page.getByRole("button", { name });
const follow = (page, hash) => page.evaluate((link) => location.assign(link), hash);
const versionOf = (page) => page.evaluate(() => Number(/\.v(\d+)\.js$/.exec(document.scripts[0].src)?.[1] ?? 1));
const clickAndReload = (page, target) => Promise.all([page.waitForEvent("load", { timeout: 40_000 }), target.click()]);
const expectRun = (page) => expect(new LadderPage(page).checks).toContainText("Result is right");

async function expectKept(page) {
  await expectRun(page);
  await button(page, "Use it offline").click();
  await expect(page.getByTestId("app-kept")).toContainText("are kept in this browser");
}

async function visit(page, url) {
  await page.goto(`${url}#/ladder`);
  await expectKept(page);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a returning user whose module has gone is offered the update, and keeps the link and the offline files", async ({
    page,
    host,
  }) => {
    await visit(page, host.url);
    host.version = 2;
    await page.goto("about:blank");
    await page.goto(host.url + UNUSED_MODULE);
    const message = page.getByRole("alert");
    await expect(message).toContainText("the server answered 404. A new version of Ladderscope has been published.");
    await clickAndReload(page, message.getByRole("button", UPDATE));
    await expectRun(page);
    await expect(page).toHaveURL(host.url + UNUSED_MODULE);
    expect(await versionOf(page)).toBe(2);

    // Users' browsers hold their files under these names.
    expect((await page.evaluate(() => caches.keys())).sort()).toEqual([
      "ladderscope.v1.modules /course/ecc/assets/",
      `workbox-precache-v2-${host.url}`,
    ]);
    host.stop();
    await page.goto("about:blank");
    await page.goto(`${host.url}#/ladder`);
    await follow(page, "#/ladder?v=1&design=parallel-ladder&curve=toy-4&k=5&cycle=0");
    await expectRun(page);
  });

  test("a lesson whose numbers need a module that has gone offers the update", async ({ page, host }) => {
    await visit(page, host.url);
    host.version = 2;
    await follow(page, "#/lessons/8");
    const missing = button(page, "not computed");
    await missing.last().scrollIntoViewIfNeeded();
    const update = page.getByRole("status").getByRole("button", UPDATE);
    await expect(update).toBeInViewport();
    await clickAndReload(page, update);
    expect(await versionOf(page)).toBe(2);
  });

  test("an update that cannot be fetched whole says so, and can be tried again @slow", async ({ page, host }) => {
    await visit(page, host.url);
    Object.assign(host, { version: 2, missing: /ComparePage/ });
    await follow(page, UNUSED_MODULE);
    await page.getByRole("button", UPDATE).click();
    await expect(page.getByRole("alert")).toContainText("The new version could not be fetched.");
    host.missing = /^$/;
    await clickAndReload(page, page.getByRole("button", UPDATE));
    expect(await versionOf(page)).toBe(2);
  });

  test("the update button works in a second tab, which leaves the new version's modules alone", async ({
    page,
    context,
    host,
  }) => {
    const second = await context.newPage();
    await visit(page, host.url);
    await visit(second, host.url);
    host.version = 2;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await clickAndReload(page, button(page, /A new version is ready/));
    await follow(page, UNUSED_MODULE);
    await expect(page.locator("#picker")).toContainText("RAM ladder");
    await new LadderPage(page).expectCycle(7);

    expect(await versionOf(second)).toBe(1);
    await button(second, "Use it offline").click();
    await button(second, "Use it offline").click();
    await clickAndReload(second, button(second, /A new version is ready/));
    expect(await versionOf(second)).toBe(2);
    host.stop();
    await page.reload();
    await expectRun(page);
  });

  test("a copy at /a/ leaves the offline files of one at /a/b/", async ({ page, host }) => {
    await visit(page, `${host.origin}/a/b/`);
    await visit(page, `${host.origin}/a/`);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.stop();
    for (const path of ["/a/b/", "/a/"]) {
      await page.goto(`${host.origin}${path}#/ladder`);
      await expectRun(page);
    }
  });

  test("offline files that another site of the origin has erased are reported, and fetched again", async ({
    page,
    host,
  }) => {
    await visit(page, `${host.origin}/a/`);
    await visit(page, host.url);
    await page.evaluate((url) => caches.delete(`workbox-precache-v2-${url}`), host.url);
    await page.reload();
    await button(page, "Use it offline").click();
    await expect(page.getByTestId("app-kept")).toContainText("has been erased. Reload the page");
    await page.reload();
    await expectKept(page);
    host.stop();
    await page.reload();
    await expectRun(page);
  });
});

for (const [what, hash, fallback] of [
  ["a page", "#/compare", false],
  ["a design", UNUSED_MODULE, true],
]) {
  test(`a tab that was open during a deployment is offered the update when it needs ${what}`, async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}#/ladder`);
    await expectRun(page);
    Object.assign(host, { version: 2, fallback });
    await follow(page, hash);
    await clickAndReload(page, page.getByRole("alert").getByRole("button", UPDATE));
    expect(await versionOf(page)).toBe(2);
  });
}

for (const [what, missing, hash] of [
  ["a page", /ComparePage.*js/, "#/compare"],
  ["a page's styles", /LessonsPage.*css/, "#/lessons"],
  ["a design's code, in the worker", /hardware-/, UNUSED_MODULE],
]) {
  test(`a failed import of ${what} is put in plain words, and its button mends it`, async ({ page, host }) => {
    await page.goto(`${host.url}#/ladder`);
    await expectRun(page);
    host.missing = missing;
    await follow(page, hash);
    const message = page.getByRole("alert");
    await expect(message).toContainText("A part of Ladderscope could not be fetched. Check the connection");
    await expect(message).not.toContainText(/assets|import|new version/);
    host.missing = /^$/;
    await clickAndReload(page, message.getByRole("button", { name: "Reload" }));
    await expect(page.getByRole("main")).toBeVisible();
    await expect(message).toHaveCount(0);
  });
}

test("Synthesise works on a host that does not know the type of WebAssembly @slow", async ({ page, host }) => {
  test.slow();
  await page.goto(host.url + SMALL_MULTIPLIER);
  await button(page, "Synthesise").click();
  await expect(page.getByText(/Synthesised: \d+ LUTs|Yosys could not/)).toContainText("LUTs", { timeout: 240_000 });
});

test("Synthesise says when the host lacks Yosys, and offers a new version", async ({ page, host }) => {
  host.missing = /yosys-.*\.bin/;
  await page.goto(host.url + SMALL_MULTIPLIER);
  await button(page, "Synthesise").click();
  await expect(page.getByText(/Yosys could not/)).toContainText("the server answered 404");
  // Deployed during the second try. Any sooner, the first failure's check may see it and replace the button.
  await page.context().route(/yosys/, (route) => {
    host.version = 2;
    return route.continue();
  });
  await button(page, "Try again").click();
  await expect(page.getByRole("alert").getByRole("button", UPDATE)).toBeVisible();
});

for (const [what, hash, target] of [
  [
    "challenge",
    "#/ladder?v=1&design=programmable-ladder&curve=toy-4&k=9&tab=lab&challenge=six-cycles&cycle=0",
    ".tabs",
  ],
  ["open unit", "#/ladder?v=1&design=parallel-ladder&curve=toy-4&k=9&unit=multiplier&cycle=5", ".inspector"],
  ["part of a lesson", "#/lessons/3/the-invariant", "[data-anchor=the-invariant]"],
]) {
  test(`an embedded ${what} is shown in its frame, and the host page is not scrolled`, async ({ page }) => {
    const pages = {};
    const site = await hostBelowPath(pages);
    pages["/notes"] = `<!doctype html><h1 style="height: 2000px">Notes</h1>
      <iframe src="${site.url}?embed${hash}" width="100%" height="660"></iframe><p style="height: 2000px">`;
    await page.goto(`${site.origin}/notes`);
    const shown = page.frameLocator("iframe").locator(target);
    await expect.poll(() => shown.evaluate((element) => element.getBoundingClientRect().top)).toBeLessThan(330);
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
    site.stop();
  });
}

test("every page links to the licences, which the browser shows with their accents", async ({ page }) => {
  const link = page.getByRole("link", { name: "Licences" });
  for (const address of [
    "#/ladder",
    "#/multipliers",
    "#/compare",
    "#/lessons/3",
    "#/leakage",
    "#/attacks",
    "?embed#/ladder",
  ]) {
    await page.goto(address);
    await expect(page.getByRole("main")).toBeVisible();
    await expect(link).toHaveAttribute("href", "./licenses.md");
  }
  const [shown] = await Promise.all([page.waitForEvent("popup"), link.click()]);
  await expect(shown.locator("pre")).toContainText("Marcelina Kościelnicka");
});
