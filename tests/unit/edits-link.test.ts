import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { designs } from "../../web/src/cores/designs.ts";
import { stockFiles } from "../../web/src/cores/sources.ts";
import {
  fingerprintOf,
  fitsInLink,
  MAX_EDITED_FILES,
  MAX_UNPACKED_BYTES,
  unlinkedEdits,
} from "../../web/src/formats/links/edits.ts";
import { ladderLink, linkToRun } from "../../web/src/formats/links/ladder.ts";
import { readPositions, writePositions } from "../../web/src/formats/position-list.ts";
import { InputError } from "../../web/src/math/input-error.ts";
import { uniformAt } from "../../web/src/math/seeded.ts";
import { runKey } from "../../web/src/sim/setup.ts";
import { setupOn } from "../support/runs.ts";
import "../support/seed.ts";

const stock = setupOn("toy-4", 9n);
const edits = [{ name: "my adder.sv", text: "// Zoë’s\nmodule gf2m_adder; endmodule\n" }];
const link = linkToRun({ ...stock, edits });
const withRtl = (text) => link.replace(/rtl=[^&]*/, `rtl=${text}`);
/** As another program would write it. */
const packed = (files, json = JSON.stringify(files.map(({ name, text }) => [name, text]))) =>
  withRtl(`${fingerprintOf(files)}.${Buffer.from(deflateSync(Buffer.from(json))).toString("base64url")}`);

test("any files and any plan come back from a link", () => {
  const file = fc.record({ name: fc.stringMatching(/^[\w .&#%=/é]{1,20}$/), text: fc.string({ unit: "binary" }) });
  const files = fc.uniqueArray(file, { selector: ({ name }) => name, maxLength: 4 });
  fc.assert(
    fc.property(files, fc.constantFrom(undefined, "karatsuba/41", "karatsuba(a, b+c)"), (given, plan) => {
      const setup = { ...stock, plan, edits: given };
      expect(runKey(ladderLink.read(linkToRun(setup, 5)).setup)).toBe(runKey(setup));
    }),
  );
});

test("only a link to modified hardware has version 2, which older releases refuse", () => {
  const versionOf = (changes) => /\?v=(\d)/.exec(linkToRun({ ...stock, ...changes }))[1];
  expect([{}, { edits: [] }, { edits }, { plan: "schoolbook" }].map(versionOf)).toEqual(["1", "1", "2", "2"]);
  expect(() => ladderLink.read(link.replace("v=2", "v=3"))).toThrow(/format version “3”/);
  expect(() => ladderLink.read(link.replace(/&rtl=[^&]*/, ""))).toThrow(InputError);
});

test.each(designs.map((design) => [design.id, design]))("every file of %s fits in one link", (_, design) =>
  expect(fitsInLink(stockFiles(design))).toBe(true),
);

test("a changed or lost character never gives other Verilog", () => {
  const [text] = /(?<=rtl=)[^&]*/.exec(link);
  // The last two characters may hold bits that only pad.
  for (let i = 0; i < text.length - 2; i++) {
    for (const other of [text[i] === "a" ? "b" : "a", ""]) {
      expect(() => ladderLink.read(withRtl(text.slice(0, i) + other + text.slice(i + 1)))).toThrow(/is damaged/);
    }
  }
});

test.each([
  ["unpacks past the limit", packed([{ name: "a.sv", text: " ".repeat(MAX_UNPACKED_BYTES) }])],
  ["has too many files", packed(Array.from({ length: MAX_EDITED_FILES + 1 }, (_, i) => ({ name: `${i}`, text: "" })))],
  ["has one name twice", packed([...edits, ...edits])],
  ["has a line break in a name", packed([{ name: "a\nb", text: "" }])],
  ["holds no list", packed([], "{}")],
  ["is empty", withRtl("")],
])("a link is refused if its Verilog %s", (_, hash) => {
  expect(ladderLink.read(packed(edits)).setup.edits).toEqual(edits);
  expect(() => ladderLink.read(hash)).toThrow(/is damaged/);
});

test.each([
  ["packed", Array.from({ length: 3000 }, (_, i) => uniformAt(1, i)).join("\n")],
  ["unpacked", " ".repeat(MAX_UNPACKED_BYTES)],
])("edits that are too large when %s open only where they are known, and never as the original", (_, text) => {
  const large = [{ name: "large.sv", text }];
  const hash = linkToRun({ ...stock, edits: large });
  expect([fitsInLink(large), hash.length < 200]).toEqual([false, true]);
  expect(ladderLink.read(hash).setup.edits).toEqual(large);
  expect(() => readPositions(hash)).toThrow(/too large for a link/);
  unlinkedEdits.clear();
  expect(() => ladderLink.read(hash)).toThrow(/too large for a link/);
});

test("a list of positions carries plans and edits", () => {
  const setup = { ...stock, plan: "karatsuba(schoolbook, schoolbook, schoolbook)", edits };
  const [{ hash, title }] = readPositions(writePositions([{ hash: linkToRun(setup), title: "My adder" }]));
  expect([ladderLink.read(hash).setup, title]).toEqual([setup, "My adder"]);
});
