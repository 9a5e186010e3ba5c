import { expect, test } from "../support/site.ts";

test("the RAM ladder shows its ports, and climbs the addition chain", async ({ ladder, page }) => {
  await page.goto("#/ladder?v=1&design=ram-ladder&curve=B-233&k=0x5&cycle=9");
  const datapath = page.getByRole("region", { name: "Datapath" });
  await expect(datapath).toContainText("Port A reads X1");
  await expect(datapath).toContainText("Port B reads Z2");
  await ladder.button("Next cycle").click();
  await expect(datapath).toContainText("Port B writes Z2");
  await expect(datapath.locator('[data-item="Word Z2"]')).toHaveAttribute("data-driver", "multiplier");

  await page.goto("#/ladder?v=1&design=ram-ladder&curve=B-233&k=0x5&cycle=79");
  await expect(ladder.sentence).toContainText("step 5 of 10: squaring 3 of 7");
  await expect(datapath).toContainText("7 → 14");
  const chain = page.getByRole("region", { name: "The addition chain to 232" });
  await expect(chain.locator('[aria-current="true"]')).toContainText("3 of 7");
});
