// The kinds of answer: how each is written, and how a student's text is read.
import { count, hex, polynomial, shorten } from "../../formats/notation.ts";
import { readNumber, readPolynomial } from "../../formats/number.ts";
import { clean, unlabelled } from "../../formats/pasted-text.ts";
import type { Point } from "../../math/affine.ts";
import { InputError, quote } from "../../math/input-error.ts";

export interface AnswerKind<Value> {
  /** What `matches` accepts for this value. */
  text(value: Value): string;
  /** Prose, where there is more to say than the text. */
  prose?(value: Value): string;
  /** Throws an InputError if the text is no answer of this kind at all. */
  matches(typed: string, value: Value): boolean;
  /** How to write one. */
  readonly advice: string;
  /** If it is chosen and not typed. The text is then the chosen ones, joined by `CHOICE_SEPARATOR`. */
  readonly choices?: readonly string[];
  readonly isMultiple?: boolean;
}

export const CHOICE_SEPARATOR = ", ";

/** A student who copies 1011 from the page means binary, and one who writes 12 may mean either base. */
export function readElement(typed: string): bigint {
  const text = unlabelled(clean(typed));
  const digits = text.replace(/[\s_]/g, "");
  if (/^[01]{3,}$/.test(digits)) return BigInt(`0b${digits}`);
  if (/^\d{2,}$/.test(digits))
    throw new InputError(`Say which base ${quote(digits)} is in: put 0x in front for hex, or 0b for binary.`);
  return (readPolynomial(text.replaceAll("Z", "z")) ?? readNumber(text)).value;
}

/** An element of a binary field. */
export const element: AnswerKind<bigint> = {
  text: hex,
  prose: (value) =>
    value > 1n && value <= 0xffn ? `${hex(value)}, or $${polynomial(value)}$` : shorten(hex(value), 21),
  // On its own, 10 could be in any base. As an answer it is right if it is right in binary.
  matches: (typed, value) => typed.trim() === value.toString(2) || readElement(typed) === value,
  advice: "In hex, in binary or as a polynomial, like 0x1a, 11010 or z^4 + z^3 + z.",
};

/** A word such as "bit" before the number does no harm, nor does a unit or a P after it. */
function readWhole(typed: string): number {
  const text = unlabelled(clean(typed));
  if (/^[PG]$/i.test(text)) return 1;
  const { value, notation } = readNumber(
    text
      .replace(/^(key )?(bit|cycle|step|number)\s*(?=\d)/i, "")
      .replace(/(?<=\d)(\s+[A-Za-z][A-Za-z ]*|\s*[·*]?[PGpg])$/, ""),
  );
  if (notation === "hex" && !/^0x/i.test(text)) throw new InputError(`${quote(text)} is not a whole number.`);
  return Number(value);
}

export const whole: AnswerKind<number> = {
  text: count,
  matches: (typed, value) => readWhole(typed) === value,
  advice: "A whole number.",
};

/** An answer within one part in a hundred passes, and so does one that is rounded as the text is. */
export const decimal = (places: number): AnswerKind<number> => ({
  text: (value) => value.toLocaleString("en-US", { minimumFractionDigits: places, maximumFractionDigits: places }),
  matches(typed, value) {
    const text = unlabelled(clean(typed)).replace(/,(?=\d{3}(?!\d))/g, "");
    const digits = /^(\d*[.,]?\d+)\s*[\p{L}%×/ ]*$/u.exec(text)?.[1];
    if (!digits) throw new InputError(text ? `${quote(text)} is not a number like 12.5.` : "Enter a number.");
    return Math.abs(Number(digits.replace(",", ".")) - value) <= Math.max(value / 100, 10 ** -places / 2);
  },
  advice: "A number. Within 1% is near enough.",
});

function readPair(typed: string): [string, string] {
  const text = unlabelled(clean(typed)).replace(/^[([](.*)[)\]]$/s, "$1");
  const [first, second, ...rest] = text.split(/[,;]/.test(text) ? /[,;]/ : /\s+(?:and\s+)?/);
  if (!first || !second || rest.length > 0) throw new InputError("Give two values, with a comma between them.");
  return [first, second];
}

/** A point of a binary curve. */
export const point: AnswerKind<Point> = {
  text: (value) => (value ? `(${hex(value.x)}, ${hex(value.y)})` : "infinity"),
  matches(typed, value) {
    if (/^([O0𝒪]|∞|(the )?(point at )?inf(inity)?)$/iu.test(clean(typed))) return value === null;
    if (/^[-\d\s·*]*[PGQ]$/i.test(clean(typed)))
      throw new InputError("That names a multiple, which is a good start. Now give its coordinates, x and y.");
    const [x, y] = readPair(typed).map(readElement);
    return x === value?.x && y === value?.y;
  },
  advice: "A point, like (0x3, 0xa), or the word infinity.",
};

/** Multiples of P, such as the ladder's two. */
export const multiples: AnswerKind<readonly number[]> = {
  text: (values) => `(${values.map((value) => `${value === 1 ? "" : value}P`).join(", ")})`,
  prose: (values) => `$${multiples.text(values)}$`,
  matches: (typed, values) => `${readPair(typed).map(readWhole)}` === `${values}`,
  advice: "Two multiples in order, like 20P, 21P.",
};

/** The choices are prose. */
export const oneOf = (...choices: readonly string[]): AnswerKind<string> => ({
  text: (value) => value,
  matches(typed, value) {
    if (typed === "") throw new InputError("Choose an answer first.");
    return typed === value;
  },
  advice: "Choose one.",
  choices,
});

export function someOf(...choices: readonly string[]): AnswerKind<readonly string[]> {
  const text = (values: readonly string[]): string =>
    choices.filter((choice) => values.includes(choice)).join(CHOICE_SEPARATOR);
  const { matches } = oneOf();
  return {
    text,
    matches: (typed, values) => matches(typed, text(values)),
    advice: "Tick all that apply.",
    choices,
    isMultiple: true,
  };
}
