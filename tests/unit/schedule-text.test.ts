import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { challenges } from "../../web/src/analysis/schedule/challenges.ts";
import { estimateStep } from "../../web/src/analysis/schedule/score.ts";
import { editorOf, tabDrafts } from "../../web/src/app/stores/schedule-drafts.ts";
import { build } from "../../web/src/circuit/circuit.ts";
import { defaultAssumptions } from "../../web/src/circuit/cost.ts";
import { costOn } from "../../web/src/circuit/device-cost.ts";
import { scheduleOption } from "../../web/src/cores/programmable-ladder/design.ts";
import { listSchedule, readProgram } from "../../web/src/cores/programmable-ladder/listing.ts";
import { hardware, resourcesOf, standardSchedule } from "../../web/src/cores/programmable-ladder/program.ts";
import { serialProgram } from "../../web/src/cores/programmable-ladder/step.ts";
import { judge } from "../../web/src/cores/programmable-ladder/verdict.ts";
import { challengeById, challengeText, readChallenge } from "../../web/src/formats/challenge-text.ts";
import { fileText } from "../../web/src/formats/file-text.ts";
import { designOf } from "../../web/src/formats/multiplier-spec.ts";
import { scheduleFile } from "../../web/src/formats/schedule-file.ts";
import { cyclesOfNodes } from "../../web/src/ui/pages/ladder/lab/flow.ts";
import { cellsAsTyped, cellsOf, columnsFor, withoutCycle, withRow } from "../../web/src/ui/pages/ladder/lab/grid.ts";
import { curve } from "../support/curves.ts";
import { anySchedule, solution } from "../support/schedules.ts";

const { read } = scheduleOption;
const oneOfEach = challengeById("six-cycles").limits;
const verdictOf = (text) => judge(readProgram(text), curve("B-163"), curve("B-163").subgroup.generator);

