// The Multipliers page's prime field.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "../support/site.ts";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const currentRow = (page) => page.getByRole("region", { name: "Working" }).locator('tr[aria-current="true"] td');
const side = (page, name) => page.getByRole("navigation", { name: "Kind of field" }).getByText(name);

async function expectCycle(page, cycle, cycles) {
  await expect(field(page, "Cycle")).toHaveValue(`${cycle}`);
  await expect(page.getByTestId("total")).toHaveText(`of ${cycles}`);
}

test("a product is stepped by keyboard, and its link, Back and the other field all keep their place", async ({
  page,
}) => {
  await page.goto("#/multipliers");
  await expect(page.getByTestId("AND")).toHaveText("36");
  await side(page, "Prime field").click();
  await expect(page.getByTestId("outcome")).toContainText("The RTL gives 53, which is the correct product.");

  // 217 · 183, where 183 = 0b10110111.
  await button(page, "Next cycle").click();
  for (let i = 0; i < 2; i++) await page.keyboard.press("ArrowRight");
  await expect(currentRow(page)).toHaveText(["3", "0", "434", "0", "434", "183", "−68", "V − p", "183"]);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("sentence")).toContainText("2·183 + 217 = 583. That is at least 2p");
  await expect(page.locator('[data-item="V − 2p"]')).toHaveAttribute("data-driver", "multiplier");
  await expect(page.locator('[data-item="V − p"]')).not.toHaveAttribute("data-driver");
  await expectAccessible(page);

  await expect(page).toHaveURL(/cycle=4/);
  await page.reload();
  await expectCycle(page, 4, 9);
  await side(page, "Binary field").click();
  await expect(page.getByTestId("AND")).toHaveText("36");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expectCycle(page, 4, 9);
});

test("an operand of p is refused and nothing is lost; Design 2 ends with Y; the Verilog has the prime", async ({
  page,
}) => {
  await page.goto("#/multipliers?v=1&field=prime&design=interleaved-lsb&x=0x2&y=0x5&tab=source&curve=P-521");
  await expect(page.getByTestId("total")).toContainText("of 4");
  await field(page, "Y").fill("p");
  await expect(page.getByRole("alert")).toContainText("less than the prime p");
  await expect(page.getByTestId("outcome")).toContainText(/gives 0x0+…0+a,/);
  await field(page, "Y").fill("p-1");
  await expect(page.getByTestId("total")).toContainText("of 522");
  await button(page, "Go to the end").click();
  await expect(page.getByTestId("sentence")).toContainText("is the product");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Verilog").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/module interleaved_lsb.*P = 521'h1f{130}\b/s);

  await page.goto("#/multipliers?v=1&field=prime&design=interleaved-lsb&x=0xfb&y=0x5&curve=toy-p251");
  await expect(page.getByRole("alert")).toContainText("This link cannot be opened. X is out of range");
  await expectCycle(page, 522, 522);
});

test("the prime multipliers stand beside the binary ones and the paper's tables", async ({ page }) => {
  await page.goto("#/multipliers?v=1&field=prime");
  await page.getByRole("tab", { name: "Beside binary fields" }).click();
  const row = page.getByRole("table", { name: "table of prime multipliers" }).getByRole("row", { name: /msb 521/ });
  await expect(row).toContainText("522");
  await expect(page.getByRole("table", { name: "table of binary multipliers" })).toContainText("bit-serial");
  await page.getByRole("tab", { name: "The paper’s tables" }).click();
  await expect(page.getByRole("tabpanel")).toContainText(/Table 2\..*Table 3\..*Table 4\./s);
});

test("a binary multiplier is carried to the Compare page", async ({ page }) => {
  await page.goto("#/multipliers?v=1&plan=refined/21&bits=163");
  await page.getByRole("link", { name: /on the Compare page/ }).click();
  await expect(page).toHaveURL(/#\/compare.*plan=refined\/21.*tab=multiplier/);
  await expect(field(page, "Your multiplier")).toHaveValue("refined/21");
});
