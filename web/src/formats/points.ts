// Points as people type and paste them: pairs, labelled lines, Sage triples, SEC 1 strings and public keys.
import type { AffinePoint } from "../math/affine.ts";
import { type Curve, isToyField } from "../math/curves.ts";
import { attempt, InputError } from "../math/input-error.ts";
import { checkBasePoint, checkElement } from "../sim/setup.ts";
import type { readKey } from "./key-file.ts";
import { hex, shorten } from "./notation.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import { type Choice, chooseReading } from "./reading/ambiguity.ts";
import { readElements } from "./reading/elements.ts";
import { type Decoded, fromJoined, fromKey, fromSec1, opensslKey, wrongLength } from "./reading/encoded-point.ts";
import { keyFormatOf } from "./reading/key-format.ts";
import { namingOtherKinds, refuseOtherKind } from "./reading/other-kinds.ts";
import { INFINITY, labelledPair, listedPair, type Pair, spacedPair } from "./reading/pair.ts";
import { bytesIn } from "./reading/source-literal.ts";
import { type Parsed, parseU, roomIn } from "./values.ts";

export type KeyReader = typeof readKey;

type PointReading = Decoded & Partial<Choice>;

type Check = typeof checkBasePoint;

const WANTED = "a point is wanted: (x, y), a SEC 1 string, or the text of a public key";

const pointOf = ([x = 0n, y = 0n]: readonly bigint[]): AffinePoint => ({ x, y });

function shown(values: readonly bigint[], { field, form }: Curve): string {
  if (form) return `u = ${shorten(`${values[0]}`, 11)}`;
  const isDecimal = field.kind === "prime" && isToyField(field);
  return `(${values.map((value) => (isDecimal ? value : shorten(hex(value), 11))).join(", ")})`;
}

function fromPair(pair: Pair, curve: Curve, check: Check): PointReading {
  const axes = ["x", "y"];
  if (pair.includes("")) throw new InputError(`The ${axes[pair.indexOf("")]} coordinate is missing.`);
  function read(texts: readonly string[]): ReturnType<typeof readElements> {
    const readings = readElements(texts, curve.field);
    for (const [i, { value }] of readings.entries()) checkElement(`The ${axes[i]} coordinate`, value, curve);
    return readings;
  }
  const choose = (): Choice =>
    chooseReading(pair, roomIn(curve.field), {
      read,
      check: (values) => check(pointOf(values), curve),
      show: (values) => shown(values, curve),
    });
  const wanted = `a coordinate is an element of a ${curve.field.kind} field`;
  const except = curve.field.kind === "binary" ? "a polynomial" : undefined;
  return namingOtherKinds(pair, wanted, choose, except);
}

/** The bytes of an array that is too long to be a list of coordinates, as hex. Any other text stays as it is. */
const withoutArray = (text: string): string => ((text.match(/,|\\x|0x/g)?.length ?? 0) > 6 && bytesIn(text)) || text;

const keyText = (cleaned: string): string => (keyFormatOf(cleaned) ? cleaned : withoutArray(unlabelled(cleaned)));

function readPoint(typed: string, curve: Curve, check: Check, keyReader?: KeyReader): PointReading {
  const cleaned = clean(typed);
  const printed = opensslKey(cleaned);
  if (printed) return fromKey(printed, "OpenSSL", curve);
  const text = keyText(cleaned);
  const format = keyFormatOf(text);
  if (format && !keyReader) throw new InputError(`A ${format} key cannot be read here. Give the point as (x, y).`);
  if (format && keyReader) return fromKey(keyReader(text, format), format, curve);

  if (curve.form && !/^G?$/i.test(text)) {
    const { value, echo, ...doubts } = parseU(unlabelled(cleaned), curve);
    return { ...doubts, values: [value], notation: echo.replace(/(:|, so) .*/, "") };
  }

  const labelled = labelledPair(cleaned);
  if (labelled) return fromPair(labelled, curve, check);

  if (text === "") throw new InputError("The text is empty: enter a point, or G.");
  if (INFINITY.test(text))
    throw new InputError(
      "The point at infinity cannot be P: all its multiples are the point at infinity. Choose another point.",
    );
  if (/^G$/i.test(text)) {
    if (!curve.subgroup)
      throw new InputError("G belongs to the named curve. With your own a and b, give a point on your curve.");
    const { x, y } = curve.subgroup.generator;
    return { values: [x, y], notation: "the generator" };
  }
  if (/^[-+\d\s*·]+G$/i.test(text))
    throw new InputError("Only G itself can be named. Enter any other point as (x, y).");

  const listed = listedPair(text);
  if (listed) return fromPair(listed, curve, check);
  const digits = text.replace(/[\s:"‖|]/g, "").replace(/^0x/i, "");
  const spaced = spacedPair(text);
  // Two decimal numbers can happen to have as many digits as x‖y.
  const encoded = fromSec1(digits, curve) ?? (spaced && /^\d+$/.test(digits) ? null : fromJoined(digits, curve));
  if (encoded) return encoded;
  refuseOtherKind(text, WANTED, "a point");
  if (spaced) return fromPair(spaced, curve, check);

  if (/^0[23467]([\da-f]{2})+$/i.test(digits)) throw wrongLength(digits, curve);
  // Stray characters are the better complaint, if there are any.
  readElements([text.split(/\s/)[0] ?? ""], curve.field);
  throw new InputError("The y coordinate is missing. Enter (x, y), a SEC 1 string, or G.");
}

/** Whether `parsePoint` needs a `KeyReader` for this text. */
export function isKeyFile(typed: string): boolean {
  return Boolean(attempt(() => keyFormatOf(keyText(clean(typed)))).value);
}

export const loadKeyReader = async (): Promise<KeyReader> => (await import("./key-file.ts")).readKey;

/** By default the point must be one that the hardware can start from. `checkOnCurve` takes any. */
export function parsePoint(
  typed: string,
  curve: Curve,
  keyReader?: KeyReader,
  check: Check = checkBasePoint,
): Parsed<AffinePoint> & Pick<Choice, "notation"> {
  const { values, ...reading } = readPoint(typed, curve, check, keyReader);
  const value = pointOf(values);
  // Every u is on the curve or on its twist.
  if (!curve.form) check(value, curve);
  return { ...reading, value, echo: `${reading.notation}: ${shown(values, curve)}` };
}
