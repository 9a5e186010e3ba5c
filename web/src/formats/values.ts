// Scalars and field elements as people type and paste them.
import { bitLength } from "../math/bits.ts";
import type { Curve } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { checkWidth } from "../sim/setup.ts";
import { hex, plural, shorten } from "./notation.ts";
import { readNumber, readPolynomial } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";

/** A value, and an account of how the text was read. */
export interface Parsed<Value> {
  readonly value: Value;
  readonly echo: string;
}

/** n, n − 1, n + 2 and so on: the scalars that a lecturer wants to try. */
function nearOrder(text: string, { subgroup }: Curve): bigint | null {
  const [matched, offset = "0"] = /^n([+-]\d+)?$/.exec(text.replace(/\s/g, "")) ?? [];
  if (!matched) return null;
  if (!subgroup) throw new InputError("The order n is not known for your own a and b. Enter a number.");
  const value = subgroup.order + BigInt(offset);
  if (value < 0n) throw new InputError("The number is negative. Enter one that is 0 or more.");
  return value;
}

export function parseScalar(typed: string, curve: Curve): Parsed<bigint> {
  const text = unlabelled(clean(typed));
  const fromOrder = nearOrder(text, curve);
  const { value, notation } =
    fromOrder === null ? readNumber(text) : { value: fromOrder, notation: "from the order n" };
  checkWidth("k", value, curve);
  const other = notation === "decimal" || bitLength(value) > 32 ? hex(value) : `${value}`;
  return { value, echo: `${notation}, ${plural(bitLength(value), "bit")}: ${shorten(other, 19)}` };
}

export function parseElement(typed: string, name: string, curve: Curve): Parsed<bigint> {
  const text = unlabelled(clean(typed));
  const { value, notation } = readPolynomial(text) ?? readNumber(text);
  checkWidth(name, value, curve);
  return { value, echo: `${notation}: ${shorten(hex(value), 19)}` };
}
