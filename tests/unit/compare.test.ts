import { describe, expect, test } from "vitest";
import { comparedDesigns, estimatesOf } from "../../web/src/analysis/comparison/compared-designs.ts";
import { breakdownOf, cyclesIn, doingAt } from "../../web/src/analysis/comparison/cycle-breakdown.ts";
import { standingsAt } from "../../web/src/analysis/comparison/race.ts";
import { swapped } from "../../web/src/analysis/comparison/swap.ts";
import { defaultAssumptions } from "../../web/src/circuit/cost.ts";
import { designsOn } from "../../web/src/cores/designs.ts";
import {
  comparisonLink,
  comparisonOn,
  keyOfLength,
  raceCurves,
  usualKey,
  withMultiplier,
} from "../../web/src/formats/links/compare.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { InputError } from "../../web/src/math/input-error.ts";
import { curve } from "../support/curves.ts";
import { runOn } from "../support/runs.ts";

describe("the link", () => {
  const changed = {
    curve: curve("B-233"),
    k: 0n,
    constantTime: true,
    without: ["parallel-ladder"],
    by: "cycles",
    at: 0,
    plan: "p = refined/6; karatsuba(p, p, schoolbook)",
    builtAt: 128,
    paper: "islam",
    assumptions: { ...defaultAssumptions, routingLeast: 0.25, routingMost: 2, lut: 0.1, register: 1 },
    slide: 3,
    device: "xc7",
    die: "ram-ladder",
    tab: "multiplier",
  };

  test("holds the whole state", () => {
    expect(Object.keys(changed).filter((key) => changed[key] === comparisonOn()[key])).toEqual([]);
    for (const shown of [comparisonOn(), changed])
      expect(comparisonLink.read(comparisonLink.write(shown))).toEqual(shown);
    expect(comparisonLink.write(comparisonOn())).toBe("#/compare?v=1&curve=K-163&device=ecp5-85&tab=race");
  });

  test("keeps the meaning of a key that it leaves out", () => {
    expect(comparisonLink.read("#/compare?v=1&tab=race").k).toBe(0x2d1a4f2974b861c3ed1a4f2974b861c3ed1a4f297n);
  });

  test("is refused wherever it is cut short", () => {
    const link = comparisonLink.write(changed);
    for (let end = "#/compare?v".length; end < link.length; end++)
      expect(() => comparisonLink.read(link.slice(0, end)), link.slice(0, end)).toThrow(InputError);
  });

  test.each([
    ["v=2", /version “2”/],
    ["v=1&curve=K-164", /curve “K-164”/],
    ["v=1&curve=toy-k16&k=65536", /too wide/],
    ["v=1&without=fastest", /no design “fastest”/],
    ["v=1&at=1001", /“at”/],
    ["v=1&lut=0", /“lut”/],
    ["v=1&paper=constructor", /“paper”/],
  ])("names what is wrong with %s", (fields, cause) => {
    expect(() => comparisonLink.read(`#/compare?${fields}&tab=race`)).toThrow(cause);
  });

  test("carries a multiplier to its own width where a core runs it or is synthesised, and else to K-163", () => {
    const carried = (bits, plan = "raik/4") =>
      withMultiplier(comparisonOn(), { spec: { bits, plan, modulus: null }, assumptions: changed.assumptions });
    expect(
      [carried(233), carried(128), carried(571), carried(571, "bit-serial")].map(({ curve: { name }, builtAt }) => [
        name,
        builtAt,
      ]),
    ).toEqual([
      ["K-233", null],
      ["K-163", 128],
      [expect.stringMatching(/-571$/), null],
      ["K-163", 571],
    ]);
    expect(carried(163)).toMatchObject({ tab: "multiplier", plan: "raik/4", assumptions: changed.assumptions });
  });

  test("keeps the rest of a comparison when a multiplier is carried to it", () => {
    const from = {
      spec: { bits: 233, plan: "raik/4" },
      device: "ecp5-85",
      assumptions: { ...defaultAssumptions, lut: 0.2 },
    };
    const assumptions = { ...changed.assumptions, lut: 0.2 };
    expect(withMultiplier(changed, from)).toEqual({
      ...changed,
      device: "ecp5-85",
      slide: null,
      plan: "raik/4",
      builtAt: null,
      assumptions,
    });
  });
});

