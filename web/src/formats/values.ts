// Scalars and field elements as people type and paste them.
import { largestKeyOn } from "../cores/designs.ts";
import { BinaryField } from "../math/binary-field.ts";
import { bitLength, exponentsOf } from "../math/bits.ts";
import { formOf } from "../math/curve-form.ts";
import { type Curve, isToyField } from "../math/curves.ts";
import type { Field } from "../math/fields.ts";
import { InputError } from "../math/input-error.ts";
import { checkElement } from "../sim/setup.ts";
import { hex, plural, shorten } from "./notation.ts";
import { NEGATIVE, readInteger } from "./number.ts";
import { clean, unlabelled } from "./pasted-text.ts";
import { type Choice, chooseReading, type OtherReading, type Room } from "./reading/ambiguity.ts";
import { readByteString } from "./reading/byte-string.ts";
import type { Reading } from "./reading/digits.ts";
import { readElements } from "./reading/elements.ts";
import { namingOtherKinds } from "./reading/other-kinds.ts";
import { withoutThousandsMarks } from "./thousands.ts";

/** A value, and an account of how the text was read. */
export interface Parsed<Value> {
  readonly value: Value;
  readonly echo: string;
  /** A doubt about that reading, in full sentences. It names the `others`, if there are any. */
  readonly notice?: string;
  readonly others?: readonly OtherReading[];
}

/** Says which value a refusal is about, unless it already begins with its name. */
export function about<Value>(name: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError) || error.message.startsWith(`${name} `)) throw error;
    throw new InputError(`${name}: ${error.message}`);
  }
}

export const roomIn = ({ bits, kind }: Field): Room => ({ bits, isPolynomial: kind === "binary" });

interface ValueReader {
  /** Ends the sentence "That is a point, and …". */
  readonly wanted: string;
  /** Throws if the value does not fit. */
  read(text: string): Reading;
  show(value: bigint): string;
  echo?(value: bigint, notation: string): string;
}

function parseValue(typed: string, room: Room, reader: ValueReader): Parsed<bigint> {
  const text = unlabelled(clean(typed));
  const choose = (): Choice =>
    chooseReading([text], room, {
      read: (texts) => texts.map(reader.read),
      show: (values) => values.map(reader.show).join(),
    });
  const { values, notation, notice, others } = namingOtherKinds([text], reader.wanted, choose);
  const [value = 0n] = values;
  return { value, notice, others, echo: reader.echo?.(value, notation) ?? `${notation}: ${reader.show(value)}` };
}

const binaryHint = (text: string): string => (/^[01]+$/.test(text) ? " For binary, put 0b in front." : "");

/** n, n − 1, n + 2 and so on: the scalars that a lecturer wants to try. */
function nearOrder(text: string, subgroup: Curve["subgroup"]): Reading | null {
  const [matched, offset = "0"] = /^n([+-]\d+)?$/.exec(withoutThousandsMarks(text).replace(/\s*([+-])\s*/, "$1")) ?? [];
  if (!matched) return null;
  if (!subgroup) throw new InputError("The order n is not known for your own a and b. Enter a number.");
  const value = subgroup.order + BigInt(offset);
  if (value < 0n) throw new InputError(NEGATIVE);
  return { value, notation: "from the order of G" };
}

export function parseScalar(typed: string, curve: Curve): Parsed<bigint> {
  const { field, subgroup, name } = curve;
  const form = formOf(curve);
  const bytes = form.isRfc7748 && readByteString(unlabelled(clean(typed)), curve);
  if (bytes) return bytes;
  const largest = largestKeyOn(curve);
  const room = { bits: field.bits, orderBits: subgroup ? bitLength(subgroup.order) : undefined, isPolynomial: false };
  return parseValue(typed, room, {
    wanted: "k is a whole number",
    read(text) {
      const fromOrder = nearOrder(text, subgroup);
      const reading = fromOrder ?? readInteger(text);
      if (reading.value <= largest) return reading;
      const excess = isToyField(field)
        ? `is ${shorten(`${reading.value}`, 19)}, and ${name} takes up to ${largest}`
        : `has ${bitLength(reading.value)} bits, and ${name} takes ${bitLength(largest)}`;
      throw new InputError(
        `k is too wide: read ${fromOrder ? "" : "as "}${reading.notation} it ${excess}.${binaryHint(text)}`,
      );
    },
    show: (value) => shorten(`${value}`, 19),
    echo(value, notation) {
      const bits = bitLength(value);
      if (form.isRfc7748)
        return isToyField(field)
          ? `${notation}, clamped to ${form.multiple(curve, value)}`
          : `${notation}: a number, not bytes`;
      const other = notation === "decimal" || bits > 32 ? hex(value) : `${value} in decimal`;
      return `${notation}, ${plural(bits, "bit")}: ${shorten(other, 21)}`;
    },
  });
}

/** The one coordinate of X25519. It may be anything that fits its bytes. */
export function parseU(text: string, curve: Curve): Parsed<bigint> {
  const bits = curve.field.bits + 1;
  return (
    readByteString(text, curve) ??
    parseValue(
      text,
      { bits, isPolynomial: false },
      {
        wanted: "X25519 takes only the u of a point",
        read(each) {
          const reading = readInteger(each);
          if (bitLength(reading.value) <= bits) return reading;
          throw new InputError(
            `u is too wide: it has ${bitLength(reading.value)} bits, and ${curve.name} takes ${bits}.`,
          );
        },
        show: (value) => `u = ${shorten(`${value}`, 15)}`,
      },
    )
  );
}

function parsePolynomialValue(typed: string, name: string, bits: number, field?: BinaryField): Parsed<bigint> {
  return parseValue(
    typed,
    { bits, isPolynomial: true },
    {
      wanted: `${name} is one element of a binary field, such as 0xb or z^3 + z + 1`,
      read(text) {
        const [reading] = readElements([text], field) as [Reading];
        if (bitLength(reading.value) <= bits) return reading;
        const hint = reading.notation.startsWith("polynomial")
          ? " There is no field polynomial to reduce it by."
          : binaryHint(text);
        throw new InputError(
          `${name} is too wide: read as ${reading.notation} it has ${bitLength(reading.value)} bits, and the limit here is ${bits}.${hint}`,
        );
      },
      show: (value) => shorten(hex(value), 19),
    },
  );
}

export function parseElement(typed: string, name: string, curve: Pick<Curve, "field" | "name">): Parsed<bigint> {
  const { field } = curve;
  if (field.kind === "binary") return parsePolynomialValue(typed, name, field.bits, field);
  return parseValue(typed, roomIn(field), {
    wanted: `${name} is a whole number below p`,
    read(text) {
      const [reading] = readElements([text], field) as [Reading];
      checkElement(name, reading.value, curve);
      return reading;
    },
    show: (value) => shorten(isToyField(field) ? `${value}` : hex(value), 19),
  });
}

/** An input of a multiplier. Powers past the degree need its `modulus`. */
export const parseOperand = (typed: string, name: string, bits: number, modulus?: bigint | null): Parsed<bigint> =>
  parsePolynomialValue(typed, name, bits, modulus ? new BinaryField(exponentsOf(modulus)) : undefined);
