// Keys and points of X25519, which are strings of bytes with the lowest first.
import { digitsFor, fromByteString } from "../../math/byte-string.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { InputError } from "../../math/input-error.ts";
import { hex, plural, shorten } from "../notation.ts";
import type { Parsed } from "../values.ts";
import { bytesIn } from "./source-literal.ts";

/** WireGuard and JSON Web Keys write them so. */
const BASE64 = /^(?=.*[g-wyz=])[\w+/-]{43}=?$/i;

/** The hex digits of bytes as programs print them: grouped, quoted, in an array, or in Base64. */
export function byteDigits(text: string): string {
  if (!BASE64.test(text))
    return bytesIn(text) ?? text.replace(/^[\w.]+\((["'].*["'])\)$/s, "$1").replace(/[\s:"']/g, "");
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return [...bytes].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
}

export function fromDigitsOfBytes(digits: string, { field }: Curve): bigint {
  const wanted = digitsFor(field);
  if (digits.length === wanted) return fromByteString(digits);
  throw new InputError(`X25519 takes ${wanted} hex digits, lowest byte first, and this has ${digits.length}.`);
}

/** Null for a text that is a number. On a toy curve one byte is both, so it is read as a number. */
export function readByteString(text: string, curve: Curve): Parsed<bigint> | null {
  const digits = isToyField(curve.field) ? "" : byteDigits(text);
  if (/^0x[\da-f]{64}$/i.test(digits))
    return {
      value: BigInt(digits),
      echo: "hex: a number, not bytes",
      notice: "After 0x it is a number, with its highest digit first. For the bytes of RFC 7748, leave the 0x out.",
    };
  const isDecimal = /^(0|[1-9]\d*)$/.test(digits);
  if (!/^[\da-f]+$/i.test(digits) || /^0b[01]{1,61}$|^0b[01]{63,}$/.test(digits)) return null;
  if (isDecimal && digits.length !== digitsFor(curve.field)) return null;
  const value = fromDigitsOfBytes(digits, curve);
  return {
    value,
    echo: `${plural(digits.length / 2, "byte")}, lowest first, so the number ${shorten(hex(value), 11)}`,
    notice: isDecimal
      ? "It is read as bytes in hex. For a decimal number of this length, give it in hex after 0x."
      : undefined,
  };
}
