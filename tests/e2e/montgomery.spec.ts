// The Montgomery multipliers, and the two cores that are built on them.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "../support/site.ts";

const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const currentRow = (page) => page.getByRole("region", { name: "Working" }).locator('tr[aria-current="true"] td');

test("montgomery-bit cancels the low bit, subtracts at the end, and leads on to the plain product", async ({
  ladder,
  page,
}) => {
  await page.goto("#/multipliers?v=1&field=prime&design=montgomery-bit&x=0xb&y=0xc&cycle=4&curve=GF(13)");
  // 11 · 12, where 12 = 0b1100.
  await expect(currentRow(page)).toHaveText(["4", "1", "11", "1", "1", "24", "0", "12"]);
  await ladder.button("Go to the end").click();
  await expect(ladder.sentence).toContainText("Z = 18 is at least p, so Z ← Z − p = 5");
  await expect(page.locator('[data-item="The final subtraction"]')).toHaveAttribute("data-driver", "multiplier");
  await expect(page.getByTestId("outcome")).toContainText(/X·Y\/R = 5\..*gives 2, which is the correct product/);
  await expectAccessible(page);

  await page.getByRole("link", { name: /A second product/ }).click();
  await expect(page.getByTestId("outcome")).toContainText("X·Y/R = 2.");
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "X", exact: true })).toHaveValue("11");
  await expect(ladder.sentence).toContainText("Z = 18 is at least p");
});

test("montgomery-word has a choice of word, any odd modulus, its costs and its Verilog", async ({ ladder, page }) => {
  await page.goto("#/multipliers?v=1&field=prime");
  await select(page, "Design").selectOption("montgomery-word");
  await expect(ladder.total).toHaveText("of 4");
  await select(page, "Word").selectOption("2");
  await expect(ladder.total).toHaveText("of 6");
  await expect(page).toHaveURL(/word=2/);
  await page.reload();
  await expect(ladder.total).toHaveText("of 6");
  await select(page, "Prime").selectOption("secp256k1");
  await expect(ladder.total).toHaveText("of 18");
  const costs = page.getByRole("table", { name: "table of multipliers modulo p" });
  await expect(
    costs.getByRole("row", { name: /16-bit words/ }).getByRole("cell", { name: "18", exact: true }),
  ).toBeVisible();
  await expect(costs.getByRole("row", { name: /top bit first \(Islam/ })).toContainText("257");

  await ladder.button("Type a prime").click();
  const modulus = page.getByRole("textbox", { name: /Any odd number/ });
  await modulus.fill("250");
  await expect(page.getByRole("alert")).toContainText("Montgomery’s method needs an odd one");
  await modulus.fill("187");
  await expect(page.getByTestId("outcome")).toContainText("which is the correct product");
  await expect(page).toHaveURL(/curve=Z\(187\)/);
  await page.keyboard.press("Escape");

  await ladder.tab("Verilog");
  const [download] = await Promise.all([page.waitForEvent("download"), ladder.button("Verilog").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/module montgomery_serial.*P = 8'hbb\b/s);

  await select(page, "Design").selectOption("interleaved-msb");
  await expect(select(page, "Prime")).toHaveValue("toy-p251");
  await expect(ladder.total).toHaveText("of 9");
});

test("prime-ladder-word shows a value in both forms, and runs brainpoolP256r1", async ({ ladder, page }) => {
  await page.goto("#/ladder?v=1&design=prime-ladder-word&curve=toy-p251&k=0x2d&cycle=10");
  await expect(ladder.sentence).toContainText("the Montgomery form of y");
  await expect(ladder.register("y").locator(".value")).toHaveText(["73", "114"]);
  await expectAccessible(page);
  await ladder.choose("brainpoolP256r1");
  await ladder.button("Go to the end").click();
  await expect(page.getByTestId("result")).toBeVisible();
  await expect(ladder.checks).toContainText(/RTL equals model.*Points are right.*Result is right/);

  await page.goto("#/compare?v=1&curve=brainpoolP256r1&k=0x5&device=ecp5-85&tab=area");
  const table = page.getByRole("table", { name: "table of area and time" });
  await expect(table).toContainText("DSP blocks");
  await expect(table.getByRole("row", { name: /Prime ladder/ })).toHaveCount(3);
  await expect(page.getByText(/Prime ladder, word \(ours\) also has \d+ DSP blocks/)).toBeVisible();
});

test("x25519-ladder clamps and swaps on its toy, and takes and gives the bytes of RFC 7748", async ({
  ladder,
  page,
}) => {
  await page.goto("#/ladder?v=1&design=x25519-ladder&curve=toy-m109&k=0x93&cycle=1");
  await expect(ladder.sentence).toContainText("The key is clamped from 147 to 80.");
  await ladder.button("Next phase").click();
  await expect(page.locator('[data-item="X2 across to X3"][data-driver="control"]')).toBeAttached();
  await expectAccessible(page);

  await ladder.choose("Curve25519");
  const key = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a";
  await ladder.key.fill(key);
  const u = page.getByRole("textbox", { name: "u of P" });
  await u.fill("de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f");
  await expect(page.getByText("32 bytes, lowest first")).toHaveCount(2);
  await expect(page).toHaveURL(/p=0x4f2b88/);
  await ladder.button("Go to the end").click();
  const secret = "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742";
  await expect(page.getByTestId("bytes")).toHaveText(secret);
  await expect(page).toHaveURL(/cycle=60423/);
  await page.reload();
  await expect(page.getByTestId("bytes")).toHaveText(secret);
  await expect(ladder.key).toHaveValue(key);

  await u.fill("0");
  await expect(page.getByText(/P has order 2/)).toBeVisible();
  await expect(ladder.checks).toContainText(/Points not checked.*Result is right/);
});
