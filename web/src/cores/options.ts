// What a design lets the user choose, besides the curve, k and P.
import type { Job } from "./core.ts";

/** By id. */
export type Options = Readonly<Record<string, boolean | string>>;

export type DesignOption = {
  readonly id: string;
  readonly title: string;
  /** Its name in links. */
  readonly param: string;
} & (
  | { readonly kind: "switch"; readonly about: string; readonly on: string; readonly off: string }
  | {
      /** A program has many lines, and an editor of its own. */
      readonly kind: "program" | "text";
      readonly standard: string;
      /** Gives the text in its clean form. Throws an InputError if it is illegal. */
      read(text: string): string;
      /** Why a legal program is wrong, or null. A wrong one can still give the right point for some k. */
      fault?(job: Job): Promise<string | null>;
    }
);

export const constantTime = {
  id: "constantTime",
  kind: "switch",
  title: "Constant time",
  about: "Read every bit of k, leading zeros too, so that every key takes the same number of cycles",
  param: "start",
  on: "constant-time",
  off: "leading-one",
} as const satisfies DesignOption;

export const isConstantTime = ({ options }: Job): boolean => options[constantTime.id] === true;

/** As a setup holds them: a switch only if it is on, and a text in its clean form. Throws if that is illegal. */
export function cleanOptions(declared: readonly DesignOption[], given: Partial<Options>): Options {
  const entries = Object.entries(given).flatMap(([id, value]) => {
    if (value === undefined || value === false) return [];
    const option = declared.find((candidate) => candidate.id === id);
    return [[id, option && option.kind !== "switch" && value !== true ? option.read(value) : value]];
  });
  return Object.fromEntries(entries);
}

export const defaultOptions = (declared: readonly DesignOption[]): Options =>
  Object.fromEntries(declared.map((option) => [option.id, option.kind === "switch" ? false : option.standard]));
