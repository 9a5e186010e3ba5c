// Elements of a field, one at a time or as the coordinates of a point.
import type { BinaryField } from "../../math/binary-field.ts";
import { isToyField } from "../../math/curves.ts";
import type { Field } from "../../math/fields.ts";
import { attempt, InputError } from "../../math/input-error.ts";
import { count, OTHER_GENERATOR, polynomial as polynomialText, powersIn } from "../notation.ts";
import { isBareHex, readInteger, readNumber } from "../number.ts";
import { insideBrackets } from "./brackets.ts";
import type { Reading } from "./digits.ts";
import { type Polynomial, readPolynomial, unreduced } from "./polynomial.ts";

export const withoutParentheses = (text: string): string =>
  (text.startsWith("(") && !/[,:]/.test(text) && insideBrackets(text)) || text;

/** A textbook's g reaches every element but 0, and in the field of AES, z does not. */
function generatorNotice(name: string, field: BinaryField): string | undefined {
  if (!isToyField(field)) return undefined;
  const order = field.powersOf(2n).length;
  const all = 2 ** field.bits - 1;
  if (order === all) return undefined;
  return `${name} is read as z, whose powers give only ${count(order)} of the ${count(all)} nonzero elements. Your textbook may use a different generator.`;
}

function fromPolynomial(polynomial: Polynomial, field?: BinaryField): Reading {
  const { variable, exponents } = polynomial;
  const powers = variable === OTHER_GENERATOR && field && powersIn(field);
  if (powers && powers.letter === variable) {
    const value = exponents.reduce((sum, exponent) => sum ^ field.power(powers.generator, exponent), 0n);
    return { value, notation: `powers of ${variable} = ${polynomialText(powers.generator)}` };
  }
  const isUsual = /^[xzt]$/i.test(variable);
  const notation = isUsual ? "polynomial" : `polynomial with ${variable} = z`;
  if (!field) return { value: unreduced(polynomial), notation };
  const value = exponents.reduce((sum, exponent) => sum ^ field.power(2n, exponent), 0n);
  const isReduced = exponents.some((exponent) => exponent < 0n || exponent >= field.bits);
  return {
    value,
    notation: isReduced ? `${notation}, reduced` : notation,
    notice: isUsual || exponents.length > 1 ? undefined : generatorNotice(variable, field),
  };
}

/** Since a is −3 on every NIST curve, and −P is (x, −y), a residue may be a negative number mod p. */
function readResidue(text: string, p: bigint, bareIsHex: boolean): Reading {
  if (text === "p") return { value: p, notation: "the prime" };
  const [, residue = text, modulus] = /^Mod\((\d+), ?(\d+)\)$/.exec(text) ?? /^(\S+) \(?mod (\d+)\)?$/.exec(text) ?? [];
  if (modulus && BigInt(modulus) !== p)
    throw new InputError(`The value is modulo ${modulus}, which is not this prime.`);
  const below = /^p?\s*-\s*(\w+)$/.exec(residue)?.[1];
  if (!below) return readInteger(residue, bareIsHex);
  const { value } = readNumber(below, bareIsHex);
  return { value: value === 0n ? 0n : p - value, notation: "a negative number mod p" };
}

/**
 * Without a field, they are polynomials over GF(2) as they stand. Nothing here checks that a number fits.
 * One text speaks for the others: bare hex makes digits hex, and a^3 makes a the generator.
 */
export function readElements(texts: readonly string[], field?: Field): Reading[] {
  const plain = texts.map(withoutParentheses);
  if (field?.kind === "prime")
    return plain.map((text) => readResidue(text, field.modulus, plain.length > 1 && plain.some(isBareHex)));

  const variable = plain.map((text) => attempt(() => readPolynomial(text, field?.bits)).value?.variable).find(Boolean);
  const bareIsHex = plain.length > 1 && plain.some((text) => text !== variable && isBareHex(text));
  return plain.map((text) => {
    if (/^-\s*\w/.test(text))
      throw new InputError("The value is negative, but in a binary field −x is x. Write it without the sign.");
    const polynomial = readPolynomial(text, field?.bits, variable);
    return polynomial ? fromPolynomial(polynomial, field) : readNumber(text, bareIsHex);
  });
}
