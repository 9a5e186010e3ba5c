// What users have stored or scripted must keep working. Later versions may add to any of it, so objects are matched in part.
import { readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { hiddenSetup, puzzles } from "../../web/src/analysis/puzzles.ts";
import { readLink } from "../../web/src/formats/links/ladder.ts";
import commands from "../compatibility/commands.json";
import stored from "../compatibility/stored.json";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { meaningOf } from "../support/meaning.ts";

const scratch = scratchFolder(afterAll);

test.each(stored.links)("$hash", ({ hash, meaning }) => expect(meaningOf(hash)).toMatchObject(meaning));

test("what a browser has stored opens whole", async () => {
  vi.stubGlobal("localStorage", { getItem: (key) => stored.storage[key.replace("ladderscope.", "")] ?? null });
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  const { progress } = await import("../../web/src/app/stores/lesson-progress.ts");
  const { drafts } = await import("../../web/src/app/stores/drafts.ts");
  const { positions } = await import("../../web/src/app/stores/saved-positions.ts");
  (await import("../../web/src/app/stores/theme.ts")).restoreTheme();

  expect(document.documentElement.dataset.theme).toBe("dark");
  expect(progress.getState().outcomes).toEqual({ "leakage/toggles": "right", "leakage/length": "shown" });
  expect(drafts.getState().byId.koblitz).toMatchObject({ text: "ZA = XD * ZA\n", past: [""] });
  const [{ hash, title }] = positions.getState().list;
  expect([readLink(hash).cycle, title]).toEqual([18, "The sum is squared"]);
  vi.unstubAllGlobals();
});

test.each(commands)("ladderscope $args", ({ args, status, output }) => {
  const result = ladderscope(...args.split(" "), "--json");
  expect(result.status).toBe(status);
  const printed = JSON.parse(result.stdout);
  if (args === "list")
    for (const { design, curves } of output)
      expect(printed).toContainEqual(expect.objectContaining({ design, curves: expect.arrayContaining(curves) }));
  else expect(printed).toMatchObject(output);
});

test("a trace keeps its columns and their values", () => {
  const table = (path) => {
    const [names, ...rows] = readFileSync(path, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return rows.map((cells) => Object.fromEntries(names.map((name, i) => [name, cells[i]])));
  };
  ladderscope(
    ..."run --design parallel-ladder --curve toy-4 --k 9 --cycles 5-7 --csv".split(" "),
    scratch("trace.csv"),
  );
  expect(table(scratch("trace.csv"))).toMatchObject(table("tests/compatibility/trace.csv"));
});

test("a puzzle's seed keeps its key", () => {
  expect(puzzles.slice(0, 4).map((puzzle) => hiddenSetup(puzzle, 1).k)).toEqual([175n, 1573n, 653n, 1698n]);
});
