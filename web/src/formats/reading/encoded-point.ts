// A point as one string of bytes, alone or inside a public key.
import { designsOn } from "../../cores/designs.ts";
import { isOnCurve, pointWithX } from "../../math/affine.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { InputError, quote } from "../../math/input-error.ts";
import { findCurve } from "../../math/named-curves.ts";
import { checkElement } from "../../sim/setup.ts";
import { plural } from "../notation.ts";
import type { Choice } from "./ambiguity.ts";
import { fromDigitsOfBytes } from "./byte-string.ts";

export type Decoded = Pick<Choice, "values" | "notation">;

/** `curve` is any name for it. The point is in hex as SEC 1 or RFC 7748 has it, or is its two coordinates. */
export type PublicKey = { readonly curve?: string } & (
  | { readonly sec1: string }
  | { readonly coordinates: readonly bigint[] }
);

const halves = (digits: string): bigint[] =>
  [digits.slice(0, digits.length / 2), digits.slice(digits.length / 2)].map((half) => BigInt(`0x${half}`));

const digitsOfOne = ({ field }: Curve): number => 2 * Math.ceil(field.bits / 8);

/** SEC 1, section 2.3.4: a tag byte, then x, then y unless it is compressed. X9.62's hybrid form has y and its parity. */
export function fromSec1(digits: string, curve: Curve): Decoded | null {
  const tag = digits.slice(0, 2);
  const body = digits.slice(2);
  const isCompressed = tag === "02" || tag === "03";
  if (!/^0[23467][\da-f]+$/i.test(digits) || body.length !== digitsOfOne(curve) * (isCompressed ? 1 : 2)) return null;
  const [x = 0n, y = 0n] = isCompressed ? [BigInt(`0x${body}`)] : halves(body);
  if (tag === "04") return { values: [x, y], notation: "SEC 1" };

  checkElement("The x coordinate", x, curve);
  const tagged = pointWithX(curve, x, tag === "03" || tag === "07");
  if (isCompressed) {
    if (!tagged) throw new InputError("The compressed point is not on the curve: no point of the curve has that x.");
    return { values: [x, tagged.y], notation: "SEC 1, compressed" };
  }
  if (isOnCurve(curve, { x, y }) && tagged?.y !== y)
    throw new InputError(`The hybrid point has the wrong parity: its first byte, ${tag}, does not agree with its y.`);
  return { values: [x, y], notation: "SEC 1, hybrid" };
}

/** x‖y with no tag. On a toy curve, so few digits are more likely one number. */
export function fromJoined(digits: string, curve: Curve): Decoded | null {
  const fits = [digitsOfOne(curve), Math.ceil(curve.field.bits / 4)].includes(digits.length / 2);
  return fits && !isToyField(curve.field) && /^[\da-f]+$/i.test(digits)
    ? { values: halves(digits), notation: "x‖y" }
    : null;
}

export function wrongLength(digits: string, curve: Curve): InputError {
  const bytes = 1 + (digitsOfOne(curve) / 2) * (/^0[23]/.test(digits) ? 1 : 2);
  return new InputError(
    `A SEC 1 point of this kind on ${curve.name} has ${bytes} bytes, and this has ${plural(digits.length / 2, "byte")}.`,
  );
}

/** What `openssl ec -text` prints. */
export function opensslKey(text: string): PublicKey | null {
  const bytes = /\bpub:\s*((?:[\da-f]{2}:\s*)+[\da-f]{2})\b/i.exec(text)?.[1];
  if (!bytes) return null;
  const curve = /X25519/.exec(text)?.[0] ?? /(?:ASN1 OID|NIST CURVE): *(\S+)/.exec(text)?.[1];
  return { curve, sec1: bytes.replace(/[\s:]/g, "") };
}

export function fromKey(key: PublicKey, format: string, curve: Curve): Decoded {
  const own = key.curve === undefined ? curve : findCurve(key.curve);
  if (!own) throw new InputError(`The key is on the curve ${quote(`${key.curve}`)}, which no design here offers.`);
  if (own.name !== curve.name) {
    throw new InputError(
      `The key is on ${own.name}, not ${curve.name}. Choose that curve, with a design such as ${designsOn(own)[0]?.id}.`,
    );
  }
  const notation = `${format} public key`;
  if ("coordinates" in key) return { values: key.coordinates, notation };
  if (curve.form) return { values: [fromDigitsOfBytes(key.sec1, curve)], notation };
  const decoded = fromSec1(key.sec1, curve);
  if (!decoded) throw wrongLength(key.sec1, curve);
  return { ...decoded, notation };
}
