// A first visit: the home page, the navigation and the tour.
import { expectFitsAPhone, expectReadableFromTheBack, PHONE, PROJECTOR } from "../support/screens.ts";
import { expect, expectAccessible, test } from "../support/site.ts";

const caption = (page) => page.getByTestId("caption");
const bit = (page, position) => page.getByRole("button", { name: `Bit ${position} of k` });
const ring = (page) => page.locator('.plot [data-shape="ring"]');

test("the home figure plays by itself, and stops when asked", async ({ page, ladder }) => {
  await page.goto("");
  await expect(caption(page)).toHaveText(
    "Bit 6 of k is 0, so the ring doubles to 2P and the square becomes P + 2P = 3P.",
  );
  await expect(page.locator(".datapath .wire[data-driver]").first()).toBeAttached();
  await ladder.button("Pause").click();
  const place = await ladder.total.textContent();
  await page.waitForTimeout(1500);
  await expect(ladder.total).toHaveText(place);
  await ladder.button("Play").click();
  await expect(ladder.total).not.toHaveText(place);
});

test.describe("with reduced motion", () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

  test("the figure stands still, and a changed bit moves the point and the registers", async ({ page, ladder }) => {
    await page.goto("");
    await expect(ladder.total).toHaveText("cycle 1 of 72");
    await page.waitForTimeout(1500);
    await expect(ladder.total).toHaveText("cycle 1 of 72");
    await expectAccessible(page);

    const seen = [];
    for (const words of ["is 1, so the ring becomes 11P + 12P = 23P", "is 0, so the ring doubles to 22P"]) {
      await bit(page, 3).click();
      await expect(caption(page)).toContainText(`Bit 3 of k ${words}`);
      seen.push([
        await ring(page).getAttribute("transform"),
        await page.locator(".datapath .register").first().textContent(),
      ]);
    }
    expect(seen[0][0]).not.toBe(seen[1][0]);
    expect(seen[0][1]).not.toBe(seen[1][1]);
    await expect(ring(page)).toHaveCSS("transition-duration", "0s");

    await bit(page, 0).dblclick();
    await bit(page, 7).click();
    await expect(page).toHaveURL(/#\/home\?v=1&k=53$/);
    await page.reload();
    await expect(bit(page, 7)).toHaveAttribute("aria-pressed", "false");
    await page.getByRole("link", { name: /on the Ladder page/ }).click();
    await expect(ladder.key).toHaveValue("53");
    await page.goBack();
    await expect(ladder.total).toHaveText(/cycle \d+ of 60/);
  });

  test("Home and Labs fit a phone, and the figure can be presented", async ({ page, ladder }) => {
    await page.setViewportSize(PROJECTOR);
    await page.goto("");
    await bit(page, 1).click();
    await ladder.button("Present").click();
    await expect(page.getByTestId("given")).toContainText("k = 183");
    await expectReadableFromTheBack(page);
    await page.keyboard.press("Escape");
    await page.setViewportSize(PHONE);
    await expectFitsAPhone(page);
    await ladder.button("Menu").click();
    await expectFitsAPhone(page);
    await page.getByRole("navigation").getByRole("link", { name: "Labs" }).click();
    await expect(page.getByRole("heading", { name: "Write a schedule" })).toBeVisible();
    await expectFitsAPhone(page);
    await expectAccessible(page);
  });
});

test("every way in, and every lab, lead to a page that opens", async ({ page }) => {
  const links = [];
  for (const route of ["#/home", "#/labs"]) {
    await page.goto(route);
    await expect(page.locator(".way-in")).toHaveCount(route === "#/labs" ? 4 : 3);
    links.push(...(await page.locator(".way-in a").evaluateAll((all) => all.map(({ hash }) => hash))));
  }
  for (const link of links) {
    await page.goto(link);
    await expect(page.locator("main")).toContainText(/\w{3}/);
    await expect(page.getByText(/^Loading/)).toHaveCount(0);
    await expect(page.getByText(/cannot be opened|There is no/), link).toHaveCount(0);
  }
  await page.goto("#/leakage");
  const navigation = page.getByRole("navigation", { name: "Pages" });
  await expect(navigation.locator("a")).toHaveText([
    "Home",
    "Ladder",
    "Curves",
    "Multipliers",
    "Compare",
    "Labs",
    "Lessons",
  ]);
  await expect(navigation.locator('[aria-current="true"]')).toHaveText("Labs");
});

test("a link without a route, and an embed without an address, still open the Ladder", async ({ page, ladder }) => {
  await page.goto("#/?v=1&design=parallel-ladder&curve=toy-4&k=9&cycle=7");
  await ladder.expectCycle(7);
  await page.goto("?embed");
  await ladder.expectCycle(0);
});

test("the tour walks through the run, survives a reload, and can be skipped", async ({ page, ladder }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Take the tour" }).click();
  const tour = page.getByRole("region", { name: "Tour" });
  await expect(tour).toContainText("private key");
  await expectAccessible(page);
  await ladder.button("Next").dblclick();
  await expect(tour).toContainText("3 of 6");
  await expect(tour).toContainText("x = X/Z");
  await ladder.expectCycle(3);
  await ladder.button("Back").click();
  await expect(tour).toContainText("k = 9, which is 1001 in binary");
  await expect(page).toHaveURL(/tour=2.*cycle=9$/);
  await page.reload();
  for (const step of [3, 4, 5, 6]) {
    await ladder.button("Next").click();
    await expect(tour).toContainText(`${step} of 6`);
  }
  await expect(page.getByTestId("meaning")).toHaveText("kP = 9P");
  await ladder.button("Close").click();
  await expect(ladder.key).toHaveValue("9");

  await ladder.button("Go to the start").click();
  await ladder.button("New to this? Take the tour.").click();
  await ladder.button("Skip the tour").click();
  await expect(tour).toHaveCount(0);
});

test("on a phone, what the tour speaks of is on the screen", async ({ page, ladder }) => {
  await page.setViewportSize(PHONE);
  await page.goto("");
  await page.getByRole("link", { name: "Take the tour" }).click();
  for (const part of [".token-mark", ".drawing .register", ".drawing .unit", ".stepper", "[data-testid=meaning]"]) {
    await ladder.button("Next").click();
    await expect(page.locator(part).first(), part).toBeInViewport({ ratio: 1 });
  }
});
