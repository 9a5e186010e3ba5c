import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addPoints, allPoints, isOnCurve, multiplesOf, multiplyPoint, pointWithX } from "../../web/src/math/affine.ts";
import { carrylessProduct } from "../../web/src/math/binary-field.ts";
import { bitLength, exponentsOf } from "../../web/src/math/bits.ts";
import { randomPoint, withCoefficients } from "../../web/src/math/curves.ts";
import { euclidStep } from "../../web/src/math/euclid.ts";
import { binaryCurves, namedCurves, primeCurves } from "../../web/src/math/named-curves.ts";
import { curve, nistCurves, opensslMultiple, scalarsBelowOrder, upTo } from "../support/curves.ts";

test("the carry-less product equals shift-and-XOR", () => {
  fc.assert(
    fc.property(upTo(571), upTo(571), (a, b) => {
      expect(carrylessProduct(a, b)).toBe(exponentsOf(b).reduce((sum, i) => sum ^ (a << BigInt(i)), 0n));
    }),
  );
});

test("GF(2^8) gives the products of the AES standard", () => {
  const { field } = curve("toy-8");
  expect([field.multiply(0x57n, 0x83n), field.multiply(0x57n, 0x13n), field.divide(1n, 0x53n)]).toEqual([
    0xc1n,
    0xfen,
    0xcan,
  ]);
});

test("bit lengths", () => {
  expect([0n, 1n, 15n, 16n, 1n << 162n].map(bitLength)).toEqual([0, 1, 4, 5, 163]);
});

describe.each(binaryCurves)("$name", ({ field }) => {
  test("division, roots and 2m Euclid steps undo their opposites", () => {
    fc.assert(
      fc.property(upTo(field.bits), upTo(field.bits), (a, b) => {
        fc.pre(b !== 0n);
        expect(field.multiply(field.divide(a, b), b)).toBe(a);
        expect(field.square(field.squareRoot(a))).toBe(a);
        expect([a, a ^ 1n]).toContain(field.solveQuadratic(field.square(a) ^ a));
        let state = { R: b, S: field.modulus, U: 1n, V: 0n, d: 0n };
        for (let i = 0; i < 2 * field.bits; i++) state = euclidStep(field, state);
        expect(field.multiply(state.U, b)).toBe(1n);
      }),
      { numRuns: 8 },
    );
  });
});

test.each(primeCurves)("division and roots modulo the prime of $name undo their opposites", ({ field }) => {
  const element = fc.bigInt(1n, field.modulus - 1n);
  fc.assert(
    fc.property(element, element, (a, b) => {
      expect(field.multiply(field.divide(a, b), b)).toBe(a);
      expect([a, field.modulus - a]).toContain(field.squareRoot(field.square(a)));
    }),
    { numRuns: 6 },
  );
});

test.each(namedCurves)("G is on $name and has order n", (named) => {
  expect(isOnCurve(named, named.subgroup.generator)).toBe(true);
  expect(multiplyPoint(named, named.subgroup.order, named.subgroup.generator)).toBeNull();
});

test.each(nistCurves)("affine arithmetic and decompression on $name agree with OpenSSL", (named) => {
  const [k] = scalarsBelowOrder(named, 1);
  const { point, compressed } = opensslMultiple(named, k);
  expect(multiplyPoint(named, k, named.subgroup.generator)).toEqual(point);
  expect(multiplesOf(named, named.subgroup.generator)(k)).toEqual(point);
  expect(pointWithX(named, point.x, compressed.startsWith("03"))).toEqual(point);
});

test.each(["toy-4", "toy-k4", "toy-8", "toy-k8", "toy-k16", "toy-p251"])("%s has h·n points", (name) => {
  const named = curve(name);
  const points = allPoints(named);
  expect(BigInt(points.length + 1)).toBe(named.subgroup.cofactor * named.subgroup.order);
  expect(points.every((point) => isOnCurve(named, point))).toBe(true);
});

test("addition on toy-4 is associative for all points", () => {
  const toy = curve("toy-4");
  const points = [null, ...allPoints(toy)];
  const add = (p, q) => addPoints(toy, p, q);
  for (const p of points)
    for (const q of points) for (const r of points) expect(add(add(p, q), r)).toEqual(add(p, add(q, r)));
});

test("a user's curve has no known subgroup, gives usable points, and may not be singular", () => {
  const own = withCoefficients(curve("toy-8"), 3n, 7n);
  expect(own.subgroup).toBeNull();
  expect(isOnCurve(own, randomPoint(own))).toBe(true);
  expect(() => withCoefficients(own, 1n, 0n)).toThrow(/singular/);
  expect(() => withCoefficients(curve("toy-p251"), 248n, 2n)).toThrow(/4a³ \+ 27b² = .* ≡ 0 mod 251/);
});
