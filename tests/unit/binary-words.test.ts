// The arithmetic on words, against shift-and-XOR and long division on BigInts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { BinaryField } from "../../web/src/math/binary-field.ts";
import { exponentsOf } from "../../web/src/math/bits.ts";
import { isIrreducible, remainder } from "../../web/src/math/irreducible.ts";
import { binaryCurves } from "../../web/src/math/named-curves.ts";
import { uniformAt } from "../../web/src/math/seeded.ts";
import { curve, upTo } from "../support/curves.ts";

const edgeWidths = [1, 2, 3, 29, 30, 31, 32, 33, 61, 62, 63, 64, 65, 95, 96, 97, 127, 128, 129];
const standardFields = [...new Map(binaryCurves.map(({ field }) => [field.bits, field])).values()];

function plainProduct(a, b, modulus) {
  const product = exponentsOf(b).reduce((sum, i) => sum ^ (a << BigInt(i)), 0n);
  return remainder(product, modulus);
}

/** fast-check favours short values, and this does not. */
function denseBits(count, seed) {
  let value = 0n;
  for (let i = 0; i < count; i++) value = (value << 1n) | BigInt(uniformAt(seed, i) < 0.5);
  return value;
}

function elementOf(m) {
  const dense = fc.nat().map((seed) => denseBits(m, seed));
  return fc.oneof(dense, upTo(m), fc.constantFrom(0n, 1n, 1n << BigInt(m - 1), (1n << BigInt(m)) - 1n));
}

function denseField(m) {
  for (let seed = 0; ; seed++) {
    const modulus = (1n << BigInt(m)) | denseBits(m, seed) | 1n;
    if (isIrreducible(modulus)) return new BinaryField(exponentsOf(modulus));
  }
}

test.each([...edgeWidths, 163, 571])("products and squares are right for any modulus of degree %i", (m) => {
  fc.assert(
    fc.property(elementOf(m), elementOf(m), elementOf(m), (tail, a, b) => {
      const modulus = (1n << BigInt(m)) | tail;
      const field = new BinaryField(exponentsOf(modulus));
      expect(field.multiply(a, b)).toBe(plainProduct(a, b, modulus));
      expect(field.square(a)).toBe(plainProduct(a, a, modulus));
    }),
    { numRuns: m > 200 ? 8 : 30 },
  );
});

function checkField(field) {
  const { bits, modulus } = field;
  fc.assert(
    fc.property(elementOf(bits), elementOf(bits), (a, b) => {
      expect(field.multiply(a, b)).toBe(plainProduct(a, b, modulus));
      expect(field.square(a)).toBe(plainProduct(a, a, modulus));
      if (b === 0n) return;
      const quotient = field.divide(a, b);
      expect(field.contains(quotient)).toBe(true);
      expect(plainProduct(quotient, b, modulus)).toBe(a);
    }),
    { numRuns: 30 },
  );
}

test.each(standardFields)("products, squares and quotients are right in the named field of $bits bits", checkField);

test.each(edgeWidths)("products, squares and quotients are right in a dense field of %i bits", (m) => {
  checkField(denseField(m));
});

test("an operand that is too long counts as its remainder", () => {
  const { field } = curve("toy-8");
  const long = denseBits(200, 1);
  expect(field.multiply(long, long)).toBe(plainProduct(long, long, field.modulus));
  expect(field.square(long)).toBe(plainProduct(long, long, field.modulus));
  expect(field.divide(long, long)).toBe(1n);
  expect(() => field.divide(1n, field.modulus)).toThrow(/Division by zero/);
});
