// Points as people type and paste them: pairs, labelled lines, Sage triples, and SEC 1 strings.
import { type AffinePoint, pointWithX } from "../math/affine.ts";
import { type Curve, isToyField } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { checkBasePoint, checkElement } from "../sim/setup.ts";
import { hex, plural, shorten } from "./notation.ts";
import { isBareHex, readNumber, readPolynomial } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import type { Parsed } from "./values.ts";

const INFINITY = "The point at infinity cannot be P: every multiple of it is itself. Choose another point.";

/** Gx = …, Q_y: …, x(P) = … and the like, in either order. */
function labelledPair(text: string): [string, string] | null {
  const labels = [...text.matchAll(/(?<![\w'])["']?(?:[A-Za-z]{0,8}[_.]?([xy])|([xy])_?\(?[A-Z\d]\)?)["']? ?[=:]/gi)];
  if (labels.length === 0) return null;
  const found: Record<string, string> = {};
  for (const [i, label] of labels.entries()) {
    const axis = (label[1] ?? label[2] ?? "").toLowerCase();
    if (axis in found) throw new InputError(`The text has more than one ${axis} coordinate. Paste a single point.`);
    const value = text.slice(label.index + label[0].length, labels[i + 1]?.index);
    // A record of a vector file goes on with other fields, such as Result.
    found[axis] = (value.split(/\n[ \t]*\w+ *=/)[0] ?? "")
      .trim()
      .replace(/[,;)}]$/, "")
      .trim();
  }
  const { x, y } = found;
  if (x === undefined || y === undefined)
    throw new InputError(`The ${x === undefined ? "x" : "y"} coordinate is missing.`);
  return [x, y];
}

function listedPair(text: string): [string, string] | null {
  const inner = /^[([{<](.*)[)\]}>]$/s.exec(text)?.[1]?.trim();
  const isTriple = inner !== undefined && inner.split(":").length === 3;
  const parts = (inner ?? text).split(isTriple ? ":" : /[,;]/).map((part) => part.trim());
  const [x = "", y, z] = parts;
  if (y === undefined) return null;
  if (z === "0") throw new InputError(INFINITY);
  if (parts.length > 3 || (z ?? "1") !== "1")
    throw new InputError("A point has two coordinates, x and y. A third is accepted only if it is 1.");
  return [x, y];
}

function fromPair(pair: [string, string], curve: Curve): Parsed<AffinePoint> {
  // One coordinate in bare hex says what the other is, even if that one happens to have no letters.
  const bareIsHex = pair.some(isBareHex);
  const read = (text: string, axis: string): ReturnType<typeof readNumber> => {
    if (text === "") throw new InputError(`The ${axis} coordinate is missing.`);
    return (curve.field.kind === "binary" && readPolynomial(text)) || readNumber(text, bareIsHex);
  };
  const [x, y] = [read(pair[0], "x"), read(pair[1], "y")];
  return {
    value: { x: x.value, y: y.value },
    echo: x.notation === y.notation ? x.notation : `${x.notation} and ${y.notation}`,
  };
}

/** SEC 1, section 2.3.4: a tag byte, then x, then y unless it is compressed. */
function fromSec1(digits: string, curve: Curve): Parsed<AffinePoint> | null {
  const length = 2 * Math.ceil(curve.field.bits / 8);
  const tag = digits.slice(0, 2);
  const compressed = tag === "02" || tag === "03";
  if (!/^0[23467][\da-f]+$/i.test(digits) || digits.length !== 2 + (compressed ? length : 2 * length)) return null;
  const x = BigInt(`0x${digits.slice(2, 2 + length)}`);
  if (!compressed) return { value: { x, y: BigInt(`0x${digits.slice(2 + length)}`) }, echo: "SEC 1" };
  checkElement("The x coordinate", x, curve);
  const value = pointWithX(curve, x, tag === "03");
  if (!value) throw new InputError("The compressed point is not on the curve: no y goes with its x.");
  return { value, echo: "SEC 1, compressed" };
}

function readPoint(typed: string, curve: Curve): Parsed<AffinePoint> {
  const cleaned = clean(typed);
  const labelled = labelledPair(cleaned);
  if (labelled) return fromPair(labelled, curve);

  const text = unlabelled(cleaned);
  if (text === "") throw new InputError("The text is empty: enter a point, or G.");
  if (/^(00|O|∞|inf(inity)?)$/i.test(text)) throw new InputError(INFINITY);
  if (/^G$/i.test(text)) {
    if (!curve.subgroup)
      throw new InputError("G belongs to the named curve. With your own a and b, give a point on your curve.");
    return { value: curve.subgroup.generator, echo: "the generator" };
  }

  if (/^[-+\d\s*·]+G$/i.test(text))
    throw new InputError("Only G itself can be named. Enter any other point as (x, y).");

  const listed = listedPair(text);
  if (listed) return fromPair(listed, curve);
  const digits = text.replace(/[\s:"]/g, "").replace(/^0x/i, "");
  const encoded = fromSec1(digits, curve);
  if (encoded) return encoded;
  const [x = "", y, ...rest] = text
    .replace(/^\(|\)$/g, "")
    .trim()
    .split(text.includes("\n") ? /\s*\n\s*/ : /\s+/);
  if (y !== undefined && rest.length === 0 && !text.includes(":")) return fromPair([x, y], curve);

  if (/^0[234]([\da-f]{2})+$/i.test(digits)) {
    const bytes = 1 + Math.ceil(curve.field.bits / 8) * (digits.startsWith("04") ? 2 : 1);
    throw new InputError(
      `A SEC 1 point of this kind on ${curve.name} has ${bytes} bytes, and this has ${plural(digits.length / 2, "byte")}.`,
    );
  }
  // Stray characters are the better complaint, if there are any.
  if (!readPolynomial(text)) readNumber(x);
  throw new InputError("The y coordinate is missing. Enter (x, y), a SEC 1 string, or G.");
}

export function parsePoint(typed: string, curve: Curve): Parsed<AffinePoint> {
  const { value, echo } = readPoint(typed, curve);
  checkBasePoint(value, curve);
  const isDecimal = curve.field.kind === "prime" && isToyField(curve.field);
  const coordinates = [value.x, value.y].map((each) => (isDecimal ? each : shorten(hex(each), 11)));
  return { value, echo: `${echo}: (${coordinates.join(", ")})` };
}
