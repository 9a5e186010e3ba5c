// How a student's text is read. It is the reader of every other input, with a student's habits added.

import type { Point } from "../../math/affine.ts";
import type { Field } from "../../math/fields.ts";
import { InputError, quote } from "../../math/input-error.ts";
import { readInteger } from "../number.ts";
import { clean, unlabelled } from "../pasted-text.ts";
import { isBalanced, splitOutside } from "../reading/brackets.ts";
import { withoutSpacing } from "../reading/digits.ts";
import { readElements, withoutParentheses } from "../reading/elements.ts";
import { namingOtherKinds } from "../reading/other-kinds.ts";
import { INFINITY, labelledPair, listedPair, type Pair, spacedPair } from "../reading/pair.ts";

/** Working may come before the answer, as in 1/z = z^14 = z^3 + 1. */
export const lastStep = (typed: string): string => unlabelled(splitOutside(clean(typed), "=≡").at(-1) ?? "");

/** Settles what the text of one element leaves open, such as its base, or refuses it. */
export type Spelling = (text: string) => string;

/** A student who copies 1011 from the page means binary, and one who writes 12 may mean either base. */
function withBase(text: string): string {
  const digits = withoutSpacing(withoutParentheses(text));
  const [, bits] = /^([01]{3,})$/.exec(digits) ?? /^([01]{2,})b$/i.exec(digits) ?? [];
  if (bits && !/^[01]+_2$/.test(text)) return `0b${bits}`;
  if (/^\d{2,}$/.test(digits) && !text.includes("_"))
    throw new InputError(`Say which base ${quote(digits)} is in: put 0x in front for hex, or 0b for binary.`);
  return text;
}

function valuesOf(texts: readonly string[], field: Field | undefined, spell: Spelling): bigint[] {
  const read = (): bigint[] => readElements(texts.map(spell), field).map(({ value }) => value);
  return namingOtherKinds(texts, "an element of the field is wanted", read, "a polynomial");
}

/** z^-1 would answer "what is the inverse of z?" with the question. */
export function refuseNegativeExponent(text: string): void {
  if (/\^[({]?-/.test(text)) throw new InputError("Go one step further: write it with no negative exponent.");
}

/** With a field, powers past its degree are reduced. It may be given twice over, as in z^2 + z (0x6). */
export function readElement(typed: string, field?: Field, spell: Spelling = withBase): bigint {
  const text = lastStep(typed);
  const forms = /^([^()]*\w) \((0[xb]\w+)\)$/.exec(text) ?? /^(0[xb]\w+) \(([^()]+)\)$/.exec(text);
  const [value = 0n, again = value] = valuesOf(forms?.slice(1) ?? [text], field, spell);
  if (again !== value) throw new InputError("Those are two different elements. Give one.");
  return value;
}

/** A word such as "bit" before the number does no harm, nor does a unit or a P after it. */
export function readWhole(typed: string): number {
  const text = lastStep(typed);
  if (/^[PG]$/i.test(text)) return 1;
  const number = text
    .replace(/^(key )?(bit|cycle|step|number)\s*(?=\d)/i, "")
    .replace(/(?<=\d)(\s+[A-Za-z][A-Za-z ]*|\s*[·*]?[PGpg])$/, "");
  const { value, notation } = namingOtherKinds([number], "a whole number is wanted", () => readInteger(number));
  if (notation === "hex" && /^[\da-f\s:]+$/i.test(number))
    throw new InputError(`${quote(text)} is not a whole number.`);
  return Number(value);
}

/** Each of two values may have a label of its own, so only brackets show where the working ends. */
const pairText = (typed: string): string =>
  /^[([]/.test(lastStep(typed)) ? lastStep(typed) : unlabelled(clean(typed));

export function readPair(typed: string): Pair {
  const text = pairText(typed);
  if (!isBalanced(text)) throw new InputError("The brackets do not match.");
  const pair = listedPair(text) ?? spacedPair(text);
  if (!pair || pair.includes("")) throw new InputError("Give two values, with a comma between them.");
  return pair;
}

export function readPoint(typed: string, field?: Field, spell: Spelling = withBase): Point {
  const last = lastStep(typed);
  if (INFINITY.test(last) || (last === "0" && !/[,;]|\by/i.test(typed))) return null;
  if (/^[-\d\s·*]*[PGQ]$/i.test(last) && !/[,;]/.test(typed))
    throw new InputError("That names a multiple, which is a good start. Now give its coordinates, x and y.");
  const pair = labelledPair(clean(typed)) ?? readPair(typed);
  const [x = 0n, y = 0n] = valuesOf(pair.map(lastStep), field, spell);
  return { x, y };
}
