// The Curves page without a screen.
import { describe, expect, test } from "vitest";
import { addSheet, ladderSheet, multiplesSheet, pointsSheet } from "../../web/src/app/curves/arithmetic.ts";
import { hardwareRun } from "../../web/src/app/curves/hardware.ts";
import { inputsOf, withCurve } from "../../web/src/app/curves/inputs.ts";
import { presented } from "../../web/src/app/curves/presented.ts";
import { ecdhSheet, ecdsaSheet } from "../../web/src/app/curves/protocols.ts";
import { curvesLink } from "../../web/src/formats/links/curves.ts";
import { ladderLink } from "../../web/src/formats/links/ladder.ts";
import { parseCurve } from "../../web/src/formats/typed-curve.ts";
import { workingText } from "../../web/src/formats/working/text.ts";
import { addPoints, allPoints, multiplyPoint } from "../../web/src/math/affine.ts";
import { lawOf } from "../../web/src/math/group-law.ts";
import { namedCurves } from "../../web/src/math/named-curves.ts";
import { allOrders, listMultiples } from "../../web/src/math/orders.ts";
import { wrappedLine } from "../../web/src/math/wrapped-line.ts";
import { axesOf } from "../../web/src/ui/views/curve/axes.ts";

const given = (curve, fields = {}) => inputsOf({ curve, tab: "add", ...fields }, parseCurve(curve).value);
const textOf = ({ sections }) => workingText(sections.flatMap(({ working }) => working));

describe("exercises that courses set", () => {
  const binary = "y2 + xy = x3 + g2x2 + g6 over GF(2^3)";
  const exchange = "p = 2671,~ E: y^2 = x^3 + 171x + 853";
  const signing = "E: y^2 = x^3 + 231x + 473,~ p = 17389";
  const G = "G = (11259,11278)";
  test.each([
    ["$E: y^2 = x^3 + x + 1$ modulo $7$.", addSheet, { p: "(0,1)", q: "(2,2)" }, "P + Q = (0, 6)"],
    ["a = 2 and b = 1 mod 13", addSheet, { p: "P (8, 3)", find: "P+P" }, "tangent at P = (8, 3)"],
    ["E(1,2) over the GF(11) field", pointsSheet, {}, "It is Z₈ × Z₂."],
    [binary, addSheet, { find: "(g2,g6) + (g5,g5)" }, "= (g³, g⁶)"],
    [binary, addSheet, { find: "2(g3, g4)" }, "= (g², g⁶)"],
    [binary, addSheet, { find: "Q(g5, g2)" }, "(g⁵, g²) is not on the curve"],
    [exchange, ecdhSheet, { base: "(1980,431)", alice: "Q_A = (2110,543)", bob: "1943" }, "S = (2424, 911)"],
    [exchange, ecdhSheet, { base: "(1980,431)", alice: "x_A = 2", bob: "875" }, "coordinate, 1708, is"],
    [exchange, multiplesSheet, { p: "(1980,431)", q: "(2110,543)" }, "= 726P"],
    [signing, ecdsaSheet, { base: G, d: "542", hash: "644", nonce: "847" }, "(r, s) = (491, 290)"],
    [signing, ecdsaSheet, { base: G, key: "(11017,14637)", signed: "993", r: "907", s: "296" }, "v = r, so"],
    [signing, ecdsaSheet, { base: G, key: "(11017,14637)", signed: "994", r: "907", s: "296" }, "is not valid"],
  ])("%#: %s", (curve, sheetOf, fields, answer) => expect(textOf(sheetOf(given(curve, fields)))).toContain(answer));

  test.each([
    ["y^2 = x^3 + 231x + 473, p = 17389, q = 1321", /without “q = 1321”/],
    ["y2 + xy = x3 + g2x2 + g6 over F23", /write GF\(2\^3\)/],
    ["a = 1, b = 2", /prime is missing/],
  ])("%s is refused", (text, reason) => expect(() => parseCurve(text)).toThrow(reason));
});

const small = namedCurves.filter(({ field, form }) => field.bits <= 8 && !form).map(({ name }) => name);

test.each([...small, "E5(2,0)", "E7(-1,0)", "K-163", "y^2 = x^3 + 7 mod 65537"])(
  "on %s, every tab opens with examples that it accepts",
  (curve) => {
    for (const sheetOf of [addSheet, pointsSheet, multiplesSheet, ladderSheet, ecdhSheet, ecdsaSheet]) {
      const { sections } = sheetOf(given(curve));
      expect(sections.flatMap(({ entries }) => entries).filter(({ status }) => status.isError)).toEqual([]);
      expect(sections[0].working).not.toEqual([]);
    }
  },
);

test("each of ECDSA's offers leads to a signature that verifies", () => {
  const fields = { d: "5", hash: "9", nonce: "6" };
  const { sections } = ecdsaSheet(given("toy-p23", fields));
  expect(textOf({ sections })).toContain("k = 6 has no inverse modulo 28");
  expect(sections[0].offers).toHaveLength(2);
  for (const { changes } of sections[0].offers)
    expect(textOf(ecdsaSheet(given("toy-p23", { ...fields, ...changes })))).toContain("the signature is valid");
  expect(textOf(ecdsaSheet(given("E5(2,0)")))).toContain("No nonce at all");
});

