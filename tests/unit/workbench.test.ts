import fc from "fast-check";
import { describe, expect, test } from "vitest";
import estimator from "../../content/synthesis/estimator.json";
import synthesis from "../../content/synthesis/multipliers.json";
import { hashOf, designOf as sweptDesign } from "../../scripts/synth/measure.ts";
import { keyOf, sweep } from "../../scripts/synth/sweep.ts";
import { build } from "../../web/src/circuit/circuit.ts";
import {
  costOf,
  defaultAssumptions,
  estimateError,
  gatesOf,
  paretoFront,
  periodNs,
} from "../../web/src/circuit/cost.ts";
import { architectureText } from "../../web/src/circuit/plan-text.ts";
import { searchFront } from "../../web/src/circuit/search-front.ts";
import { Simulation } from "../../web/src/circuit/simulation.ts";
import { workbenchLink } from "../../web/src/formats/links/workbench.ts";
import { parseModulus } from "../../web/src/formats/modulus.ts";
import { tableCsv } from "../../web/src/formats/table-csv.ts";
import { exponentsOf } from "../../web/src/math/bits.ts";
import { InputError } from "../../web/src/math/input-error.ts";
import { isIrreducible } from "../../web/src/math/irreducible.ts";
import { binaryCurves } from "../../web/src/math/named-curves.ts";
import { layOut, revealing } from "../../web/src/ui/pages/multipliers/tree/layout.ts";
import cases from "../cases/typed-inputs.json";
import { curve, upTo } from "../support/curves.ts";
import { counted, design, reference } from "../support/multipliers.ts";

