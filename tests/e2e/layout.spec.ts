import AxeBuilder from "@axe-core/playwright";
import { expect, LONG_K, test } from "../support/site.ts";

const boxes = (page) =>
  page
    .locator(".console, .datapath, .registers, .meaning, .checks, .tabs")
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
const overflowing = (page) =>
  page
    .locator("html, .sentence, .holds, .meaning")
    .evaluateAll((all) =>
      all
        .filter(
          (element) =>
            element.scrollWidth > element.clientWidth ||
            (element.matches(".sentence") && element.scrollHeight > element.clientHeight),
        )
        .map((element) => element.textContent.slice(0, 80)),
    );

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
]) {
  for (const fields of ["curve=toy-4&k=9", `curve=B-163&k=${LONG_K}`]) {
    test(`nothing jumps or is cut off while stepping at ${viewport.width} px: ${fields.slice(0, 11)}`, async ({
      page,
      ladder,
    }) => {
      await page.setViewportSize(viewport);
      await ladder.open(`${fields}&cycle=0`);
      await page.evaluate(() => document.fonts.ready);
      const first = await boxes(page);
      if (viewport.width === 1366) expect(first.at(-1).top).toBeLessThan(768);
      const [cycle, phase] = ["ArrowRight", "]"];
      for (const key of [
        ...Array(10).fill(cycle),
        phase,
        "ArrowLeft",
        "ArrowLeft",
        ...Array(11).fill(cycle),
        phase,
        cycle,
        cycle,
        cycle,
      ]) {
        const before = await ladder.timeline.getAttribute("aria-valuenow");
        await page.keyboard.press(key);
        await expect(ladder.timeline).not.toHaveAttribute("aria-valuenow", before);
        expect(await boxes(page)).toEqual(first);
        expect(await overflowing(page)).toEqual([]);
      }
    });
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} theme @slow`, async ({ page, ladder }) => {
    await page.emulateMedia({ colorScheme });
    for (const view of ["tab=schedule", "tab=waveform", "tab=curve", "tab=source", "unit=multiplier"]) {
      await ladder.open(`curve=toy-4&k=9&flip=T2:0@17&${view}&cycle=18`);
      await page.reload();
      await ladder.expectCycle(18);
      await expect(page.getByText(/Loading…|Generating|Finding/)).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
      expect(violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].html}`)).toEqual([]);
    }
  });
}

test("the site works from a sub-path", async ({ page, context, server, ladder }) => {
  await context.route("**/*", async (route) => {
    const url = route.request().url();
    if (!url.includes("/course/ecc/")) return route.abort();
    return route.fulfill({ response: await route.fetch({ url: url.replace("/course/ecc/", "/") }) });
  });
  await page.goto(`${server.url}course/ecc/#/ladder`);
  await expect(ladder.total).toHaveText("of 40");
  await ladder.tab("RTL source");
  // The editor holds only the lines that are near the current one.
  await expect(ladder.panel).toContainText("if (start_i) begin");
});
