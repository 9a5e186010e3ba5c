// How many traces and how much noise, as people type them.
import { InputError, quote } from "../math/input-error.ts";
import { count } from "./notation.ts";
import { withoutThousandsMarks } from "./thousands.ts";

const MAX_NOISE = 10_000;

export function readTraceCount(typed: string, least: number, most: number): number {
  const text = withoutThousandsMarks(typed)
    .trim()
    .replace(/\s*traces?$/i, "");
  const value = /^\d+(e\d)?$/i.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(
    `The number of traces must be a whole number from ${least} to ${count(most)}, not ${quote(typed)}.`,
  );
}

export function readNoise(typed: string): number {
  const text = withoutThousandsMarks(typed)
    .trim()
    .replace(/^±\s*|\s*toggles?$/gi, "");
  const value = /^(\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (value <= MAX_NOISE) return value;
  throw new InputError(`The noise must be a number of toggles from 0 to ${count(MAX_NOISE)}, not ${quote(typed)}.`);
}
