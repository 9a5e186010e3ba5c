// The multipliers that run on their own, under the ids that users give.

import { bitLength } from "../../math/bits.ts";
import type { FieldData } from "../../math/fields.ts";
import { InputError, quote } from "../../math/input-error.ts";
import { moduleName, moduleNamed } from "../design.ts";
import { interleavedMultipliers, type Order } from "../interleaved/design.ts";
import { type MontgomeryDesign, montgomeryMultipliers, usualWord, widthFor } from "../montgomery/design.ts";

export interface MultiplierChoice {
  readonly id: string;
  readonly title: string;
  /** Only the interleaved designs have one. */
  readonly order?: Order;
  /** The id of the core that is built on it, or on its nearest relative. */
  readonly core: string;
}

const WORD_SERIAL = "montgomery-word";
const MOST_BITS = 521;

export const modularMultipliers: readonly MultiplierChoice[] = [
  ...interleavedMultipliers.map(({ id, title, order }) => ({ id, title, order, core: `prime-ladder-${order}` })),
  { id: "montgomery-bit", title: "Montgomery, bit by bit (ours)", core: "prime-ladder-word" },
  { id: WORD_SERIAL, title: "Montgomery, word by word (ours)", core: "prime-ladder-word" },
];

export const findMultiplier = (id: string): MultiplierChoice | undefined =>
  modularMultipliers.find((candidate) => candidate.id === id.trim().toLowerCase());

export function multiplierById(id: string): MultiplierChoice {
  const design = findMultiplier(id);
  if (design) return design;
  const ids = modularMultipliers.map((candidate) => candidate.id).join(", ");
  throw new InputError(`There is no multiplier ${quote(id)}. The multipliers are: ${ids}.`);
}

/** The widths of word that a user can choose among. */
export const wordsOf = (id: string, { modulus }: FieldData): number[] =>
  montgomeryMultipliers
    .filter((design) => id === WORD_SERIAL && design.word > 1 && widthFor(design, bitLength(modulus)))
    .map(({ word }) => word);

export function checkOddModulus(modulus: bigint): void {
  const bits = bitLength(modulus);
  if (bits > MOST_BITS) throw new InputError(`p is too large: it has ${bits} bits, and the limit is ${MOST_BITS}.`);
  if (modulus % 2n === 0n)
    throw new InputError(
      "The modulus is even, and Montgomery’s method needs an odd one. It divides by R, a power of 2, which has no inverse modulo an even number.",
    );
  if (modulus < 3n) throw new InputError("The modulus must be 3 or more.");
}

/** One piece of RTL. `bits` is the width of its operands. */
export type MultiplierBuild = { readonly module: string; readonly bits: number } & (
  | { readonly order: Order }
  | { readonly order?: undefined; readonly word: number }
);

/** Throws an InputError for a modulus or a word that the design does not take. */
export function multiplierBuild(id: string, field: FieldData, chosen?: number): MultiplierBuild {
  const choice = multiplierById(id);
  const bits = bitLength(field.modulus);
  if (chosen !== undefined && choice.id !== WORD_SERIAL)
    throw new InputError(`${choice.id} reads one bit in each cycle. Only ${WORD_SERIAL} has a choice of word.`);
  const interleaved = interleavedMultipliers.find(({ order }) => order === choice.order);
  if (interleaved) {
    return { module: moduleName(interleaved, field), bits, order: interleaved.order };
  }

  if (field.kind !== "prime") throw new InputError(`${choice.id} multiplies whole numbers, not polynomials.`);
  checkOddModulus(field.modulus);
  const words = wordsOf(choice.id, field);
  if (chosen !== undefined && !words.includes(chosen))
    throw new InputError(`For a modulus of ${bits} bits, the word must have one of these widths: ${words.join(", ")}.`);
  const word = chosen ?? (choice.id === WORD_SERIAL ? usualWord(bits) : 1);
  const design = montgomeryMultipliers.find((each) => each.word === word) as MontgomeryDesign;
  const width = widthFor(design, bits) as number;
  return { module: moduleNamed(design, { bits: width, isAnyField: false }), bits: width, word };
}
