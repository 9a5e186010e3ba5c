import { expect, test } from "../support/site.ts";

test("any multiplier of a point block opens, and agrees with the RTL's leaves", async ({ page }) => {
  await page.goto("#/ladder?v=1&design=double-add-projective&curve=K-163&k=0x7&cycle=4");
  await expect(page.getByRole("region", { name: "Datapath" })).toContainText("3 multipliers, 2 deep: inputs held");
  const multipliers = page.locator('[data-item^="Projective point adder, multiplier"]');
  await expect(multipliers).toHaveCount(13);
  await multipliers.filter({ hasText: "H = E·F" }).click();
  const inspector = page.getByRole("dialog");
  await expect(inspector.getByRole("button", { name: "H = E·F" })).toHaveAttribute("aria-pressed", "true");
  await expect(inspector).toContainText(/27 of 27 leaves\s*probed in the RTL agree/);
});