describe("plan texts", () => {
  test.each([
    [" Karatsuba / 41 ", "karatsuba/41"],
    ["karatsuba(karatsuba(schoolbook))", "karatsuba/41"],
    ["overlap–free/100", "overlap-free/82"],
    ["x = raik/11; refined(x, schoolbook, x);", "refined(raik/11,schoolbook,raik/11)"],
    ["karatsuba/29(general)", "karatsuba/21(general)"],
    ["digit-serial@1", "bit-serial"],
  ])("%j is %s at 163 bits", (text, canonical) =>
    expect(architectureText(design(163, text).architecture)).toBe(canonical),
  );

  test.each([
    ["", /needs a method at its end/],
    ["toom(schoolbook)", /no method “toom”/],
    ["karatsuba(schoolbook", /closing bracket/],
    ["karatsuba(general,general)", /or 3, and has 2/],
    ["karatsuba@10(schoolbook)", /from 82 to 162/],
    ["karatsuba/0", /number from 1 up at character 11/],
    ["schoolbook(general)", /does not split/],
    ["karatsuba(bit-serial)", /no method “bit-serial” at this level/],
    ["iterative@3", /2, 4 or 8/],
    ["pipeline@17", /1 to 16 stages/],
    ["digit-serial@163", /1 to 162/],
    ["peel(".repeat(300), /nested/],
    ["x".repeat(30_000), /limit/],
  ])("bad plan %# is refused by its cause", (text, cause) => expect(() => design(163, text)).toThrow(cause));

  test("a plan whose gates double at every level is refused before they are made", () => {
    const levels = Array.from({ length: 60 }, (_, i) => `p${i + 1}=karatsuba@${103 + i}(p${i},p${i},schoolbook)`);
    expect(() => build(design(163, `p0=schoolbook;${levels.join(";")};p60`))).toThrow(/million gates/);
  });

  test("any text gives a plan or a refusal", () => {
    const pieces = fc.constantFrom(
      ..."(),;=@/1239",
      "raik",
      "peel",
      "general",
      "karatsuba",
      "pipeline",
      "iterative",
      "digit-serial",
      "overlap-free",
      "p",
    );
    fc.assert(
      fc.property(fc.string({ unit: pieces }), fc.integer({ min: 2, max: 20 }), (text, bits) => {
        try {
          expect(new Simulation(build(design(bits, text)), 3n, 3n).finish()).toBe(5n);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 3000 },
    );
  });
});

describe("field polynomials", () => {
  test.each(cases.filter(({ kind }) => kind === "polynomial"))("$id", ({ text, value, refuse, ...entry }) => {
    const parse = () => exponentsOf(parseModulus(text, curve(entry.curve).field.bits).value);
    if (refuse) expect(parse).toThrow(refuse === "stray letters" ? /Stray letters/ : /is reducible/);
    else expect(parse()).toEqual(value);
  });

  test("the wrong degree is named, and a curve's name gives its polynomial", () => {
    expect(() => parseModulus("z^233 + z^74 + 1", 163)).toThrow(/wrong degree/);
    expect(parseModulus("K-163", 163).value).toBe(curve("B-163").field.modulus);
  });

  test("the irreducible polynomials of each degree are as many as Gauss counted, and the curves' are among them", () => {
    const ofDegree = (m) =>
      Array.from({ length: 2 ** m }, (_, tail) => BigInt(2 ** m + tail)).filter(isIrreducible).length;
    expect([2, 3, 4, 5, 6, 7, 8, 9, 10].map(ofDegree)).toEqual([1, 2, 3, 6, 9, 18, 30, 56, 99]);
    expect(binaryCurves.every(({ field }) => isIrreducible(field.modulus))).toBe(true);
  });
});

describe("the estimates", () => {
  test("rest on Yosys runs of today's Verilog (if not, run npm run synth)", () => {
    expect(synthesis.rows.map((row) => [keyOf(row), row.heldOut, row.hash])).toEqual(
      sweep.map((entry) => [keyOf(entry), entry.heldOut, hashOf(entry)]),
    );
    expect(estimator.designs).toHaveLength(sweep.filter(({ heldOut }) => !heldOut).length);
  });

  test("have the error that is shown, on designs that the fit never saw", () => {
    const heldOut = synthesis.rows.filter((row) => row.heldOut);
    const errors = heldOut
      .map((row) => Math.abs(costOf(build(sweptDesign(row))).luts / row.luts - 1))
      .sort((a, b) => a - b);
    expect(heldOut.length).toBeGreaterThanOrEqual(30);
    expect(errors[Math.floor(errors.length / 2)]).toBeCloseTo(estimateError.luts.median, 3);
    expect(errors.at(-1)).toBeCloseTo(estimateError.luts.worst, 3);
    expect(estimateError.luts.median).toBeLessThanOrEqual(0.05);
    expect(estimateError.luts.worst).toBeLessThanOrEqual(0.15);
  });

  test("of time always add routing", () => {
    const assumptions = { ...defaultAssumptions, lut: 0.25, register: 1, routingLeast: 0.5, routingMost: 2 };
    expect(periodNs({ lutLevels: 4 }, assumptions)).toEqual({ least: 4, middle: 7, most: 10 });
  });
});

describe("search", () => {
  test.each([
    [163, 18_113],
    [233, 32_372],
  ])("at %i bits gives a front of working circuits, down to %i gates", (bits, fewest) => {
    const front = searchFront(bits, null);
    expect([front[0].plan, gatesOf(front.at(-1))]).toEqual(["schoolbook", fewest]);
    expect(paretoFront(front, ({ xorDepth }) => xorDepth, gatesOf)).toEqual(front);
    const [a, b] = fc.sample(fc.noBias(upTo(bits)), 2);
    for (const { plan, and, xor, xorDepth } of front) {
      expect(counted(bits, plan)).toMatchObject({ and, xor, xorDepth });
      expect(new Simulation(build(design(bits, plan)), a, b).finish()).toBe(reference(a, b));
    }
  });

  test("is never beaten by one method repeated, at any width up to 48 @slow", () => {
    for (let bits = 2; bits <= 48; bits++) {
      const front = searchFront(bits, null);
      for (const method of ["karatsuba", "refined", "overlap-free", "three-way", "raik"]) {
        for (let leaf = 1; leaf <= 12; leaf++) {
          const rival = counted(bits, `${method}/${leaf}`);
          expect(
            front.some((cost) => cost.xorDepth <= rival.xorDepth && gatesOf(cost) <= gatesOf(rival)),
            `${method}/${leaf} at ${bits}`,
          ).toBe(true);
        }
      }
    }
  });
});

test("version 1 links to the Multipliers page keep their meaning", () => {
  const link =
    "#/multipliers?v=1&plan=x%3Draik/2%3Brefined(x)&poly=0x11b&padded=1&a=0x57&b=0x83&node=12&pin=163~karatsuba/41&pin=4~bit-serial~13~padded&tab=search&radix=binary&routingMost=2&bits=8";
  expect(workbenchLink.read(link)).toEqual({
    spec: { bits: 8, plan: "x=raik/2;refined(x)", padded: true, modulus: 0x11bn },
    a: 0x57n,
    b: 0x83n,
    node: [1, 2],
    pins: [
      { bits: 163, plan: "karatsuba/41", padded: false, modulus: null },
      { bits: 4, plan: "bit-serial", padded: true, modulus: 0x13n },
    ],
    tab: "search",
    radix: "binary",
    cycle: 0,
    step: null,
    tree: "steps",
    isSimple: false,
    present: null,
    measure: "gates",
    overlay: false,
    limits: null,
    device: "xc7",
    assumptions: { ...defaultAssumptions, routingMost: 2 },
  });
  expect(workbenchLink.write(workbenchLink.read(link))).toBe(link);
  expect(() => workbenchLink.read(link.slice(0, -8))).toThrow(/cut short/);
});

test("the link holds the cycle, the charts' settings and the search's limits", () => {
  const link = "#/multipliers?v=1&plan=bit-serial&a=0x2&b=0x3&cycle=5&measure=depth&papers=1&rank=any,62.5&bits=8";
  const state = workbenchLink.read(link);
  expect(state).toMatchObject({ cycle: 5, measure: "depth", overlay: true, limits: { maxLuts: null, mhz: 62.5 } });
  expect(workbenchLink.write(state)).toBe(link);
});

test("a tree of 59,049 leaves lays out only what can be read, and any leaf can be brought into sight", () => {
  const { plan } = design(571, "karatsuba").architecture;
  const [folds, whole] = [new Set(), { top: 0, span: plan.leaves, left: 0 }];
  expect([plan.leaves, layOut(plan, folds, whole, 900, 300).length]).toEqual([59_049, 13]);
  const path = [2, 1, 0, 1, 2, 2, 1, 0, 0, 1];
  const placed = layOut(plan, folds, revealing(plan, folds, whole, path, 900, 300), 900, 300);
  const { x, y, isFull } = placed.find(({ key }) => key === path.join(""));
  expect([placed.length < 60, isFull, x > 0 && x < 700, y > 0 && y < 300]).toEqual([true, true, true, true]);
});

test("text stays text in a CSV file", () => {
  expect(tableCsv([{ plan: 'a,"b"', formula: "=1+1", count: -1 }])).toBe('plan,formula,count\n"a,""b""",\'=1+1,-1\n');
});