describe("the text", () => {
  const typeset = standardSchedule.replaceAll(" * ", "×").replace("×", "·").replaceAll("^2", "²");

  test.each([
    ["a byte-order mark, CRLF and blank lines", `\uFEFF${standardSchedule.replaceAll("\n", "\r\n \r\n")}\r\n`],
    ["lower case", standardSchedule.toLowerCase()],
    ["upper case", standardSchedule.toUpperCase()],
    ["typeset signs", typeset.replaceAll("=", "←").replaceAll("T1", "T₁").replaceAll(" ", "\u00a0")],
    ["comments, numbers and last semicolons", standardSchedule.replace(/^.*$/gm, "1: $&; # a = b; c")],
    ["other arrows, and Python's square", standardSchedule.replaceAll("=", "<-").replaceAll("^", "**")],
    ["a saved file", scheduleFile(standardSchedule)],
  ])("with %s reads like a clean one", (_, text) => expect(read(text)).toBe(standardSchedule));

  test.each(["utf8", "utf16le", "latin1"])("in a %s file does too", (encoding) => {
    expect(read(fileText(Buffer.from(typeset, encoding)))).toBe(standardSchedule);
  });

  test.each([
    ["", /^Line 1, column 1: The schedule is empty/],
    ["# a\n\nXA = XA * Q", /^Line 3, column 11: There is no register “Q”/],
    ["\uFEFFX1 = x * x", /^Line 1, column 1: Write XA, ZA, XD or ZD/],
    ["XA = XA *", /column 10: Expected a register next/],
    ["XA = XA / ZA", /column 9: Expected .*not “\/”/],
    ["XA = XA * ZA ZD = ZD^2", /column 14: Expected “;”, not “ZD”/],
    ["XD = XD^4", /column 8: A squarer can only square/],
    ["XD = XD²⁴", /column 8: A squarer can only square/],
    ["XA = x * ZA + XA", /column 13: That is more than one operation/],
    ["XA = (XA * ZA)^2", /column 15: That is more than one operation/],
    ["b = XA^2", /column 1: b is an input/],
    ["T13 = XA^2", /column 1: There is no register “T13”/],
    ["XA = x^2; XA = x * b", /column 11: XA is written twice/],
    ["T1 = x^2; XA = x * T1", /column 20: T1 is read before it is written/],
    ["XA = x^2; ZA = x^2; XD = x^2", /column 21: This cycle needs 3 squarers, and the core has 2/],
    ["XA = x + b; ZA = x + XA; XD = (x + ZD)^2", /column 26: .*3 adders.*takes an adder too/],
    ["idle\n".repeat(33), /^Line 33, column 1: .*control store holds 32 cycles/],
    ["x".repeat(20_001), /too long: the limit is 20,000/],
    ["# Ladderscope schedule, version 2\nidle", /version 2/],
  ])("%j is refused at its place", (text, message) => expect(() => read(text)).toThrow(message));

  test("is never met with anything but a refusal, and its clean form is stable", () => {
    const pieces = fc.constantFrom(..."XA T1 x = * + ^ 2 ( ) ; # \n ² idle 💥 constructor".split(" "), " ");
    fc.assert(
      fc.property(fc.string({ unit: pieces, size: "medium" }), (text) => {
        const { program, problems } = listSchedule(text);
        expect(program === null).toBe(problems.length > 0);
      }),
    );
    for (const text of fc.sample(anySchedule, 5)) expect(read(text)).toBe(text);
  });

  test("a sum that is stored and squared takes one adder", () => {
    for (const text of ["T1 = XA + ZA; ZA = (ZA + XA)^2", "ZA = (ZA + XA)^2; T1 = XA + ZA"])
      expect(resourcesOf(readProgram(text))).toEqual({ multiplier: 0, squarer: 1, adder: 1, temporaries: 1 });
  });

  test("a challenge's limits are marked, and leave it able to run", () => {
    const { problems, program } = listSchedule("T1 = x * x; XA = x * b; T2 = x^2", { ...oneOfEach, temporaries: 1 });
    expect(program).toHaveLength(1);
    expect(problems).toMatchObject([
      { column: 13, message: expect.stringMatching(/multiplier is used twice/), isLimit: true },
      { column: 25, message: expect.stringMatching(/T2 is one temporary too many/), isLimit: true },
    ]);
  });
});

describe("a wrong schedule", () => {
  test("shows what it computed beside what was wanted", () => {
    expect(verdictOf(challengeById("find-the-bug").starter).outputs).toEqual([
      { name: "XD", computed: "XD⁴ + b·XD⁴·ZD⁴", wanted: "XD⁴ + b·ZD⁴" },
    ]);
  });

  test("that squares 32 times, or doubles its expression in every cycle, is still judged", () => {
    expect(verdictOf("XA = XA^2\n".repeat(32)).outputs[0].computed).toBe("XA⁴²⁹⁴⁹⁶⁷²⁹⁶");
    const growing = "XA = XA * ZA; XD = XD * ZD; ZA = (XA + XD)^2; ZD = (ZA + x)^2\n".repeat(32);
    expect(verdictOf(growing).outputs.map(({ computed }) => computed)).toEqual([null, null, null, null]);
  });
});