test("the usual key is below the order, and at most a bit shorter", () => {
  expect([1, 64, 163, 232].map((bits) => bitLength(keyOfLength(bits)))).toEqual([1, 64, 163, 232]);
  // A key that is clamped is always above the order.
  for (const each of raceCurves.filter(({ form }) => !form)) {
    expect(usualKey(each)).toBeLessThan(each.subgroup.order);
    expect(bitLength(usualKey(each))).toBeGreaterThanOrEqual(bitLength(each.subgroup.order) - 1);
  }
});

test("only designs of the curve's own field enter, and one that refuses says why", () => {
  for (const each of raceCurves)
    expect(new Set(designsOn(each).map(({ field }) => field))).toEqual(new Set([each.field.kind]));
  const compared = comparedDesigns({ ...comparisonOn(), constantTime: true, without: ["ram-ladder"] });
  expect(compared.map(({ design }) => design.id)).not.toContain("ram-ladder");
  expect(compared.filter(({ refusal }) => refusal).map(({ design }) => design.id)).toEqual([
    "double-add-mixed",
    "double-add-projective",
  ]);
});

test.each(["toy-k16", "toy-p251"].flatMap((name) => designsOn(curve(name)).map(({ id }) => [id, name])))(
  "the stages of %s cover its run, with its key bits and an inversion",
  async (design, name) => {
    const breakdown = breakdownOf((await runOn(name, 0x2dn, { design })).summary);
    const { stages, bits, cycles } = breakdown;
    expect(stages.map(({ first }) => first)).toEqual([1, ...stages.slice(0, -1).map(({ last }) => last + 1)]);
    expect(stages.at(-1).last).toBe(cycles);
    expect(cyclesIn(breakdown, "bits")).toBe(bits.reduce((sum, { first, last }) => sum + last - first + 1, 0));
    expect(cyclesIn(breakdown, "inversion")).toBeGreaterThan(0);
    expect([0, bits.at(-1).first].map((cycle) => doingAt(breakdown, cycle))).toEqual(["Ready", "Key bit 0"]);
  },
);

test("runners advance at their own pace, and those that finish together share a place", () => {
  const runners = [100, 25, 25, 50].map((length, i) => ({ length, cycles: 10 * (i + 1) }));
  const at = (now) => standingsAt(now, runners).map(({ cycle, place }) => `${cycle} ${place}`);
  expect(at(0)).toEqual(Array(4).fill("0 null"));
  expect(at(25)).toEqual(["2 null", "20 1", "30 1", "20 null"]);
  expect(at(100)).toEqual(["10 4", "20 1", "30 1", "40 3"]);
});

test("estimates, worked by hand", () => {
  const assumptions = { ...defaultAssumptions, register: 1, lut: 0.25, routingLeast: 0.25, routingMost: 1.25 };
  // 10 to 20 ns a cycle.
  const estimates = estimatesOf({ luts: 5000, path: { lutLevels: 10, fixedNs: 4 } }, 2000, assumptions);
  expect(Object.values(estimates).map(({ least, most }) => [least, most])).toEqual([
    [50, 100],
    [20, 40],
    [100, 200],
    [5, 10],
  ]);
});

describe("another multiplier", () => {
  const own = { luts: 9000, lutLevels: 9, flipFlops: 0, cycles: 1 };
  const core = { luts: 14_000, flipFlops: 2000, path: { lutLevels: 13 }, cycles: 1300 };
  const host = { ...core, products: 980, multipliers: 1, inSeries: 1 };

  test("changes nothing if it is the same", () => expect(swapped(host, own, own)).toEqual(core));

  test("costs its extra cycles in every product", () => {
    expect(swapped(host, own, { luts: 2000, lutLevels: 5, flipFlops: 170, cycles: 9 })).toEqual({
      luts: 7000,
      flipFlops: 2170,
      path: { lutLevels: 9 },
      cycles: 1300 + 8 * 980,
    });
  });

  test("counts in area for each copy, and in levels for each that is in series", () => {
    const many = { ...host, luts: 120_000, path: { lutLevels: 44 }, multipliers: 12, inSeries: 4 };
    expect(swapped(many, own, { ...own, luts: 8000, lutLevels: 11 })).toMatchObject({
      luts: 108_000,
      path: { lutLevels: 52 },
    });
  });
});
