import { expect, test } from "vitest";
import { curveText, elementText, fieldRadixes, plainPointText, powersIn } from "../../web/src/formats/notation.ts";
import { parsePoint } from "../../web/src/formats/points.ts";
import { curveOfParts, parseCurve } from "../../web/src/formats/typed-curve.ts";
import { parseElement } from "../../web/src/formats/values.ts";
import { addPoints } from "../../web/src/math/affine.ts";
import { carrylessProduct } from "../../web/src/math/binary-field.ts";
import { isToyField } from "../../web/src/math/curves.ts";
import { remainder } from "../../web/src/math/irreducible.ts";
import { findCurve, namedCurves } from "../../web/src/math/named-curves.ts";
import { curveWith } from "../../web/src/math/own-curve.ts";
import { PrimeField } from "../../web/src/math/prime-field.ts";
import { isPrime } from "../../web/src/math/primes.ts";
import { groupOf } from "../../web/src/math/small-group.ts";
import { everyCurve, smallBinaryFields } from "../support/small-fields.ts";

const nameOf = (text) => parseCurve(text).value.name;

test.each([
  ["y^2 = x^3 + 2x + 2 mod 17", "toy-p17"],
  ["y² ≡ x³ + 2x + 2 (mod 17).", "toy-p17"],
  ["E: y^2 = x^3 + 2*x + 2 over GF(17)", "toy-p17"],
  ["E : Y2 = X3 + 2X + 2 over 𝔽₁₇", "toy-p17"],
  ["$y^{2} \\equiv x^3 + 2 \\cdot x + 2 \\pmod{17}$", "toy-p17"],
  ["y^2 = x^3 + 2x + 2 over \\mathbb{Z}_{17}", "toy-p17"],
  ["y^2=x^3+2x+2 in Z/17Z", "toy-p17"],
  ["y**2 == x**3 + 2*x + 2 % 17", "toy-p17"],
  ["y^2 = x^3 + 2x + 2, p = 17", "toy-p17"],
  ["x^3 + 2 + 2x = y^2 mod17", "toy-p17"],
  ["y^2 mod 23 = (x^3 + x + 1) mod 23", "toy-p23"],
  ["y^2 = (x^3 + x + 1) mod 23", "toy-p23"],
  ["E23(1, 1)", "toy-p23"],
  ["E₁₁(1, 6)", "toy-p11"],
  ["E_{11}(1,6)", "toy-p11"],
  ["E = EllipticCurve(GF(29), [4, 20])", "toy-p29"],
  ["y^2 = x^3 − x mod 7", "E7(6,0)"],
  ["y^2 = x^3 - 43x + 166 mod 5", "E5(2,1)"],
  ["y^2 = x^3 + 0x + 7 mod 13", "E13(0,7)"],
  ["y^2 = x^3 + 7 mod 13", "E13(0,7)"],
  ["y^2 = x^3 - (2)x + (-1) mod 7", "E7(5,6)"],
  ["E211(0, −4)", "E211(0,207)"],
  ["Y^2 = X^3 + 497 X + 1768 mod 9739", "E9739(497,1768)"],
  ["y^2 + xy = x^3 + g^4 x^2 + 1 mod z^4 + z + 1", "toy-g4"],
  ["y² + xy = x³ + g⁴x² + 1 over GF(2⁴)", "toy-g4"],
  ["y^2 + xy = x^3 + (z + 1)x^2 + 1 over F_16 with f(x) = x^4 + x + 1", "toy-g4"],
  ["E_{2^4}(g^4, 1)", "toy-g4"],
  ["y^2 + xy = x^3 + z^3x^2 + z^3 + 1 mod z^4 + z + 1", "toy-4"],
  ["y^2 + xy = x^3 + 0x5 mod 1011", "E2^3(0x0,0x5) mod 0xb"],
  ["y^2 = x^3 + 7 mod 2^61 - 1", "E2305843009213693951(0,7)"],
])("%s is %s", (text, name) => expect(nameOf(text)).toBe(name));

