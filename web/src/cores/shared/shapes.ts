// The widths and kinds that a core's signals are declared with.
import type { Register } from "../core.ts";

export type Declaration = Pick<Register, "bits" | "kind"> & Partial<Register>;

/** The bits of a counter that goes up to this value. */
export const widthOf = (largest: number): number => 32 - Math.clz32(largest);

export const integer = (bits: number): Declaration => ({ bits, kind: "integer" });
export const polynomial = (bits: number): Declaration => ({ bits, kind: "polynomial" });
export const counter = (largest: number): Declaration => integer(widthOf(largest));
export const choice = (choices: readonly string[]): Declaration => ({ ...counter(choices.length - 1), choices });
export const flag = integer(1);
export const done: Declaration = { ...flag, path: "done_o" };
