// One number, in any of the notations of standards, tools and programming languages.
import { bitLength, fromExponents } from "../math/bits.ts";
import { InputError, quote } from "../math/input-error.ts";

export type Notation = "decimal" | "hex" | "binary" | "octal" | "polynomial";

export interface Reading {
  readonly value: bigint;
  readonly notation: Notation;
}

const bases = {
  decimal: { prefix: "", stray: /[^\d]+/ },
  hex: { prefix: "0x", stray: /[^\da-f]+/i },
  binary: { prefix: "0b", stray: /[^01]+/ },
  octal: { prefix: "0o", stray: /[^0-7]+/ },
} as const;
type Base = keyof typeof bases;

function fromDigits(text: string, notation: Base): Reading {
  const digits = text.replace(/[\s_]/g, "");
  const stray = bases[notation].stray.exec(digits)?.[0];
  if (stray)
    throw new InputError(
      `Stray ${/^\p{L}+$/u.test(stray) ? "letters" : "characters"} ${quote(stray)} in a ${notation} number.`,
    );
  if (digits === "") throw new InputError(`The ${notation} number has no digits.`);
  return { value: BigInt(bases[notation].prefix + digits), notation };
}

function fromVerilog(text: string): Reading | null {
  const [, size, letter = "", digits = ""] = /^(\d*) ?'s?([hdbo])(.*)$/is.exec(text) ?? [];
  const notation = ({ h: "hex", d: "decimal", b: "binary", o: "octal" } as const)[letter.toLowerCase()];
  if (!notation) return null;
  const reading = fromDigits(digits, notation);
  if (size && bitLength(reading.value) > Number(size)) {
    throw new InputError(`The Verilog literal declares ${size} bits, but its value has ${bitLength(reading.value)}.`);
  }
  return reading;
}

/** x"A8", or a concatenation such as "011" & x"41". */
function fromVhdl(text: string): Reading | null {
  const pieces = text.split("&").map((piece) => /^([xb]?)"([^"]*)"$/i.exec(piece.trim()));
  if (!pieces.every((piece) => piece !== null)) return null;
  const [first] = pieces;
  if (first && pieces.length === 1 && first[1] === "" && /[^01_]/.test(first[2] ?? ""))
    return readNumber(first[2] ?? "");
  let value = 0n;
  for (const [, letter = "", digits = ""] of pieces) {
    const isHex = letter.toLowerCase() === "x";
    const bits = digits.replace(/[\s_]/g, "").length * (isHex ? 4 : 1);
    value = (value << BigInt(bits)) | fromDigits(digits, isHex ? "hex" : "binary").value;
  }
  return { value, notation: /x"/i.test(text) ? "hex" : "binary" };
}

function fromPrefixed(text: string): Reading | null {
  const [, letter, digits = ""] = /^0([xbo])(?!:)(.*?)[Ln]?$/is.exec(text) ?? [];
  if (!letter) return null;
  if (/x/i.test(letter)) return fromDigits(digits, "hex");
  if (/o/i.test(letter)) return fromDigits(digits, "octal");
  // One in 256 hex strings of a fixed width begins with the byte 0b.
  const isHex = /[a-f]/i.test(digits) && digits.length >= 8;
  return isHex ? null : fromDigits(digits, "binary");
}

function fromBareDigits(text: string): Reading {
  const isThousands = /^\d{1,3}([ ,']\d{3})+$/.test(text);
  const lines = text.split("\n").map((line) => line.trim());
  const isWrapped = lines.every((line, i) => /^[\d_]+$/.test(line) && (line.length > 16 || i === lines.length - 1));
  if (isThousands || isWrapped) return fromDigits(text.replace(/[,']/g, ""), "decimal");
  throw new InputError(
    "The base is ambiguous: digits in such groups may be hex or decimal. Put 0x in front for hex, or remove the separators for decimal.",
  );
}

/** Hex that has no prefix to say so: it has letters, or bytes between colons. */
export const isBareHex = (text: string): boolean =>
  /^[\da-f\s:_]+$/i.test(text) && /[a-f:]/i.test(text) && !/^0b[01_\s]+$/i.test(text);

/** Reads cleaned text. Digits alone are decimal unless `bareIsHex`. */
export function readNumber(text: string, bareIsHex = false): Reading {
  if (text === "") throw new InputError("The text is empty: enter a value.");
  if (/^-\s*\w/.test(text)) throw new InputError("The number is negative. Enter one that is 0 or more.");
  if (/^\d*\.\d+(e[+-]?\d+)?$/i.test(text))
    throw new InputError(`${quote(text)} is not written as a whole number. Give every digit, with no point.`);

  const unsigned = text.replace(/^\+\s*/, "");
  const marked = fromVerilog(unsigned) ?? fromVhdl(unsigned) ?? fromPrefixed(unsigned);
  if (marked) return marked;
  if (unsigned.includes(":")) {
    const bytes = unsigned.replace(/\s/g, "").replace(/:$/, "").split(":");
    if (bytes.some((byte, i) => byte.length !== 2 && (i > 0 || byte.length !== 1))) {
      throw new InputError("Hex with colons needs two digits between each pair of colons.");
    }
    return fromDigits(bytes.join(""), "hex");
  }
  const digits = unsigned.replace(/(?<=\d)[Ln]$/, "");
  if (/^\d[\d\s_,']*$/.test(digits) && !bareIsHex) return fromBareDigits(digits);
  const looksHex = /[a-f]/i.test(digits) || bareIsHex;
  return fromDigits(digits, looksHex ? "hex" : "decimal");
}

const MAX_EXPONENT = 4096;

/** A sum of powers of one variable, such as z^3 + z + 1, or null if the text is not of that kind. */
export function readPolynomial(text: string): Reading | null {
  const terms = text
    .replace(/[\s{}]/g, "")
    .replaceAll("**", "^")
    .split("+");
  const variable = terms.map((term) => /^([xzt])(?![a-z"])/i.exec(term)?.[1]).find(Boolean);
  if (!variable) return null;
  const exponents = terms.map((term) => {
    if (term === "1") return 0;
    if (term === variable) return 1;
    // Alone, x12 is more likely a mistyped 0x12 than a power copied from a PDF.
    const exponent = new RegExp(`^${variable}\\^${terms.length > 1 ? "?" : ""}(\\d+)$`).exec(term)?.[1];
    if (!exponent)
      throw new InputError(`Stray letters or signs in the term ${quote(term)}. Write a polynomial like z^3 + z + 1.`);
    if (Number(exponent) > MAX_EXPONENT)
      throw new InputError(`The exponent in ${quote(term)} is too large for any field here.`);
    return Number(exponent);
  });
  return { value: fromExponents(exponents), notation: "polynomial" };
}