test.each([
  ["y^2 = x^3 + x + 1 mod 21", /21 is not prime: it is 3 × 7/],
  ["E561(1, 1)", /3 × 187/],
  ["E3(1, 1)", /5 or more/],
  ["E23(0, 0)", /singular.*discriminant/],
  ["y^2 = x^3 - 3x + 2 mod 11", /4·8³ \+ 27·2² = 2156 ≡ 0 mod 11/],
  ["y^2 + xy = x^3 + x^2 mod z^4 + z + 1", /singular.*b = 0/],
  ["y^2 + xy = x^3 + 1 mod z^4 + z^2 + 1", /reducible.*z² \+ z \+ 1 is a factor/],
  ["y^2 + xy = x^3 + 1 over GF(32)", /polynomial is missing/],
  ["y^2 + xy = x^3 + 1 over GF(16) mod z^3 + z + 1", /wrong degree/],
  ["y^2 + xy = x^3 + 1 over GF(17)", /for binary fields/],
  ["y^2 = x^3 + x + 1 over GF(16)", /y² \+ xy/],
  ["y^2 = x^3 + x + 1", /prime is missing/],
  ["y^2 = x^3 + x^2 + 1 mod 7", /term in x\^2/],
  ["y^2 + y = x^3 + 1 mod 7", /another form/],
  ["y^2 = x^3 + x + mod 7", /no term after/],
  ["y^2 = x^3 + x + 2x mod 7", /two terms/],
  ["E23(1, 1, 1)", /Two coefficients/],
  ["E23(1, 1) mod 29", /different primes/],
  ["y^2 = x^3 + 7 mod 2^600 + 1", /too large/],
  ["y^2 = x^3 + ax + b mod 23", /numbers in place of a and b/],
  ["E23(a, 1)", /numbers in place of a and b/],
  ["y^2 + xy = x^3 + ax^2 + b over GF(16)", /numbers in place of a and b/],
  ["curve9", /no curve/],
])("%s is refused", (text, reason) => expect(() => parseCurve(text)).toThrow(reason));

test("a field's polynomial that was left out is named", () =>
  expect(parseCurve("E16(g^4, 1)").notice).toMatch(/z⁴ \+ z \+ 1/));

test("a field with coefficients is the same curve as its equation", () => {
  expect(curveOfParts({ prime: "23", a: "1", b: "1" }).value).toBe(findCurve("toy-p23"));
  expect(curveOfParts({ poly: "x^3+x+1", a: "0", b: "5" }).value.name).toBe("E2^3(0x0,0x5) mod 0xb");
  expect(() => curveOfParts({ prime: "23", a: "1" })).toThrow(/both --a and --b/);
  expect(() => curveOfParts({ prime: "23", curve: "toy-4" })).toThrow(/one way/);
});

test("a point off the curve is refused with both sides of the equation", () => {
  expect(() => parsePoint("(2, 5)", findCurve("toy-p11"))).toThrow("y² = 3, but x³ + ax + b = 5 (mod 11).");
  expect(() => parsePoint("(1, 1)", findCurve("toy-g4"))).toThrow("y² + xy = 0x0, but x³ + ax² + b = 0x3.");
});

test("every small binary field multiplies as long division does, and its text reads back in every radix", () => {
  expect(smallBinaryFields).toHaveLength(68);
  for (const field of smallBinaryFields) {
    const top = (1n << BigInt(field.bits)) - 1n;
    const curve = curveWith({ field, a: top - 2n, b: top });
    expect(powersIn(field).exponents.size).toBe(Number(top));
    for (const value of [1n, 2n, 3n, top - 1n, top]) {
      expect(field.multiply(value, top)).toBe(remainder(carrylessProduct(value, top), field.modulus));
      expect(field.multiply(value, field.divide(1n, value))).toBe(1n);
      expect(parseElement(elementText(value, field, "power"), "x", curve).value).toBe(value);
    }
    expect(nameOf(curve.name)).toBe(curve.name);
    const point = groupOf(curve).points.at(-1);
    for (const radix of fieldRadixes) {
      expect(nameOf(curveText(curve, radix))).toBe(curve.name);
      expect(parsePoint(plainPointText(point, field, radix), curve).value).toEqual(point);
    }
  }
});

test("orders and structure agree with repeated addition, on every curve modulo 5, 7 and 13", () => {
  for (const curve of [5n, 7n, 13n].flatMap((p) => everyCurve(new PrimeField(p)))) {
    const { points, exponent, orderOf } = groupOf(curve);
    const orders = points.map((point) => {
      let order = 1;
      for (let sum = point; sum; sum = addPoints(curve, sum, point)) order++;
      return order;
    });
    expect(points.map((point) => Number(orderOf(point)))).toEqual(orders);
    expect(Number(exponent)).toBe(Math.max(...orders));
    expect(orderOf(curve.subgroup.generator)).toBe(curve.subgroup.order);
    expect([nameOf(curve.name), nameOf(curveText(curve))]).toEqual([curve.name, curve.name]);
  }
});

test("each named toy curve has the points that its row says", () => {
  for (const curve of namedCurves.filter(({ field }) => isToyField(field))) {
    const { generator, order, cofactor } = curve.subgroup;
    expect([groupOf(curve).order, groupOf(curve).orderOf(generator)]).toEqual([order * cofactor, order]);
  }
});

test("links leave G out, so a typed curve's G is pinned", () => {
  expect(parseCurve("E7(2,3)").value.subgroup).toEqual({ generator: { x: 2n, y: 1n }, order: 6n, cofactor: 1n });
  expect(parseCurve("E65521(1,0)").value.subgroup.cofactor).toBeGreaterThan(1n);
});

test("there are 6,542 primes below 65,536, and strong pseudoprimes are not among the primes", () => {
  expect(Array.from({ length: 65_536 }, (_, n) => BigInt(n)).filter(isPrime)).toHaveLength(6542);
  expect([3215031751n, 3825123056546413051n].map(isPrime)).toEqual([false, false]);
});
