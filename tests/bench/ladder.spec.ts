// Prints figures. It fails only if what it measures goes wrong, never because of a time.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, LONG_K, test } from "../support/site.ts";
import { FRAME_MS, median, ms, percentile } from "./figures.ts";

const WIDE_K = `0x7${"b3".repeat(71)}`;

for (const [curve, k, tab, slowdown] of [
  ["B-163", LONG_K, "schedule", 1],
  ["B-571", WIDE_K, "waveform", 1],
  ["B-571", WIDE_K, "waveform", 4],
]) {
  test(`a step on ${curve} with the ${tab} open, CPU ÷ ${slowdown}`, async ({ page, ladder }) => {
    await ladder.open(`curve=${curve}&k=${k}&tab=${tab}&cycle=700`);
    await expect(page.locator(tab === "waveform" ? ".traces .bus" : ".schedule").first()).toBeAttached();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    // The key goes down as a frame begins, and a message sent then arrives once that frame is painted.
    const times = await page.evaluate(async () => {
      const all = [];
      for (let step = 0; step < 400; step++) {
        // Every other frame, which is how fast a held key repeats.
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        const { port1, port2 } = new MessageChannel();
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        all.push(performance.now() - start);
        if (document.getElementById("timeline").ariaValueNow !== `${701 + step}`)
          throw new Error(`Step ${step} missed its frame.`);
      }
      return all;
    });
    const [middle, worst] = [0.5, 0.95].map((share) => percentile(times, share));
    console.log(
      `${curve}, ${tab}, CPU ÷ ${slowdown}: key to paint ${ms(middle)}, 95th percentile ${ms(worst)}, which is ${(worst / FRAME_MS).toFixed(2)} of a frame`,
    );
  });
}

for (const [moment, link, isReached] of [
  ["the home figure moves", "", (page) => expect(page.getByTestId("total")).toHaveText(/^cycle [2-9] /)],
  ["the Ladder's first step", "#/ladder", (page) => expect(page.locator("#timeline")).toBeAttached()],
]) {
  test(`what is transferred before ${moment}`, async ({ page, context }) => {
    const paths = new Set();
    context.on("request", (request) => paths.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
    await page.goto(link);
    await isReached(page);
    await page.evaluate(() => document.fonts.ready);
    const sizes = [...paths].map((path) => [path, gzipSync(readFileSync(`dist/site${path}`)).length]);
    const total = (pattern) =>
      sizes.reduce((sum, [path, size]) => sum + (pattern.test(path) ? size : 0), 0).toLocaleString("en");
    console.log(
      `Before ${moment}, gzipped: ${total(/./)} bytes, of which scripts ${total(/js$/)}, the module ${total(/wasm$/)} and fonts ${total(/woff2$/)}`,
    );
  });
}

/** The private memory of the tab's process, which also holds its workers. Linux only. */
async function tabMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]));
  return Math.round(Math.max(...kilobytes) / 1000);
}

for (const [title, fields] of [
  ["a whole key by correlation", "attack=correlation"],
  ["1,000 traces and their t-test", "attack=t-test"],
]) {
  test(`attacks: ${title}`, async ({ page, browser }) => {
    const start = performance.now();
    await page.goto(`#/attacks?v=1&${fields}&seed=1`);
    let peak = 0;
    const hasEnded = async () => {
      peak = Math.max(peak, await tabMegabytes(browser));
      return page.getByTestId("finding").allTextContents();
    };
    await expect
      .poll(hasEnded, { timeout: 200_000, intervals: [100] })
      .toEqual([expect.stringMatching(/Broken|Leaks/)]);
    console.log(`${title}: ${ms(performance.now() - start)} from opening the link; the tab peaks at ${peak} MB`);
  });
}

test("jumps in a finished P-521 run", async ({ page, browser, ladder }) => {
  const start = performance.now();
  await page.goto(`#/ladder?v=1&design=prime-ladder-msb&curve=P-521&k=0x1${"b3".repeat(65)}&cycle=0`);
  await ladder.expectCycle(0);
  const ready = performance.now() - start;
  let peak = 0;
  await expect
    .poll(
      async () => {
        peak = Math.max(peak, await tabMegabytes(browser));
        return ladder.checks.textContent();
      },
      { timeout: 200_000, intervals: [1000] },
    )
    .toContain("Result is right");
  const whole = performance.now() - start;
  console.log(`P-521: the tab peaks at ${peak} MB while it runs`);

  const times = [];
  await ladder.timeline.evaluate((timeline) => {
    timeline.addEventListener(
      "pointerdown",
      () => {
        const pressed = performance.now();
        window.jump = new Promise((resolve) =>
          new MutationObserver(() => resolve(performance.now() - pressed)).observe(timeline, {
            attributeFilter: ["aria-valuenow"],
          }),
        );
      },
      true,
    );
  });
  for (let jump = 1; jump <= 60; jump++) {
    await ladder.timeline.click({ position: { x: 150 + ((jump * 617) % 1000), y: 10 }, delay: 150 });
    times.push(await page.evaluate(() => window.jump));
    peak = Math.max(peak, await tabMegabytes(browser));
  }
  console.log(
    `P-521: can be stepped after ${ms(ready)}, whole after ${ms(whole)}; a jump ${ms(median(times))}, 95th percentile ${ms(percentile(times, 0.95))}; the tab peaks at ${peak} MB`,
  );
});

test("memory after 500 changes of design and curve", async ({ page, ladder }) => {
  await ladder.open();
  const stops = [
    ["parallel-ladder", "B-163"],
    ["ram-ladder", "toy-8"],
    ["iterative-ladder-2", "toy-k16"],
    ["double-add-mixed", "toy-k8"],
    ["prime-ladder-msb", "toy-p251"],
  ];
  async function change(rounds) {
    for (let round = 0; round < rounds; round++) {
      for (const [design, curve] of stops) {
        await ladder.choose(design);
        await ladder.choose(curve);
        await page.waitForURL(new RegExp(`design=${design}&curve=${curve}&`), { waitUntil: "commit" });
      }
    }
    // A worker's heap can be reached only through its page's session.
    const session = await page.context().newCDPSession(page);
    const attached = new Promise((resolve) => session.once("Target.attachedToTarget", resolve));
    await session.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
    const { sessionId } = await attached;
    const askWorker = (method) =>
      new Promise((resolve) => {
        session.once("Target.receivedMessageFromTarget", ({ message }) => resolve(JSON.parse(message).result));
        session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
      });
    const sizes = [];
    for (const ask of [(method) => session.send(method), askWorker]) {
      for (let pass = 0; pass < 3; pass++) await ask("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize = 0 } = await ask("Runtime.getHeapUsage");
      sizes.push(((usedSize + backingStorageSize) / 1e6).toFixed(1));
    }
    await session.detach();
    return `page ${sizes[0]} MB, worker ${sizes[1]} MB`;
  }
  console.log(
    `After 100 changes to warm up: ${await change(10)}. After 250 more: ${await change(25)}. After 500: ${await change(25)}`,
  );
});
