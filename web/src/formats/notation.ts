// Values as they are shown and copied. Whatever is written here in full, number.ts reads back.
import type { Signal } from "../cores/core.ts";
import type { Equation, Point } from "../math/affine.ts";
import { exponentsOf } from "../math/bits.ts";
import { byteString } from "../math/byte-string.ts";
import { formOf } from "../math/curve-form.ts";
import type { Field } from "../math/fields.ts";

export const radixes = ["hex", "binary", "polynomial"] as const;
export type Radix = (typeof radixes)[number];

/** For the elements of a known field. */
export const fieldRadixes = [...radixes, "power"] as const;
export type FieldRadix = (typeof fieldRadixes)[number];

export const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const superscript = (exponent: number): string =>
  `${exponent}`.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));

export const hex = (value: bigint): string => `0x${value.toString(16)}`;

/** `power` writes an exponent: raised for display, or with a caret for text that is to be edited. */
export function polynomial(value: bigint, power = superscript): string {
  const terms = exponentsOf(value).map((exponent) =>
    exponent > 1 ? `z${power(exponent)}` : exponent === 1 ? "z" : "1",
  );
  return terms.join(" + ") || "0";
}

/** The nonzero elements of a small binary field, as powers of one generator. */
export interface Powers {
  readonly bits: number;
  readonly letter: string;
  readonly generator: bigint;
  readonly exponents: ReadonlyMap<bigint, number>;
}

/** Typed text takes g to be z, so where z generates only part of the field, the generator has another letter. */
export const OTHER_GENERATOR = "u";
const MAX_POWERS_BITS = 8;

const knownPowers = new Map<bigint, Powers>();

/** Null for a prime field, or a wider one than `MAX_POWERS_BITS`. */
export function powersIn(field: Field): Powers | null {
  if (field.kind === "prime" || field.bits > MAX_POWERS_BITS) return null;
  for (let generator = 2n; !knownPowers.has(field.modulus); generator++) {
    const exponents = new Map(field.powersOf(generator).map((power, exponent) => [power, exponent]));
    const letter = generator === 2n ? "g" : OTHER_GENERATOR;
    if (exponents.size === 2 ** field.bits - 1)
      knownPowers.set(field.modulus, { bits: field.bits, letter, generator, exponents });
  }
  return knownPowers.get(field.modulus) ?? null;
}

function asPower(value: bigint, { letter, exponents }: Powers): string {
  const exponent = exponents.get(value);
  return exponent ? letter + (exponent > 1 ? superscript(exponent) : "") : `${value}`;
}

export type ValueShape = Pick<Signal, "bits" | "kind" | "choices" | "signed" | "isDigit">;

export const shapeOf = ({ bits, kind }: Field): ValueShape => ({
  bits,
  kind: kind === "prime" ? "integer" : "polynomial",
});

/** Counters, and keys of a toy curve, are small enough to read in decimal whatever the radix. */
const SMALL_INTEGER_BITS = 16;

/** A radix, or the powers of one field. */
export type Notation = Radix | Powers;

/** A polynomial of another width, such as an unreduced product, is no element, and so no power. */
export const isPower = ({ bits, kind }: ValueShape, notation: Notation): notation is Powers =>
  typeof notation !== "string" && kind === "polynomial" && bits === notation.bits;

export function formatValue(
  value: bigint,
  { bits, kind, choices, signed, isDigit }: ValueShape,
  notation: Notation,
): string {
  if (isPower({ bits, kind }, notation)) return asPower(value, notation);
  const radix = typeof notation === "string" ? notation : "hex";
  if (signed && BigInt.asIntN(bits, value) < 0n)
    return `−${formatValue(-BigInt.asIntN(bits, value), { bits, kind }, radix)}`;
  if (choices) return choices[Number(value)] ?? `${value} (invalid)`;
  if (kind === "integer" && ((bits <= SMALL_INTEGER_BITS && !isDigit) || radix === "polynomial")) return `${value}`;
  if (radix === "polynomial") return polynomial(value);
  return radix === "hex"
    ? `0x${value.toString(16).padStart(Math.ceil(bits / 4), "0")}`
    : `0b${value.toString(2).padStart(bits, "0")}`;
}

