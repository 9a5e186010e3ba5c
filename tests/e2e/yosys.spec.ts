// How Yosys reaches a browser: its download, what can go wrong with that, and keeping it.
import { readdirSync, readFileSync } from "node:fs";
import { hostBelowPath } from "../support/hosts.ts";
import { NEVER_COMPILED } from "../support/own-multiplier.ts";
import { EditorPage, SHIFT_AND_ADD } from "../support/rtl-editor.ts";
import { expect, expectAccessible, test } from "../support/site.ts";

const FILE = /yosys-\w+\.bin$/;
const SMALL_MULTIPLIER = "#/multipliers?v=1&plan=schoolbook&bits=4";
const assets = () => readdirSync("dist/site/assets");
const shipped = () => readFileSync(`dist/site/assets/${assets().find((name) => FILE.test(name))}`);

const button = (page, name) => page.getByRole("button", { name });
const keptFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("modules")));
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.endsWith(".bin"));
  });

test("the site holds one Yosys, and only compressed", () => {
  const large = assets().filter((name) => readFileSync(`dist/site/assets/${name}`).length > 2e6);
  expect(large).toEqual([expect.stringMatching(FILE)]);
  expect([...shipped().subarray(0, 2)]).toEqual([0x1f, 0x8b]);
});

test("a browser without exnref is told so before any download, and still runs the built-in designs", async ({
  page,
  context,
  ladder,
}) => {
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    const EXNREF = 0x69;
    WebAssembly.validate = (bytes) => !(bytes.length < 100 && bytes.includes(EXNREF)) && validate(bytes);
  });
  const fetched = [];
  context.on("request", (request) => FILE.test(request.url()) && fetched.push(request.url()));
  await page.goto(SMALL_MULTIPLIER);
  await button(page, "Synthesise").click();
  await expect(page.getByRole("alert")).toContainText("This browser is too old to run Yosys");
  await ladder.open();
  await expect(ladder.checks).toContainText("Result is right");
  await button(page, "Use it offline").click();
  await expect(page.getByRole("dialog")).toContainText("too old to run Yosys");
  await expect(button(page, /Fetch Yosys/)).toHaveCount(0);
  expect(fetched).toEqual([]);
});

test("a damaged download is named, is not kept, and can be tried again", async ({ page, context }) => {
  const flipped = shipped();
  flipped[flipped.length >> 1] ^= 1;
  const bodies = ["<!doctype html>Sign in to this network", shipped().subarray(0, 1e6), flipped];
  await context.route(FILE, (route) => (bodies.length > 0 ? route.fulfill({ body: bodies.shift() }) : route.abort()));
  await page.goto(SMALL_MULTIPLIER);
  await button(page, "Synthesise").click();
  for (const left of [2, 1, 0]) {
    await expect.poll(() => bodies.length).toBe(left);
    await expect(page.getByRole("alert")).toContainText("its download is damaged or incomplete");
    await button(page, "Try again").click();
  }
  await expect(page.getByRole("alert")).toContainText("Yosys could not be loaded: the server could not be reached");
  expect(await keptFiles(page)).toEqual([]);
  await context.unroute(FILE);
  await button(page, "Try again").click();
  await expect(page.getByText(/Yosys pass|Synthesised: \d+ LUTs in/)).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Yosys is fetched ahead with progress, replaces an old copy, and runs with no server @slow", async ({
    page,
  }) => {
    test.slow();
    const host = await hostBelowPath();
    await page.goto(`${host.url}#/ladder`);
    await button(page, "Use it offline").click();
    await expect(page.getByTestId("app-kept")).toContainText("are kept in this browser");
    await expect(page.getByTestId("yosys-kept")).toContainText("not kept yet");

    host.holdsAfterBytes = 3e6;
    await button(page, /Fetch Yosys/).click();
    await expect(page.getByRole("dialog")).toContainText(/3\.0 of \d+\.\d MB/);
    await expectAccessible(page);
    await button(page, "Cancel").click();
    await expect.poll(() => host.held).toBe(0);
    await expect(page.getByRole("alert")).toHaveCount(0);

    await page.evaluate(async () => {
      const cache = await caches.open("ladderscope.v1.modules /course/ecc/assets/");
      await cache.put("assets/yosys-00000000.bin", new Response("old"));
    });
    host.holdsAfterBytes = null;
    await button(page, /Fetch Yosys/).click();
    await expect(page.getByTestId("yosys-kept")).toContainText("Yosys is kept");
    expect(await keptFiles(page)).toEqual([`${host.url}assets/${assets().find((name) => FILE.test(name))}`]);

    host.stop();
    await page.goto("about:blank");
    await page.goto(host.url + SMALL_MULTIPLIER);
    await button(page, "Synthesise").click();
    await expect(page.getByText(/Synthesised: \d+ LUTs in|Yosys could not/)).toContainText("LUTs", {
      timeout: 120_000,
    });
    await page.goto(`${host.url}#/ladder?v=1&design=parallel-ladder&curve=toy-4&k=9&cycle=0`);
    const editor = new EditorPage(page);
    await editor.edit();
    await editor.run(SHIFT_AND_ADD);
  });
});

test("a kept copy that has been damaged is fetched again", async ({ page }) => {
  await page.goto(SMALL_MULTIPLIER);
  const path = `assets/${assets().find((name) => FILE.test(name))}`;
  await page.evaluate(async (url) => {
    await (await caches.open("ladderscope.v1.modules /assets/")).put(url, new Response("damaged"));
  }, path);
  await button(page, "Synthesise").click();
  await expect(page.getByText(/Yosys pass|Synthesised: \d+ LUTs in/)).toBeVisible();
  const size = await page.evaluate(async (url) => (await (await caches.match(url)).blob()).size, path);
  expect(size).toBe(shipped().length);
});

test("typing in the editor restarts neither the download nor Yosys, and Cancel ends a long compilation", async ({
  page,
}) => {
  test.slow();
  const host = await hostBelowPath();
  const editor = new EditorPage(page);
  const workers = () => page.workers().filter((worker) => worker.url().includes("yosys"));
  let downloads = 0;
  page.on("request", (request) => FILE.test(request.url()) && downloads++);
  host.holdsAfterBytes = 1e6;
  await page.goto(`${host.url}#/ladder?v=1&design=parallel-ladder&curve=toy-8&k=9&cycle=0`);
  await editor.edit();
  await editor.write(SHIFT_AND_ADD);
  await editor.button("Run").click();
  await expect(editor.root).toContainText(/1\.0 of \d+\.\d MB/);
  await editor.write(`${SHIFT_AND_ADD}// Later.`);
  await expect(editor.root).toContainText(/1\.0 of \d+\.\d MB/);
  expect([downloads, host.held]).toEqual([1, 1]);
  await editor.button("Cancel").click();
  await expect.poll(() => host.held).toBe(0);

  host.holdsAfterBytes = null;
  await editor.run(SHIFT_AND_ADD);
  const [warm] = workers();
  await editor.run(`${SHIFT_AND_ADD}// Again.`);
  expect(workers()[0]).toBe(warm);

  await editor.write(NEVER_COMPILED);
  await expect(editor.status).toContainText("Compiling");
  await editor.button("Cancel").click();
  await expect.poll(() => workers().length).toBe(0);
  await editor.run(`${SHIFT_AND_ADD}// In a new worker.`);
  expect(downloads).toBe(2);
  host.stop();
});
