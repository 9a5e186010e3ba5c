// A curve as people give it: by name, as its equation, or as a field and two coefficients.
import { BinaryField } from "../math/binary-field.ts";
import { bitLength, exponentsOf } from "../math/bits.ts";
import { type Curve, isToyField } from "../math/curves.ts";
import type { Field } from "../math/fields.ts";
import { InputError, quote } from "../math/input-error.ts";
import { findCurve, namedCurves } from "../math/named-curves.ts";
import { curveWith, withOtherCoefficients } from "../math/own-curve.ts";
import { PrimeField } from "../math/prime-field.ts";
import { isPrime, leastFactorOf } from "../math/primes.ts";
import { parseModulus, usualModulus } from "./modulus.ts";
import { curveText, polynomial, shorten } from "./notation.ts";
import { readInteger } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import { readElements } from "./reading/elements.ts";
import { EXAMPLES, readEquation, type WrittenCurve } from "./reading/equation.ts";
import { about, type Parsed, parseElement } from "./values.ts";

const MAX_PRIME_BITS = 521;
/** No named curve is over GF(8), and textbooks take z³ + z + 1. */
const USUAL_CUBIC = 0b1011n;

export function parsePrime(typed: string): PrimeField {
  const p = about("p", () => readInteger(unlabelled(clean(typed))).value);
  if (p < 5n) throw new InputError(`p is ${p}, and y² = x³ + ax + b needs a prime of 5 or more.`);
  if (bitLength(p) > MAX_PRIME_BITS)
    throw new InputError(`p is too large: it has ${bitLength(p)} bits, and the limit is ${MAX_PRIME_BITS}.`);
  if (isPrime(p)) return new PrimeField(p);
  const factor = leastFactorOf(p);
  const cause = factor ? `it is ${factor} × ${shorten(`${p / factor}`, 21)}` : "it fails the Miller–Rabin test";
  throw new InputError(`${shorten(`${p}`, 21)} is not prime: ${cause}. The integers modulo it are not a field.`);
}

const binaryField = (modulus: bigint): BinaryField => new BinaryField(exponentsOf(modulus));

function fieldOf({ kind, size, modulus }: WrittenCurve): { field: Field; notice?: string } {
  const elements = size === undefined ? undefined : readInteger(size).value;
  const degree = elements && elements > 2n && (elements & (elements - 1n)) === 0n ? bitLength(elements) - 1 : undefined;
  if (kind === "prime" && (degree || /^(?!0x).*[xzt]/i.test(modulus ?? "")))
    throw new InputError("Over a binary field the equation must be y² + xy = x³ + ax² + b.");
  if (kind !== "binary" && !degree) {
    const [first, ...others] = [size, modulus].flatMap((text) => (text ? parsePrime(text) : []));
    if (!first) throw new InputError("The prime is missing. Add it, as in y^2 = x^3 + 2x + 2 mod 17.");
    if (others.some((other) => other.modulus !== first.modulus))
      throw new InputError("Two different primes are given.");
    return { field: first };
  }
  if (elements && !degree) {
    // Copied from a PDF, F₂₃ may have been 2³.
    const hint = /^2[1-9]/.test(size ?? "") ? ` For 2^${size?.slice(1)} elements, write GF(2^${size?.slice(1)}).` : "";
    throw new InputError(`A term in xy is for binary fields. Modulo a prime, write y² = x³ + ax + b.${hint}`);
  }
  if (modulus) return { field: binaryField(parseModulus(modulus, degree).value) };
  const usual = degree === 3 ? USUAL_CUBIC : degree && usualModulus(degree);
  if (!usual) throw new InputError("The field polynomial is missing. Add it at the end, as in mod z^4 + z + 1.");
  return { field: binaryField(usual), notice: `No field polynomial is given, so it is ${polynomial(usual)}.` };
}

