import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { expect, expectAccessible, test } from "../support/site.ts";
import { slowIf } from "../support/tiers.ts";

for (const design of designs) {
  test(`${design.id} can be chosen, stepped, opened and run to the end${slowIf(design !== designs[0])}`, async ({
    ladder,
    page,
  }) => {
    await ladder.open("curve=toy-4&k=9&cycle=0");
    await ladder.choose(design.id);
    await expect(page).toHaveURL(new RegExp(`design=${design.id}&`));
    await ladder.button("Next key bit").click();
    await ladder.button("Next key bit").click();
    const sentence = await ladder.sentence.textContent();
    await ladder.button("Next cycle").click();
    await expect(ladder.sentence).not.toHaveText(sentence);
    await expect(page.locator(".datapath .wire[data-driver]").first()).toBeAttached();
    await expectAccessible(page);

    for (const tab of ["Waveform", "Curve", "Algorithm", "RTL source", "Power", "Cycle count"]) {
      await ladder.tab(tab);
      await expect(ladder.panel.locator("svg, li, table").first()).toBeAttached();
    }
    await page.locator('.datapath [role=button][data-unit="multiplier"]').first().click();
    await expect(page.getByRole("dialog")).toContainText("Inside the multiplier");
    await page.keyboard.press("Escape");

    const { name } = curvesOf(design).find(({ field }) => field.bits > 16);
    await ladder.choose(name);
    await expect(page).toHaveURL(new RegExp(`curve=${name}&`));
    await ladder.button("Go to the end").click();
    await expect(page.getByTestId("result")).toBeVisible();
    await expect(ladder.checks).toContainText(/RTL equals model.*Points are right.*Result is right/);
  });
}