/** Cuts the middle out of a text that is longer than `room`. A polynomial keeps whole terms. */
export function shorten(text: string, room: number): string {
  if (text.length <= room) return text;
  if (text.includes(" + ")) {
    const terms = text.split(" + ");
    const last = terms.pop();
    // No more can fit, and a pasted number may have tens of thousands.
    terms.splice(room);
    while (terms.length > 1 && `${terms.join(" + ")} + … + ${last}`.length > room) terms.pop();
    return `${terms.join(" + ")} + … + ${last}`;
  }
  const tail = Math.max(Math.floor((room - (/^−?0[xb]/.test(text) ? 3 : 1)) / 2), 1);
  return `${text.slice(0, room - 1 - tail)}…${text.slice(-tail)}`;
}

export const pointText = (point: Point): string =>
  point ? `(${hex(point.x)}, ${hex(point.y)})` : "the point at infinity";

/** An element as a textbook writes it. A small prime field is in decimal, whatever the radix. */
export function elementText(value: bigint, field: Field, radix: FieldRadix = "hex"): string {
  if (field.kind === "prime")
    return field.bits <= SMALL_INTEGER_BITS || radix === "polynomial" ? `${value}` : hex(value);
  const notation = radix === "power" ? (powersIn(field) ?? "hex") : radix;
  return notation === "hex" ? hex(value) : formatValue(value, shapeOf(field), notation);
}

export const plainPointText = (point: Point, field: Field, radix?: FieldRadix): string =>
  point ? `(${elementText(point.x, field, radix)}, ${elementText(point.y, field, radix)})` : pointText(point);

/** As its standard writes a key or a coordinate, if that is not as a number. One byte is the same either way. */
export const bytesText = (value: bigint, curve: Equation): string | null =>
  formOf(curve).isRfc7748 && curve.field.bits > 8 ? byteString(value, curve.field) : null;

/** A point as hardware takes and gives it: both coordinates, or one with its name. */
export function givenPointText(point: Point, curve: Equation, radix?: FieldRadix): string {
  const [[axis, name], other] = formOf(curve).axes;
  if (other || !point) return plainPointText(point, curve.field, radix);
  return `${name} = ${bytesText(point[axis], curve) ?? point[axis]}`;
}

/** The same, for a field whose label names the coordinate. */
export const typedPointText = (point: Point, curve: Equation): string =>
  givenPointText(point, curve).replace(/^\w = /, "");

export const count: (value: number) => string = new Intl.NumberFormat("en-US").format;

export const plural = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

/** As mathematics, for prose. */
export const fieldText = (field: Field): string =>
  `\\GF(${field.kind === "binary" ? `2^${field.bits}` : field.bits <= SMALL_INTEGER_BITS ? field.modulus : "p"})`;

/** With its own numbers: y² = x³ + 2x + 2. */
export function filledEquation({ field, form, a, b }: Equation, radix?: FieldRadix): string {
  function term(coefficient: bigint, power: string): string[] {
    const text = elementText(coefficient, field, radix);
    if (coefficient === 0n || !power) return coefficient === 0n ? [] : [text];
    if (coefficient === 1n) return [power];
    return [text.includes("+") ? `(${text})${power}` : /^0[xb]/.test(text) ? `${text}·${power}` : text + power];
  }
  if (form) return `${term(b, "v²")} = ${["u³", ...term(a, "u²"), "u"].join(" + ")}`;
  const right = ["x³", ...term(a, field.kind === "binary" ? "x²" : "x"), ...term(b, "")].join(" + ");
  return `${field.kind === "binary" ? "y² + xy" : "y²"} = ${right}`;
}

/** The same, with its modulus: y² = x³ + 2x + 2 mod 17. */
export function curveText(curve: Equation, radix?: FieldRadix): string {
  const { field } = curve;
  const modulus = field.kind === "binary" ? polynomial(field.modulus) : elementText(field.modulus, field, radix);
  return `${filledEquation(curve, radix)} mod ${modulus}`;
}

export const equationText = (curve: Equation): string => formOf(curve).sides.join(" = ");
