import { expect, test } from "../support/site.ts";

test("step by field operation, then into a product while its accumulation table fills", async ({ ladder, page }) => {
  await page.goto("#/ladder?v=1&design=iterative-ladder-4&curve=toy-k16&k=0x2d&cycle=5");
  await ladder.expectCycle(5);

  // After the set-up come a square, and the end of the product that started in cycle 7.
  await ladder.button("Next operation").click();
  await ladder.expectCycle(8);
  await ladder.button("Next operation").click();
  await ladder.expectCycle(16);

  await ladder.button("Open 4-bit core").click();
  const inspector = page.getByRole("dialog");
  const filled = inspector.getByRole("region", { name: "Accumulation table" }).locator("tbody tr", { hasText: "0x" });
  await expect(filled).toHaveCount(9);
  for (const [i, position] of ["0001111", "0011110", "0001010"].entries()) {
    await inspector.getByRole("button", { name: "Next cycle" }).click();
    await expect(filled).toHaveCount(i + 1);
    await expect(filled.last()).toContainText(position);
  }
  await page.keyboard.press("Escape");

  await ladder.tab("Cycle count");
  await expect(ladder.panel).toContainText("9,251 and 26,999 cannot be 233-bit runs");
});
