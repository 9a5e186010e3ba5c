import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createStored } from "../../web/src/app/storage.ts";

const kept = new Map();
let isFull = false;
const KEY = "ladderscope.v1.list";
const openTab = () => createStored("v1.list", { empty: [], read: JSON.parse, write: JSON.stringify });
const append = (tab, item) => tab.update((list) => [...list, item]);

beforeEach(() => {
  kept.clear();
  isFull = false;
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    setItem(key, text) {
      if (isFull) throw new Error("full");
      kept.set(key, text);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

test("an edit is made on what another tab has stored, even if no event told of that", () => {
  const [a, b] = [openTab(), openTab()];
  append(a, 1);
  append(b, 2);
  a.update((list) => list.slice(1));
  append(b, 3);
  expect(openTab().getState().value).toEqual([2, 3]);
});

test("edits that did not fit are kept in memory, and saved later without undoing another tab's", () => {
  const [a, b] = [openTab(), openTab()];
  isFull = true;
  append(a, 1);
  expect(a.getState()).toMatchObject({ value: [1], isKept: false });
  isFull = false;
  append(b, 2);
  append(a, 3);
  expect([a.getState().isKept, kept.get(KEY)]).toEqual([true, "[2,1,3]"]);
});

test("a damaged text is set aside before the next save", () => {
  kept.set(KEY, "[1,");
  const tab = openTab();
  expect(tab.getState()).toMatchObject({ value: [], damage: expect.stringMatching(/JSON/) });
  append(tab, 2);
  expect([kept.get(KEY), kept.get(`${KEY}.unreadable`)]).toEqual(["[2]", "[1,"]);
});
