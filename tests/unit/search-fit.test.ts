import { describe, expect, test } from "vitest";
import { defaultAssumptions } from "../../web/src/circuit/cost.ts";
import { architectureText } from "../../web/src/circuit/plan-text.ts";
import { isFinished, searchFit } from "../../web/src/circuit/search-fit.ts";
import { usualModulus } from "../../web/src/formats/modulus.ts";
import { excess, expectedRanking, figures, sweep } from "../support/sweep.ts";
import { slowIf } from "../support/tiers.ts";

function finished(...args) {
  const next = searchFit(...args);
  let soFar = next();
  while (!isFinished(soFar)) soFar = next();
  return soFar;
}

const ranking = (bits, maxLuts, mhz) => finished(bits, usualModulus(bits), { maxLuts, mhz }, defaultAssumptions);

test.each([
  [5000, 200, "digit-serial@10", 120],
  [12_000, 100, "digit-serial@78", 30],
  [8000, 100, "digit-serial@47", 50],
])("at 233 bits, %i LUTs and %i MHz, the quickest is %s", (maxLuts, mhz, plan, timeNs) =>
  expect(ranking(233, maxLuts, mhz).fits[0]).toMatchObject({ plan, timeNs }),
);

test("a pipeline gives a product in every cycle, and a serial design one in all its cycles", () => {
  const { fits } = ranking(41, null, 200);
  const rate = (kind) => fits.find(({ plan }) => plan.startsWith(kind)).productsPerMicrosecond;
  expect(rate("pipeline")).toBeCloseTo(200);
  expect(rate("bit-serial")).toBeCloseTo(200 / 41);
});

test("names the nearest miss", () =>
  expect(ranking(163, 100, 100)).toMatchObject({ fits: [], nearestMiss: { plan: "bit-serial" } }));

test("no budget goes past the size of the ECP5", () => {
  const huge = (design) => ({
    plan: "",
    cycles: 1,
    interval: 1,
    luts: 90_000 + design.bits,
    lutLevels: 1,
    periodNs: 2,
  });
  const fitsOn = (device) => finished(4, null, { maxLuts: 200_000, mhz: null, device }, defaultAssumptions, huge).fits;
  expect(fitsOn("ecp5-85")).toEqual([]);
  expect(fitsOn("xc7")).not.toEqual([]);
});

describe("agrees with a full sweep, on both devices", () => {
  const slowRouting = { ...defaultAssumptions, routingMost: 4, register: 0.1 };
  // One clock for each number of LUT levels, from none up.
  const clocks = [null, 900, 500, 300, 200, 170, 140, 120, 100, 90, 80, 70, 20];
  const inOrder = (rows) => rows.toSorted((a, b) => a.ns - b.ns || a.luts - b.luts || a.kind.localeCompare(b.kind));

  const fields = [
    [2, "a trinomial", 0x7n],
    [5, "nothing", null],
    [8, "the polynomial of AES", 0x11bn],
    [17, "a trinomial", 0x20009n],
    [24, "nothing", null],
    [28, "a polynomial of all ones", 2n ** 29n - 1n],
    [52, "a polynomial of all ones", 2n ** 53n - 1n],
    [82, "nothing", null],
    [113, "a trinomial", 2n ** 113n + 0x201n],
    [163, "NIST's polynomial", usualModulus(163)],
    [233, "NIST's polynomial", usualModulus(233)],
  ];
  for (const [bits, name, modulus] of fields) {
    test(`at ${bits} bits, reduced by ${name}${slowIf(bits > 28)}`, { timeout: 600_000 }, () => {
      for (const [device, costs] of Object.entries(sweep(bits, modulus))) {
        const byPlan = new Map(costs.map((cost) => [cost.plan, cost]));
        const costFor = ({ architecture }) => byPlan.get(architectureText(architecture));
        const sizes = costs.map(({ luts }) => luts).sort((a, b) => a - b);
        // Budgets that a design meets exactly, and that it misses by one LUT.
        const edges = [0, 0.01, 0.04, 0.1, 0.17, 0.25, 0.35, 0.6].map(
          (share) => sizes[Math.floor(share * sizes.length)],
        );
        const budgets = [null, ...edges.map((luts, i) => (i % 2 ? luts : luts - 1 || 1))];

        for (const [i, maxLuts] of budgets.entries()) {
          for (const mhz of clocks) {
            const limits = { maxLuts, mhz, device };
            const assumptions = i % 4 === 3 ? slowRouting : defaultAssumptions;
            const { fits, nearestMiss, total } = finished(bits, modulus, limits, assumptions, costFor);
            const expected = expectedRanking(costs, limits, assumptions);
            const label = `${device}, ${maxLuts} LUTs, ${mhz} MHz`;
            expect(fits.slice(0, 1).map(figures), label).toMatchObject(
              expected.slice(0, 1).map(({ kind, ...best }) => best),
            );
            expect(total).toBe(costs.length);
            expect(inOrder(fits.map(figures)), label).toEqual(inOrder(expected));
            const least = Math.min(...costs.map((cost) => excess(cost, limits, assumptions)));
            expect(nearestMiss && excess(nearestMiss, limits, assumptions), label).toBe(least > 1 ? least : null);
          }
        }
      }
    });
  }
});