describe("the table", () => {
  const columns = columnsFor(oneOfEach);
  const cycleOf = (text) => listSchedule(text, oneOfEach).cycles[0];

  test("puts each operation under its unit, and each error on its cell", () => {
    expect(cellsOf(cycleOf("ZA = (XA + ZA)^2; XA = x * x; XD = x * b"), columns)).toMatchObject([
      { text: "XA = x * x; XD = x * b", problem: { column: 31 } },
      { text: "ZA = (XA + ZA)^2", problem: null },
      { text: "", feeds: "XA + ZA" },
    ]);
  });

  test("keeps half-typed text where it was typed, and comments where they were", () => {
    const texts = ["XA = x * x ", "", "ZA = "];
    const before = "# top\nXD = x^2 # why\nidle";
    const after = withRow(before, 0, texts);
    expect(after).toBe("# top\nXA = x * x ; ZA =   # why\nidle");
    expect(cellsAsTyped(cycleOf(after), texts, columns).map(({ problem }) => problem !== null)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("ends the schedule sooner when its last row is emptied, and keeps any other empty row as a cycle", () => {
    const text = "XD = x^2\nidle # wait\nidle\nZD = b^2";
    expect(withRow(text, 3, ["", " "])).toBe("XD = x^2\n# wait");
    expect(withoutCycle(text, listSchedule(text).cycles[3])).toBe("XD = x^2\n# wait");
    expect(withRow(text, 0, [""])).toBe("idle\nidle # wait\nidle\nZD = b^2");
    expect(withRow(text, 4, [""])).toBe(text);
  });

  test("keeps an idle cycle that is written out at the end, and fills a gap before a new row", () => {
    expect(withRow("XD = x^2\nidle", 0, ["XD = b^2"])).toBe("XD = b^2\nidle");
    expect(withRow("XD = x^2", 1, ["idle"])).toBe("XD = x^2\nidle");
    expect(withRow("XD = x^2", 2, ["ZD = b^2"])).toBe("XD = x^2\nidle\nZD = b^2");
  });

  test("undoes and redoes, even without browser storage", () => {
    const editor = () => editorOf("test", tabDrafts.getState().value.byId.test ?? { text: "a", past: [], future: [] });
    for (const text of ["b", "c"]) editor().write(text);
    editor().undo();
    editor().undo();
    editor().redo();
    expect(editor()).toMatchObject({ text: "b", past: ["a"], future: ["c"] });
  });
});

test("the graph finds each of the 14 operations in its cycle", () => {
  expect(cyclesOfNodes(serialProgram)).toEqual(serialProgram.map((_, i) => i + 1));
  expect(cyclesOfNodes(readProgram(standardSchedule))).toEqual([2, 1, 3, 3, 3, 4, 5, 1, 2, 6, 5, 4, 5, 6]);
  expect(cyclesOfNodes(readProgram("T1 = ZD * XA")).filter(Boolean)).toEqual([1]);
});

test.each(["xc7", "ecp5-85"])("the score on %s charges for each multiplier, and each clock of a slow one", (device) => {
  const { field } = curve("B-163");
  const cost = (plan) => costOn(device, build(designOf({ bits: 163, plan, padded: false, modulus: field.modulus })));
  const estimate = (id, multiplier) =>
    estimateStep(readProgram(solution(id)), field, multiplier, defaultAssumptions, device);
  const parallel = cost("karatsuba/41");
  const [two, three] = ["two-multipliers", "three-multipliers"].map((id) => estimate(id, parallel));
  expect(three.nsPerBit).toBe(two.nsPerBit);
  expect(estimate("three-multipliers", { ...parallel, luts: parallel.luts + 100 }).luts).toBe(three.luts + 300);
  expect(three.areaTime).toBeGreaterThan(two.areaTime);
  // As the lesson says, the second multiplier nearly doubles the area, and does not pay.
  const one = estimate("six-cycles", parallel);
  expect(two.luts / one.luts).toSatisfy((ratio) => ratio > 1.7 && ratio < 2);
  expect(two.areaTime).toBeGreaterThan(one.areaTime);
  // Three of its four cycles multiply, at four clocks each.
  expect(estimate("two-multipliers", cost("digit-serial@41")).clocks).toBe(13);
});

test("a challenge with a lecturer's limits reads back from its text", () => {
  const text = "six-cycles,multipliers:2,temporaries:3,cycles:5,curve:K-233";
  expect(readChallenge(text)).toMatchObject({ cycles: 5, curve: "K-233", limits: { multiplier: 2, temporaries: 3 } });
  expect(challengeText(readChallenge(text))).toBe(text);
  expect(challenges.map(({ id }) => readChallenge(id))).toEqual(challenges);
  expect(() => readChallenge(`own,adders:${hardware.adder + 1}`)).toThrow(/adders must be from 1 to 2/);
  expect(() => readChallenge("own,curve:P-256")).toThrow(/has no curve/);
});
