// What the lessons say of methods that no core here uses, worked out in full. lessons.test.ts has the rest.
import { afterAll, expect, test } from "vitest";
import { lambdaCosts } from "../../content/lessons/04-projective.mdx";
import { quadCycles } from "../../content/lessons/08-inversion.mdx";
import { padded } from "../../content/lessons/10-leakage.mdx";
import { additionChain } from "../../web/src/math/addition-chain.ts";
import { multiplyPoint } from "../../web/src/math/affine.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { lecturersNotes, lessons, partsOf, source } from "../support/course.ts";
import { curve, opensslMultiple } from "../support/curves.ts";
import { countingField, lopezDahab } from "../support/printed-forms.ts";
import { runOn } from "../support/runs.ts";

afterAll(() => source.release());

const times = (k, on) => multiplyPoint(on, k, on.subgroup.generator);

test("on a standard curve, every key in the course is a valid private key", async () => {
  const keys = [];
  for (const page of [...lessons, lecturersNotes]) {
    const parts = await partsOf(page);
    for (const { run } of ["Open", "Live", "Question"].flatMap(parts)) {
      if (run) keys.push({ page: page.id, on: run.setup.curve, k: run.setup.k });
    }
  }
  // A lesson goes past the order of a toy curve on purpose, and any bytes are a key for X25519.
  const standard = keys.filter(({ on }) => !on.name.startsWith("toy") && !on.form);
  const invalid = standard.filter(({ on, k }) => k < 1n || k >= on.subgroup.order);
  expect(standard.length).toBeGreaterThan(20);
  expect([...new Set(invalid.map(({ page }) => page))]).toEqual([]);
});

test("the lesson's padding gives every key of toy-8 its own point, in one count of cycles", async () => {
  const toy = curve("toy-8");
  const counts = new Set();
  for (let k = 1n; k < toy.subgroup.order; k++) {
    const { summary } = await runOn("toy-8", padded(Number(k)).setup.k);
    expect(summary.result).toEqual(times(k, toy));
    counts.add(summary.cycles);
  }
  expect([...counts]).toEqual([3 + 7 * 6 + 7 + 16 + 4]);
});

test("on K-233 a short key needs 2n and a long one n, and both then take as long", async () => {
  const k233 = curve("K-233");
  const n = k233.subgroup.order;
  const outcomes = [];
  for (const k of [5n, n - 2n]) {
    const added = bitLength(k + n) > bitLength(n) ? 1n : 2n;
    const { summary } = await runOn("K-233", k + added * n);
    expect(summary.result).toEqual(opensslMultiple(k233, k).point);
    outcomes.push([added, summary.cycles]);
  }
  const cycles = 3 + 232 * 6 + 7 + 466 + 4;
  expect(outcomes).toEqual([
    [2n, cycles],
    [1n, cycles],
  ]);
});

test("with a unit that can square twice in a cycle, an inverse on B-233 takes the cycles that the lesson says", async () => {
  const { field, b } = curve("B-233");
  let cycles = 0;
  function squared(value, count) {
    if (count === 0) return value;
    cycles++;
    const once = field.square(value);
    return count === 1 ? once : squared(field.square(once), count - 2);
  }
  let power = b;
  for (const { kind, squarings } of additionChain(233)) {
    power = field.multiply(squared(power, squarings), kind === "double" ? power : b);
    cycles++;
  }
  expect(field.multiply(squared(power, 1), b)).toBe(1n);
  expect([cycles, await quadCycles.find(source)]).toEqual([130, 130]);
});

/** The sum of Oliveira, López, Aranha and Rodríguez-Henríquez, where (X : L : Z) has x = X/Z and x + y/x = L/Z. */
function lambdaSum(field, first, second, isMixed) {
  const lift = ({ x, y }, Z) => [field.multiply(x, Z), field.multiply(x ^ field.divide(y, x), Z), Z];
  const { counts, mul, sqr } = countingField(field);
  const [X1, L1, Z1] = lift(first, 0x1d3n);
  const [X2, L2, Z2] = lift(second, isMixed ? 1n : 0x2b9n);
  const byZ2 = (value) => (isMixed ? value : mul(value, Z2));
  const lambdaGap = byZ2(L1) ^ mul(L2, Z1);
  const firstX = byZ2(X1);
  const secondX = mul(X2, Z1);
  const xGapSquared = sqr(firstX ^ secondX);
  const scaledSecond = mul(lambdaGap, secondX);
  const common = byZ2(mul(lambdaGap, xGapSquared));
  const Z = mul(common, Z1);
  const x = field.divide(mul(mul(lambdaGap, firstX), scaledSecond), Z);
  const lambda = field.divide(sqr(scaledSecond ^ xGapSquared) ^ mul(common, L1 ^ Z1), Z);
  return { point: { x, y: field.multiply(x, x ^ lambda) }, counts };
}

test("lambda coordinates add at the costs that the lesson gives, which are below López–Dahab's", () => {
  const k163 = curve("K-163");
  const [first, second, sum] = [5n, 7n, 12n].map((k) => times(k, k163));
  const general = lambdaSum(k163.field, first, second, false);
  const mixed = lambdaSum(k163.field, first, second, true);
  expect([general.point, mixed.point]).toEqual([sum, sum]);
  expect({ products: general.counts.multiplications, mixedSquares: mixed.counts.squarings }).toEqual(lambdaCosts);

  const { lift, addMixed, counts } = lopezDahab(k163.field);
  addMixed(lift(first, 0x1d3n), second);
  expect([counts.multiplications, counts.squarings]).toEqual([mixed.counts.multiplications, 5]);
  expect(lambdaCosts).toEqual({ products: 11, mixedSquares: 2 });
});
