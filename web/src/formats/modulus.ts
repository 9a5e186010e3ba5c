// Field polynomials as people type and paste them.
import { bitLength, fromExponents } from "../math/bits.ts";
import { binaryCurves, findCurve } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { isIrreducible } from "../math/irreducible.ts";
import { polynomial, shorten } from "./notation.ts";
import { readNumber, readPolynomial } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import type { Parsed } from "./values.ts";

/** The polynomial of the NIST or toy field of this width, if there is one. */
export const usualModulus = (bits: number): bigint | null =>
  binaryCurves.find(({ field }) => field.bits === bits)?.field.modulus ?? null;

export const modulusText = (modulus: bigint): string => polynomial(modulus, (exponent) => `^${exponent}`);

function read(text: string): bigint {
  const named = findCurve(text, binaryCurves);
  if (named) return named.field.modulus;
  const list = /^[[({]?\s*(\d{1,4}(?:(?:\s*[,;]\s*|\s+)\d{1,4})+)\s*[\])}]?$/.exec(text)?.[1];
  if (list) return fromExponents(list.split(/[\s,;]+/).map(Number));
  // Magma prints an unnamed variable as $.1, and LaTeX wraps a formula in dollars.
  const plain = text.replaceAll("$.1", "z").replaceAll("$", "");
  return (readPolynomial(plain) ?? readNumber(plain)).value;
}

export function parseModulus(typed: string, bits: number): Parsed<bigint> {
  const value = read(unlabelled(clean(typed).replace(/^\$(?!\.)/, "")));
  const echo = shorten(polynomial(value), 48);
  if (value === 0n || bitLength(value) - 1 !== bits) {
    throw new InputError(`The polynomial ${echo} has the wrong degree: a field of ${bits} bits needs degree ${bits}.`);
  }
  if (value !== usualModulus(bits) && !isIrreducible(value))
    throw new InputError(`The polynomial ${echo} is reducible, so it gives no field.`);
  return { value, echo };
}
