// What users have stored must keep working. Later versions may add to any of it, so objects are matched in part.
import { expect, test, vi } from "vitest";
import { hiddenSetup, puzzles } from "../../web/src/analysis/puzzles.ts";
import { createRtlDrafts } from "../../web/src/app/stores/rtl-drafts.ts";
import { ladderLink } from "../../web/src/formats/links/ladder.ts";
import flips from "../compatibility/flips.json";
import otherLinks from "../compatibility/links.json";
import rtlDrafts from "../compatibility/rtl-drafts.json";
import stored from "../compatibility/stored.json";
import { flipDigest } from "../support/flip-digest.ts";
import { meaningOf } from "../support/meaning.ts";

test.each([...stored.links, ...otherLinks])("$hash", ({ hash, meaning }) =>
  expect(meaningOf(hash)).toMatchObject(meaning),
);

test.each(flips)("a flip in $register of $design has the same trace", async ({ digest, ...flip }) =>
  expect(await flipDigest(flip)).toBe(digest),
);

test("what a browser has stored opens whole", async () => {
  vi.stubGlobal("localStorage", { getItem: (key) => stored.storage[key.replace("ladderscope.", "")] ?? null });
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  const { answers } = await import("../../web/src/app/stores/lesson-progress.ts");
  const { browserDrafts } = await import("../../web/src/app/stores/schedule-drafts.ts");
  const { savedPositions } = await import("../../web/src/app/stores/saved-positions.ts");
  (await import("../../web/src/app/stores/theme.ts")).watchTheme();

  expect(document.documentElement.dataset.theme).toBe("dark");
  expect(answers.getState().value).toEqual({ "leakage/toggles": "right", "leakage/length": "shown" });
  expect(browserDrafts.getState().value.byId.koblitz).toMatchObject({ text: "ZA = XD * ZA\n", past: [""] });
  const [{ hash, title }] = savedPositions.getState().value;
  expect([ladderLink.read(hash).cycle, title]).toEqual([18, "The sum is squared"]);
  vi.unstubAllGlobals();
});

test("stored drafts of a core's RTL open whole", () => {
  vi.stubGlobal("localStorage", {
    getItem: (key) => (key === "ladderscope.v1.rtl-drafts" ? JSON.stringify(rtlDrafts) : null),
  });
  expect(createRtlDrafts().open("parallel_ladder").others).toEqual([
    [{ name: "mine.sv", text: "module mine;\n" }],
    [{ name: "old.v", text: "// old\n" }],
  ]);
  vi.unstubAllGlobals();
});

test("a puzzle's seed keeps its key", () => {
  expect(puzzles.slice(0, 4).map((puzzle) => hiddenSetup(puzzle, 1).k)).toEqual([175n, 1573n, 653n, 1698n]);
});
