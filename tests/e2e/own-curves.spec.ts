import { expect, expectAccessible, test } from "../support/site.ts";

test("a curve typed in the picker runs on the RTL, travels in the link, and comes back with Back", async ({
  ladder,
  page,
}) => {
  await ladder.open("curve=toy-4&k=5&cycle=0");
  await ladder.picker.click();
  const equation = page.getByRole("textbox", { name: /^Type a curve/ });
  await equation.fill("y^2 = x^3 + 2x + 3 mod 21");
  await expect(equation).toHaveAccessibleDescription(/21 is not prime: it is 3 × 7/);
  await equation.fill("y^2 = x^3 + 2x + 3 mod 65537");
  await expect(equation).toHaveAccessibleDescription(/any prime from 5 to 65,521/);
  await equation.fill("y² = x³ + 2x + 3 (mod 7)");
  await expect(equation).toHaveAccessibleDescription("E7(2,3), with 6 points");
  await expectAccessible(page);
  await ladder.button("Done").click();

  await expect(page).toHaveURL(/design=prime-ladder-msb&curve=E7\(2,3\)&k=0x5/);
  await expect(ladder.checks).toContainText("Result is right");
  await ladder.point.fill("(1, 1)");
  await expect(ladder.point).toHaveAccessibleDescription(/y² = 1, but x³ \+ ax \+ b = 6 \(mod 7\)/);
  await page.reload();
  await expect(ladder.picker).toHaveText(/on E7\(2,3\)/);
  await page.goBack();
  await expect(ladder.picker).toHaveText(/Parallel ladder on toy-4/);
});

test("a small binary field is shown in powers of g", async ({ ladder, page }) => {
  await ladder.open("curve=toy-g4&k=1&place=beside&tab=curve&cycle=999999999");
  await page.getByRole("radio", { name: "Powers of g" }).click();
  // G is (g⁵, g³), and the result stands in X1 and X2.
  await expect(ladder.register("X1")).toContainText("g5");
  await expect(ladder.register("X2")).toContainText("g3");
  await expect(page).toHaveURL(/radix=power/);
});

test("Compare and the prime multipliers take a typed field, and borrow no other field's area", async ({ page }) => {
  await page.goto("#/compare?v=1&curve=toy-p251&tab=area");
  await page.getByRole("button", { name: "Type a curve" }).click();
  await page.getByRole("textbox", { name: /^Type a curve/ }).fill("E241(1, 3)");
  await expect(page.getByText(/has not been synthesised in that form/)).toHaveCount(3);

  await page.goto("#/multipliers?v=1&field=prime&design=interleaved-msb&x=5&y=6&curve=toy-p251");
  await page.getByRole("button", { name: "Type a prime" }).click();
  await page.getByRole("textbox", { name: /^A prime from/ }).fill("7");
  await expect(page).toHaveURL(/x=0x5&y=0x6&curve=GF\(7\)/);
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Prime" })).toHaveValue("GF(7)");
});
