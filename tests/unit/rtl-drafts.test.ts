import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createRtlDrafts } from "../../web/src/app/stores/rtl-drafts.ts";
import { designById } from "../../web/src/cores/designs.ts";
import { stockFiles } from "../../web/src/cores/sources.ts";
import { checkRtlFile, withOpenedFile } from "../../web/src/formats/rtl-files.ts";
import { MAX_SOURCE_BYTES } from "../../web/src/sim/netlist/compilation.ts";

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

beforeEach(() => vi.stubGlobal("localStorage", storage()));
afterEach(() => vi.unstubAllGlobals());

/** Each call loads the page again in the same tab. */
function newTab() {
  const own = storage();
  return () => {
    vi.stubGlobal("sessionStorage", own);
    return createRtlDrafts();
  };
}

const [a, b, c] = ["a", "b", "c"].map((text) => [{ name: "x.sv", text }]);

test("a draft that is ahead of the address comes back, and only in its own design", () => {
  const tab = newTab();
  tab().write("top", undefined, a);
  tab().markRun("top", a);
  tab().write("top", a, b);
  expect(tab().open("top", a)).toEqual({ edits: b, others: [] });
  expect(tab().open("another")).toEqual({ edits: [], others: [] });
});

test("a link shows its own edits, and typing on them keeps the draft", () => {
  const tab = newTab();
  tab().write("top", undefined, a);
  expect(tab().open("top", b)).toEqual({ edits: b, others: [a] });
  tab().write("top", b, c);
  expect(tab().open("top", b)).toEqual({ edits: c, others: [a] });
  tab().take("top", b, a);
  expect(tab().open("top", b)).toEqual({ edits: a, others: [c] });
  tab().discard("top", c);
  expect(newTab()().open("top")).toEqual({ edits: [], others: [a] });
});

test("two tabs keep their own drafts, and a third is offered both", () => {
  const [first, second] = [newTab(), newTab()];
  first().write("top", undefined, a);
  second().write("top", undefined, b);
  first().write("top", undefined, c);
  expect(first().open("top")).toEqual({ edits: c, others: [b] });
  expect(second().open("top")).toEqual({ edits: b, others: [c] });
  first().write("top", undefined, []);
  expect(newTab()().open("top").others).toEqual([b]);
});

const originals = stockFiles(designById("parallel-ladder"));
const adder = originals.find(({ name }) => name.endsWith("gf2m_adder.sv"));

test("a saved file goes back to its path, and is no edit if it has not changed", () => {
  const opened = (text) => withOpenedFile(originals, [], { name: "gf2m_adder.sv", text }).edits;
  expect(opened(`${adder.text}//\r\n`)).toEqual([{ name: adder.name, text: `${adder.text}//\n` }]);
  expect(opened(adder.text.replaceAll("\n", "\r\n"))).toEqual([]);
});

test("an opened file takes the place of an earlier edit of its module", () => {
  const file = { name: "mine.v", text: "module gf2m_adder; endmodule" };
  const { edits, report } = withOpenedFile(originals, [{ ...adder, text: `${adder.text}//` }], file);
  expect([edits, report]).toEqual([[file], "mine.v replaces gf2m_adder."]);
});

test("a file that cannot be Verilog is refused with the cause", () => {
  expect(() => withOpenedFile(originals, [], { name: "a.v", text: "// module a" })).toThrow(/no module/);
  expect(() => checkRtlFile("a.vhd", 1)).toThrow(/Only \.v and \.sv/);
  expect(() => checkRtlFile("A.SV", MAX_SOURCE_BYTES + 1)).toThrow(/over the limit/);
});
