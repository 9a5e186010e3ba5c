import type { BinaryField } from "../../math/binary-field.ts";
import { InputError, quote } from "../../math/input-error.ts";
import type { Job } from "../core.ts";
import { type Design, fieldsOf } from "../design.ts";
import { constantTime, type DesignOption } from "../options.ts";

/** In the order of the bits of the RTL's defences_t. */
export const defences = ["fixed-length", "random-z", "blind-k", "random-registers", "check-point"] as const;
export type Defence = (typeof defences)[number];

export function readDefences(text: string): Defence[] {
  const names: string[] = text.toLowerCase().match(/[^\s,;+]+/g) ?? [];
  const unknown = names.find((name) => ![...defences, "all", "none"].includes(name));
  if (unknown)
    throw new InputError(`There is no defence ${quote(unknown)}. Use all, or some of: ${defences.join(", ")}.`);
  return defences.filter((defence) => names.includes(defence) || names.includes("all"));
}

export function readSeed(text: string): number {
  if (/^\s*\d{1,9}\s*$/.test(text)) return Number(text);
  throw new InputError(`The seed must be a whole number of up to 9 digits, not ${quote(text)}.`);
}

export const defendOption = {
  id: "defend",
  kind: "text",
  title: "Defences",
  param: "defend",
  standard: "",
  read: (text) => readDefences(text).join(),
} as const satisfies DesignOption;

export const seedOption = {
  id: "seed",
  kind: "text",
  title: "Seed",
  param: "seed",
  standard: "1",
  read: (text) => `${readSeed(text)}`,
} as const satisfies DesignOption;

export const defencesOf = ({ options }: Pick<Job, "options">): Defence[] => readDefences(`${options.defend ?? ""}`);

export const changesKey = (on: readonly Defence[]): boolean => on.includes("fixed-length") || on.includes("blind-k");

export const protectedLadder: Design<BinaryField> = {
  id: "protected-ladder",
  title: "Protected ladder",
  about: "The parallel ladder with five defences against attack (our own)",
  rtlTop: "protected_ladder",
  field: "binary",
  fields: fieldsOf("toy-4", "toy-8", "toy-k16", "B-163", "B-233"),
  options: [constantTime, defendOption, seedOption],
  comparedWith: { defend: "all" },
  refusal: (job) =>
    changesKey(defencesOf(job)) && !job.curve.subgroup
      ? "fixed-length and blind-k need the curve’s order n, which is unknown for your own a and b."
      : null,
  loadHardware: async () => (await import("./hardware.ts")).createHardware,
  loadView: async () => (await import("./view/index.ts")).createView,
};
