// Scalars and field elements as people type and paste them.
import { bitLength } from "../math/bits.ts";
import { type Curve, isToyField } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { checkElement } from "../sim/setup.ts";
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
    fromOrder === null ? readNumber(text) : { value: fromOrder, notation: "from the order of G" };
  const [bits, room] = [bitLength(value), curve.field.bits];
  if (bits > room) {
    const hint = notation === "decimal" && /^[01]+$/.test(text) ? " For binary, put 0b in front." : "";
    throw new InputError(
      `k is too wide: read ${fromOrder === null ? "as " : ""}${notation} it has ${bits} bits, and ${curve.name} takes ${room}.${hint}`,
    );
  }
  const other = notation === "decimal" || bits > 32 ? hex(value) : `${value} in decimal`;
  return { value, echo: `${notation}, ${plural(bits, "bit")}: ${shorten(other, 21)}` };
}

/** An integer below p. Since a is −3 on every NIST curve, −3 and p − 3 can be written as such. */
function parseResidue(typed: string, name: string, curve: Curve): Parsed<bigint> {
  const text = unlabelled(clean(typed));
  const below = /^p?-(\d+)$/.exec(text.replace(/\s/g, ""))?.[1];
  const { value, notation } = below
    ? { value: curve.field.modulus - BigInt(below), notation: "counted down from p" }
    : text === "p"
      ? { value: curve.field.modulus, notation: "the prime" }
      : readNumber(text);
  checkElement(name, value, curve);
  return { value, echo: `${notation}: ${shorten(isToyField(curve.field) ? `${value}` : hex(value), 19)}` };
}

export const parseElement = (typed: string, name: string, curve: Curve): Parsed<bigint> =>
  curve.field.kind === "prime" ? parseResidue(typed, name, curve) : parseOperand(typed, name, curve.field.bits);

export function parseOperand(typed: string, name: string, bits: number): Parsed<bigint> {
  const text = unlabelled(clean(typed));
  const { value, notation } = readPolynomial(text) ?? readNumber(text);
  if (bitLength(value) > bits)
    throw new InputError(
      `${name} is too wide: read as ${notation} it has ${bitLength(value)} bits, and the limit here is ${bits}.`,
    );
  return { value, echo: `${notation}: ${shorten(hex(value), 19)}` };
}
