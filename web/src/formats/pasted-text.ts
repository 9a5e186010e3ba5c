// What every typed value goes through first.
import { InputError } from "../math/input-error.ts";
import { count, SUPERSCRIPTS } from "./notation.ts";

/** Room for a 571-bit point with both coordinates written as polynomials. */
export const MAX_VALUE_LENGTH = 16_384;

/** Undoes what PDFs and word processors do: ligatures, odd spaces and quotes, invisible characters. */
export function clean(text: string): string {
  if (text.length > MAX_VALUE_LENGTH) {
    throw new InputError(
      `The text is too long: it has ${count(text.length)} characters, and the limit is ${count(MAX_VALUE_LENGTH)}.`,
    );
  }
  if (/…|\.\.\./.test(text)) throw new InputError("The value has been shortened with “…”. Paste it in full.");
  return (
    text
      // Before NFKC, which would turn 2⁸ into 28.
      .replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^${[...digits].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("")}`)
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/[−\p{Pd}]/gu, "-")
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'")
      .replace(/\\?(\r\n?|\n)/g, "\n")
      .trim()
  );
}

/** Drops a label such as `d =` or `priv:`, and the punctuation that ended the line. */
export function unlabelled(text: string): string {
  const label = /^[A-Za-z_][\w ()]{0,40}(:=|<=|=|:)/.exec(text)?.[0] ?? "";
  // In ab:cd:ef, the first byte is no label.
  const isByte = /^[\da-f]{2}:$/i.test(label) || (/^[\da-f]:$/i.test(label) && /^.:[\da-f]{2}:/i.test(text));
  const value = text
    .slice(isByte ? 0 : label.length)
    .trim()
    .replace(/[;,.]$/, "")
    .trim();
  return /^(['`]).*\1$/s.test(value) ? value.slice(1, -1) : value;
}
