import { InputError, quote } from "../math/input-error.ts";
import { count } from "./notation.ts";

/** Both ends are included. */
export interface CycleRange {
  readonly first: number;
  readonly last: number;
}

/** Reads 100-200, 100..200, "1,000 to 2,000", a single cycle, or a range with one end left open. */
export function parseCycleRange(typed: string, cycles: number, limit = cycles, isWhole = true): CycleRange {
  const text = typed.replace(/[\s,_]/g, "");
  const [matched, from, dash, to] = /^(\d{0,12})(\p{Pd}|\.\.|:|to)?(\d{0,12})$/iu.exec(text) ?? [];
  if (!matched || (!dash && to)) throw new InputError(`${quote(typed)} is no range of cycles. Write one like 1-500.`);
  if (dash && !to && !isWhole) throw new InputError("The run has not ended, so name the last cycle to save.");
  const first = from ? Number(from) : 1;
  const last = !dash ? first : to ? Number(to) : cycles;
  if (first < 1 || Math.max(first, last) > cycles)
    throw new InputError(`This run has cycles 1 to ${count(cycles)}${isWhole ? "" : " so far"}.`);
  if (first > last) throw new InputError("The range ends before it begins.");
  if (last - first >= limit)
    throw new InputError(`That is ${count(last - first + 1)} cycles, and the limit here is ${count(limit)}.`);
  return { first, last };
}
