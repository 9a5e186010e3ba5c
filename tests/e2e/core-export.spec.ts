// A workbench multiplier inside a core, and the core as an archive.
import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { linkToRun } from "../../web/src/formats/links/ladder.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { ladderscope } from "../support/commands.ts";
import { MULTIPLIER, PATIENT, SHIFT_AND_ADD } from "../support/rtl-editor.ts";
import { expectFitsAPhone, PHONE } from "../support/screens.ts";
import { expect, expectAccessible, test } from "../support/site.ts";

const unpacked = async (path) =>
  Object.fromEntries(Object.entries(unzipSync(await readFile(path))).map(([name, bytes]) => [name, strFromU8(bytes)]));

async function archiveFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), files: await unpacked(await download.path()) };
}

function watchForYosys(page) {
  const fetched = [];
  page.on("request", (request) => /yosys-\w+\.bin$/.test(request.url()) && fetched.push(request.url()));
  return fetched;
}

test("a plan goes from the workbench into a core, and out as the command line's archive", async ({ page, ladder }) => {
  await page.goto("#/multipliers?v=1&plan=pipeline@2(refined/2)&bits=8");
  await ladder.button("Run it in a core").click();
  await expect(page.getByRole("dialog")).toContainText("is pipelined");
  await ladder.button("Use refined/2").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole("link", { name: "RAM ladder" }).click();
  await expect(ladder.checks).toContainText("Result is right", PATIENT);
  await expect(page.getByTestId("modified")).toContainText("refined/2");

  await ladder.button("Export").click();
  const { name, files } = await archiveFrom(page, page.getByRole("button", { name: /^ZIP/ }));
  const out = test.info().outputPath("core.zip");
  ladderscope("export", "--design", "ram-ladder", "--curve", "toy-8", "--plan", "refined/2", "--out", out);
  expect([name, files]).toEqual(["ram-ladder-toy-8-modified.zip", await unpacked(out)]);

  await page.goBack();
  await expect(ladder.button("Run it in a core")).toBeVisible();
});

test("the archive holds the user's edits, and says so", async ({ page, ladder }) => {
  const edits = [{ name: MULTIPLIER, text: SHIFT_AND_ADD }];
  await page.goto(linkToRun(parseSetup({ design: "parallel-ladder", curve: "toy-4", k: "9", edits })));
  await expect(ladder.checks).toContainText("Result is right", PATIENT);
  await ladder.button("Export").click();
  await expect(page.getByRole("region", { name: "The core" })).toContainText("gf2m_multiplier.sv");
  await expectAccessible(page);
  const { files } = await archiveFrom(page, page.getByRole("button", { name: /^ZIP/ }));
  expect(files[`parallel-ladder-toy-4-modified/${MULTIPLIER}`]).toBe(SHIFT_AND_ADD);
  expect(files["parallel-ladder-toy-4-modified/README.md"]).toContain("This design is modified");
});

test("Compare simulates all four ladders on B-233, and fetches Yosys only for that", async ({ page, ladder }) => {
  const fetched = watchForYosys(page);
  const without = "iterative-ladder-2,iterative-ladder-4,iterative-ladder-8";
  await page.goto(`#/compare?v=1&curve=B-233&without=${without}&plan=refined/30&tab=multiplier`);
  const rows = page.getByRole("table", { name: "simulated cores" }).locator("tbody tr");
  await expect(rows).toHaveText(Array(4).fill(/\d–Not run yet/));
  const { name } = await archiveFrom(page, ladder.button("Export Programmable ladder"));
  expect([name, fetched]).toEqual(["programmable-ladder-B-233-modified.zip", []]);

  // The second click must not cancel what the first began.
  await ladder.button("Simulate").dblclick();
  await expect(rows).toHaveText(
    [/1,8661,866 Right/, /7,2087,208 Right/, /1,8661,866 Right/, /2,7132,713 Right/],
    PATIENT,
  );
  await expectAccessible(page);

  const plan = page.getByRole("textbox", { name: "Your multiplier" });
  await plan.fill("general");
  await expect(rows).toHaveText(Array(4).fill(/Not run yet/));
  await ladder.button("Simulate").click();
  await ladder.button("Cancel").click();
  await expect(ladder.button("Simulate")).toBeVisible();
  await plan.fill("refined/30");
  await expect(rows).toHaveText(Array(4).fill(/Right/));
  await page.setViewportSize(PHONE);
  await expectFitsAPhone(page);

  await page.getByRole("link", { name: "Open on the Ladder: RAM ladder" }).click();
  await expect(ladder.total).toContainText("7,208", PATIENT);
  await expect(page.getByTestId("modified")).toContainText("refined/30");
});

test("Compare says when Yosys cannot be fetched, and tries again", async ({ page, ladder }) => {
  await page.route(/yosys-\w+\.bin$/, (route) => route.abort());
  await page.goto("#/compare?v=1&curve=toy-4&plan=general&tab=multiplier");
  await ladder.button("Simulate").click();
  await expect(page.getByRole("alert")).toContainText("Yosys");
  await page.unrouteAll();
  await page.getByRole("alert").getByRole("button").click();
  await expect(page.getByText("Right in every cycle")).toHaveCount(4, PATIENT);
});
