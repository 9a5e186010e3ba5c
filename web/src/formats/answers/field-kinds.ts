// Answers in any small field, for sheets. A sheet gives no second try, so digits count in whichever base makes them right.
import { type AffinePoint, type Point, samePoint } from "../../math/affine.ts";
import type { Field } from "../../math/fields.ts";
import { attempt, InputError, quote } from "../../math/input-error.ts";
import { elementText, type FieldRadix, hex, plainPointText } from "../notation.ts";
import { clean } from "../pasted-text.ts";
import { insideBrackets, splitOutside } from "../reading/brackets.ts";
import { readPolynomial } from "../reading/polynomial.ts";
import { type AnswerKind, oneOf } from "./answer-kinds.ts";
import { readElement, readPoint, refuseNegativeExponent, type Spelling } from "./answer-text.ts";

/** One power of the generator names an element, but a sum with such powers in it is unfinished work. */
function refuseUnreduced(text: string, field?: Field): void {
  const exponents = field?.kind === "binary" ? (readPolynomial(text, field.bits)?.exponents ?? []) : [];
  if (field && exponents.length > 1 && exponents.some((exponent) => exponent >= field.bits))
    throw new InputError("Go one step further: reduce it by the field polynomial.");
}

function spellings(field?: Field): Spelling[] {
  const prefixes = field?.kind === "prime" ? [""] : ["", "0x", "0b"];
  return prefixes.map((prefix) => (text) => {
    refuseNegativeExponent(text);
    refuseUnreduced(text, field);
    if (text.includes("/")) throw new InputError("Go one step further: to divide, multiply by the inverse.");
    return (prefix === "0b" ? /^[01][01 ]*$/ : /^\d+$/).test(text) ? prefix + text : text;
  });
}

/** What the text says in each base that it can be in. If it is in none, the first complaint stands. */
function readings<Value>(field: Field | undefined, read: (spell: Spelling) => Value): Value[] {
  const tries = spellings(field).map((spell) => attempt(() => read(spell)));
  const good = tries.filter(({ refusal }) => refusal === undefined);
  if (good.length === 0) throw new InputError(tries[0]?.refusal);
  return good.map(({ value }) => value as Value);
}

function inField(value: bigint, field?: Field): bigint {
  if (!field || field.contains(value)) return value;
  const modulus = field.kind === "prime" ? `modulo ${field.modulus}` : "by the field polynomial";
  throw new InputError(`Go one step further: reduce it ${modulus}.`);
}

function pointFrom(typed: string, field: Field, spell: Spelling): Point {
  const point = readPoint(typed, field, spell);
  return point && { x: inField(point.x, field), y: inField(point.y, field) };
}

/** With no field, it is a polynomial over GF(2) as it stands. */
export const elementIn = (field?: Field, radix?: FieldRadix): AnswerKind<bigint> => ({
  text: (value) => (field ? elementText(value, field, radix) : hex(value)),
  matches: (typed, value) =>
    readings(field, (spell) => inField(readElement(typed, field, spell), field)).includes(value),
  advice:
    field?.kind === "prime"
      ? `From 0 to ${field.modulus - 1n}.`
      : field
        ? "An element, reduced."
        : "A polynomial, not reduced.",
});

export const pointIn = (field: Field, radix?: FieldRadix): AnswerKind<Point> => ({
  text: (value) => (value ? plainPointText(value, field, radix) : "O"),
  matches: (typed, value) =>
    readings(field, (spell) => pointFrom(typed, field, spell)).some((point) => samePoint(point, value)),
  advice: "A point (x, y), or O.",
});

export const yesOrNo = oneOf("yes", "no");

const NONE = /^(none|no( such)? points?|there (are|is) none|nothing|empty|∅|-|\{ *\})$/i;
const PLUS_MINUS = /±|\+\/?-/;

/** The text of each point. Without brackets, semicolons or lines part them. (2, ±7) is two points. */
function listedPoints(typed: string, field: Field): string[] {
  const whole = clean(typed).replace(/^[^=]*= *(?=\{)|\.$/g, "");
  if (NONE.test(whole)) return [];
  const list = (/^(\{|\[\s*[([])/.test(whole) && insideBrackets(whole)) || whole;
  const parted = list.replace(/\band\b/g, ";").replace(/[)\]]|(?<=[^=\s])\s+(?=\()/g, "$&;");
  const items = splitOutside(parted, /[([]/.test(list) ? ",;\n" : ";\n").filter(Boolean);
  return items.flatMap((item) => {
    if (/^\w+$/.test(item) && attempt(() => readPoint(item)).refusal)
      throw new InputError(`${quote(item)} is not a point. Put each point in brackets, like (1, 2), (3, 4).`);
    const isBoth = field.kind === "prime" && PLUS_MINUS.test(item);
    return isBoth ? ["", "-"].map((sign) => item.replace(PLUS_MINUS, sign)) : item;
  });
}

/** In any order. The point at infinity may be listed or not. */
export const pointsIn = (field: Field, radix?: FieldRadix): AnswerKind<readonly AffinePoint[]> => ({
  text: (points) => points.map((point) => plainPointText(point, field, radix)).join(", ") || "none",
  matches(typed, points) {
    const items = listedPoints(typed, field);
    return readings(field, (spell) => items.flatMap((item) => pointFrom(item, field, spell) ?? [])).some((given) => {
      const isAmong = (all: readonly Point[]) => (point: Point) => all.some((each) => samePoint(each, point));
      return given.every(isAmong(points)) && points.every(isAmong(given));
    });
  },
  advice: "Points (x, y), in any order.",
});
