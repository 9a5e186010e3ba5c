// A result from the user's own FPGA tools, as it is typed.
import { InputError, quote } from "../math/input-error.ts";
import { rounded } from "./cost-text.ts";
import { parseLimit } from "./multiplier-spec.ts";
import { count } from "./notation.ts";
import type { Parsed } from "./values.ts";

export const MOST_LETTERS = 60;

export function parseLabel(text: string, what: string): Parsed<string> {
  const value = text.trim().replace(/\s+/g, " ");
  if (!value) throw new InputError(`Enter ${what}.`);
  if (value.length > MOST_LETTERS) throw new InputError(`That is longer than the limit of ${MOST_LETTERS} letters.`);
  return { value, echo: "" };
}

export function parseCount(text: string, name: string): Parsed<number> {
  if (!text.trim()) throw new InputError(`${name} is missing.`);
  const value = parseLimit(text.replace(/\s*(lut[46]s?|alms?|cycles?)\s*$/i, ""), name);
  // Rounded, since 1.1k is not exact in binary.
  if (Math.abs(value - Math.round(value)) < 1e-6 && !/mhz|\.\d+(?!\d|\s*k)/i.test(text))
    return { value: Math.round(value), echo: count(Math.round(value)) };
  throw new InputError(`${name} must be a whole number, and ${quote(text)} is not.`);
}

const nsOf: Readonly<Record<string, (figure: number) => number>> = {
  ns: (figure) => figure,
  ps: (figure) => figure / 1000,
  mhz: (figure) => 1000 / figure,
  ghz: (figure) => 1 / figure,
};

/** Gives the period in ns. Tools report either a period or a frequency, so a bare number is not guessed at. */
export function parseClock(text: string): Parsed<number> {
  const [, figure = "", unit = ""] = /^\s*(\S.*?)\s*(ns|ps|[mg]hz)\s*$/i.exec(text) ?? [];
  const toNs = nsOf[unit.toLowerCase()];
  if (!toNs) throw new InputError("Enter a frequency or a period with its unit, such as 250 MHz or 4 ns.");
  // Reports give three decimals, so 4,125 may be a period with a decimal comma.
  if (/^\d{1,3},\d{3}$/.test(figure) && unit.toLowerCase() !== "ps")
    throw new InputError(
      `${quote(figure)} could be ${figure.replace(",", ".")} or ${figure.replace(",", "")}. Enter one of those.`,
    );
  if (/[^\d\s.,'’]/.test(figure))
    throw new InputError(`The clock must be a number above 0, and ${quote(figure)} is not.`);
  const decimal = figure.replace(/^(\d+),(\d{1,2}|\d{4,})$/, "$1.$2").replace(/^\./, "0.");
  const value = toNs(parseLimit(decimal, "The clock"));
  return { value, echo: `${rounded(value)} ns, or ${rounded(1000 / value)} MHz` };
}