/** Textbooks write coefficients such as −43 or 166 whatever the prime, so a whole number is reduced. */
function coefficient(text: string, name: string, field: Field): Parsed<bigint> {
  if (field.kind === "binary") return parseElement(text, name, { field, name: "the curve" });
  const [reading] = readElements([unlabelled(clean(text))], field);
  return { value: field.reduce(reading?.value ?? 0n), echo: "" };
}

function onField(field: Field, texts: Pick<WrittenCurve, "a" | "b">, doubt?: string): Parsed<Curve> {
  const a = about("a", () => coefficient(texts.a, "a", field));
  const b = about("b", () => coefficient(texts.b, "b", field));
  const curve = curveWith({ field, a: a.value, b: b.value });
  return {
    ...described(curve),
    notice: [...new Set([doubt, a.notice, b.notice])].filter(Boolean).join(" ") || undefined,
  };
}

const described = (curve: Curve): Parsed<Curve> => ({
  value: curve,
  echo: isToyField(curve.field) ? curveText(curve) : shorten(curve.name, 40),
});

/** Null for a text that is neither a known name nor an equation. */
export function readCurve(typed: string): Parsed<Curve> | null {
  const named = findCurve(typed);
  if (named) return described(named);
  // The subscript of E₂₃ or F₂₃ is the field's size, and no base.
  const written = readEquation(clean(typed.replace(/[₀-₉]+/g, (digits) => `_${digits.normalize("NFKC")}`)));
  if (!written) return null;
  const { field, notice } = fieldOf(written);
  // They would pass for hex digits. In a binary field, a may also name the generator, and gets a notice.
  if (/^b$/i.test(written.b) || (/^a$/i.test(written.a) && field.kind === "prime"))
    throw new InputError(`Put numbers in place of a and b, as in ${EXAMPLES}.`);
  return onField(field, written, notice);
}

export function parseAnyCurve(typed: string): Parsed<Curve> {
  const parsed = readCurve(typed);
  if (parsed) return parsed;
  const cause = typed.trim() ? `There is no curve ${quote(typed)}.` : "The text is empty.";
  throw new InputError(`${cause} Give a name such as P-256, or an equation: ${EXAMPLES}.`);
}

/** Those that `parseCurve` takes. */
export const workedCurves = (): Curve[] => namedCurves.filter(({ form }) => !form);

/** One whose sums can be worked by hand. */
export function parseCurve(typed: string): Parsed<Curve> {
  const parsed = parseAnyCurve(typed);
  if (!parsed.value.form) return parsed;
  throw new InputError(
    `${parsed.value.name} is in Montgomery’s form, and the working here is for y² = x³ + ax + b. The design x25519-ladder runs it.`,
  );
}

/** The command line's ways to give a curve. */
export interface TypedCurve {
  readonly curve?: string;
  readonly prime?: string;
  readonly poly?: string;
  readonly a?: string;
  readonly b?: string;
}

/** With a named curve, a and b replace its own, and its G is lost. `byName` reads `curve`. */
export function curveOfParts({ curve, prime, poly, a, b }: TypedCurve, byName = parseCurve): Parsed<Curve> {
  if ([curve, prime, poly].filter((text) => text !== undefined).length !== 1)
    throw new InputError("Give the curve in one way: --curve, or --prime or --poly together with --a and --b.");
  if (curve === undefined) {
    if (a === undefined || b === undefined)
      throw new InputError(`--${prime === undefined ? "poly" : "prime"} needs both --a and --b.`);
    return onField(prime === undefined ? binaryField(parseModulus(poly ?? "").value) : parsePrime(prime), { a, b });
  }
  const named = byName(curve);
  const [ownA, ownB] = Object.entries({ a, b }).map(([name, text]) =>
    text === undefined ? undefined : about(name, () => parseElement(text, name, named.value)),
  );
  const value = withOtherCoefficients(named.value, ownA?.value ?? named.value.a, ownB?.value ?? named.value.b);
  const notices = [named.notice, ownA?.notice && `a: ${ownA.notice}`, ownB?.notice && `b: ${ownB.notice}`];
  return { ...described(value), notice: notices.filter(Boolean).join(" ") || undefined };
}