test("both methods hold the multiples that their rows name", () => {
  const inputs = given("toy-p23", { k: "0b110100111" });
  const times = (j) => multiplyPoint(inputs.curve, j, inputs.curve.subgroup.generator);
  const { rungs } = ladderSheet(inputs);
  expect(rungs.map(({ bit }) => Number(bit)).join("")).toBe("110100111");
  for (const { prefix, doubled, sum, pair } of rungs)
    expect([doubled, sum, ...pair]).toEqual([prefix & ~1n, prefix, prefix, prefix + 1n].map(times));
});

test.each(["E31(0,1)", "E23(1,1)", "toy-8"])("on %s, the listed orders are the lengths of the walks", (name) => {
  const { curve } = given(name);
  expect(allOrders(curve).map(Number)).toEqual(allPoints(curve).map((p) => listMultiples(curve, p, 999).length));
});

test.each(["E11(1,6)", "E23(1,1)", "toy-p251"])("on %s, the drawn line passes through all three points", (name) => {
  const { curve } = given(name);
  const p = Number(curve.field.modulus);
  const points = allPoints(curve).slice(0, 28);
  const isOn = ([x, y], [[x1, y1], [x2, y2]]) =>
    Math.abs(Math.hypot(x - x1, y - y1) + Math.hypot(x - x2, y - y2) - Math.hypot(x2 - x1, y2 - y1)) < 1e-9;
  const isAtEdge = (end) => Math.abs(Math.max(...end.map((value) => Math.abs(value - (p - 1) / 2))) - p / 2) < 1e-9;
  for (const [first, second] of points.flatMap((a) => points.map((b) => [a, b]))) {
    const sum = addPoints(curve, first, second);
    if (!sum) continue;
    const slope = Number(lawOf(curve).slope(first, second));
    const [a, b, c] = [first, second, lawOf(curve).negated(sum)].map(({ x, y }) => [Number(x), Number(y)] as const);
    const { step, pieces } = wrappedLine([a, b, c], slope, p);
    const passes = [a, b, c].every((spot) => pieces.some((piece) => isOn(spot, piece)));
    expect([Math.abs((step[1] - slope * step[0]) % p), passes, pieces.flat().every(isAtEdge)]).toEqual([0, true, true]);
  }
});

test("axes end at p − 1, and powers stand by their exponents", () => {
  const prime = axesOf(given("toy-p11").curve);
  expect(prime.ticks.map(prime.label).join()).toBe("0,1,2,3,4,5,6,7,8,9,10");
  const powers = axesOf(given("toy-g4").curve, "power");
  expect([powers.at({ x: 3n, y: 0n })[0], powers.label(6)]).toEqual([powers.scale(5), "$g⁵$"]);
});

test("a new curve drops only the points that were the old one's", () => {
  const { curve } = given("toy-p11");
  const state = { curve: "toy-p11", tab: "add", p: "(2, 7)", q: "(5, 1)", find: "3P - Q" } as const;
  expect({ ...state, ...withCurve(state, "toy-p17", curve) }).toEqual({ ...state, curve: "toy-p17", p: undefined });
  expect({ ...state, ...withCurve(state, "y^2 =", curve) }).toEqual({ ...state, curve: "y^2 =" });
});

test("a link keeps each text as it was typed, and one that was cut short is refused", () => {
  const state = { curve: "y^2 = x^3 + x + 6 mod 11", tab: "ecdsa", find: "P + Q & 5%", r: "", step: 0 } as const;
  const link = curvesLink.write(state);
  expect(curvesLink.read(link)).toEqual(state);
  expect(() => curvesLink.read(link.slice(0, -12))).toThrow(/cut short/);
});

test("a multiple links to a run of the same k and P, or says why it cannot", () => {
  const base = { x: 3n, y: 2n };
  const { link } = hardwareRun(given("E7(2,6)"), { k: 5n, name: "", base: { ...base, y: 5n } });
  expect(ladderLink.read(link).setup).toMatchObject({ k: 5n, point: { x: 3n, y: 5n }, curve: { a: 2n, b: 6n } });
  expect(hardwareRun(given("toy-g4"), { k: 3n, name: "", base: { x: 0n, y: 1n } }).refusal).toMatch(/x = 0/);
  expect(hardwareRun(given("E65537(0,7)"), { k: 3n, name: "", base }).refusal).toMatch(/No design/);
});

test("the stage keeps the answer back until the last step", () => {
  const at = (step) => presented(given("toy-p11", { step }), addSheet(given("toy-p11")));
  const { steps } = at(undefined);
  expect(at(steps - 1).shown.figure.marks.map(({ name }) => name)).toEqual(["P", "Q"]);
  expect([steps - 1, steps].map((step) => textOf(at(step).shown).includes("P + Q = (8, 3)"))).toEqual([false, true]);
});
