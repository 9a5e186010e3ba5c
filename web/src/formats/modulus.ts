// Field polynomials as people type and paste them.
import { bitLength, fromExponents } from "../math/bits.ts";
import { InputError } from "../math/input-error.ts";
import { isIrreducible, smallFactorOf } from "../math/irreducible.ts";
import { binaryCurves, findCurve } from "../math/named-curves.ts";
import { polynomial, shorten } from "./notation.ts";
import { readNumber } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import { fromDigits, withoutSpacing } from "./reading/digits.ts";
import { withoutParentheses } from "./reading/elements.ts";
import { BIT_LIST, namingOtherKinds } from "./reading/other-kinds.ts";
import { readPolynomial, unreduced } from "./reading/polynomial.ts";
import type { Parsed } from "./values.ts";

const MAX_DEGREE = 571;

/** The polynomial of the NIST or toy field of this width, if there is one. */
export const usualModulus = (bits: number): bigint | null =>
  binaryCurves.find(({ field }) => field.bits === bits)?.field.modulus ?? null;

export const modulusText = (modulus: bigint): string => polynomial(modulus, (exponent) => `^${exponent}`);

/** MATLAB's gf functions list coefficients upwards, and most other tools downwards. */
function fromCoefficients(text: string): bigint {
  const digits = text.match(/[01]/g) ?? [];
  const down = BigInt(`0b${digits.join("")}`);
  const up = BigInt(`0b${digits.toReversed().join("")}`);
  if (down === up) return down;
  const [first, second] = [down, up].map((value) => shorten(modulusText(value), 40));
  throw new InputError(
    `A list of coefficients can be read from either end, so it may mean ${first} or ${second}. Write the polynomial that you mean.`,
  );
}

function read(text: string, bits?: number): bigint {
  const named = findCurve(text);
  if (named?.field.kind === "prime") throw new InputError(`${named.name} has a prime field, so it has no polynomial.`);
  if (named) return named.field.modulus;
  if (BIT_LIST.test(text)) return fromCoefficients(text);
  // In decimal, this many digits would be far too large.
  const [, digits = ""] = /^([01][01\s_]*)b?$/.exec(text) ?? [];
  const { length } = withoutSpacing(digits);
  if (bits === undefined ? length > 3 : length === bits + 1) return fromDigits(digits, "binary").value;
  const list = /^[[({]?\s*(\d{1,4}(?:(?:\s*[,;]\s*|\s+)\d{1,4})+)\s*[\])}]?$/.exec(text)?.[1];
  if (list) return fromExponents(list.split(/[\s,;]+/).map(Number));
  // Both sides of z^4 = z + 1 belong to the polynomial.
  const written = readPolynomial(withoutParentheses(text).replace("=", "+"));
  return written ? unreduced(written) : readNumber(text).value;
}

/** Without `bits`, it may have any degree that a named curve could have. */
export function parseModulus(typed: string, bits?: number): Parsed<bigint> {
  const text = unlabelled(clean(typed).replace(/^\$(?!\.)/, ""));
  const value = namingOtherKinds([text], "a field polynomial is wanted, such as z^4 + z + 1", () => read(text, bits));
  const echo = shorten(polynomial(value), 48);
  const degree = bitLength(value) - 1;
  if (bits === undefined ? degree < 2 || degree > MAX_DEGREE : degree !== bits) {
    const need = bits ? `a field of ${bits} bits needs degree ${bits}` : `it must be from 2 to ${MAX_DEGREE}`;
    throw new InputError(`The polynomial ${echo} has the wrong degree: ${need}.`);
  }
  if (value === usualModulus(degree) || isIrreducible(value)) return { value, echo };
  const factor = smallFactorOf(value);
  throw new InputError(
    `The polynomial ${echo} is reducible, so it does not define a field${factor ? `: ${polynomial(factor)} is a factor` : ""}.`,
  );
}
