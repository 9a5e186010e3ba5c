// How the views speak of one shape of multiplier.
import { SPELLED_OUT_BITS } from "../../modular-multiplier/view/multiplier-view.ts";
import { constantsOf, type MontgomeryShape, wordCount } from "../model.ts";

export interface Words {
  readonly digit: "bit" | "word";
  readonly count: number;
  /** The numbers are small enough to write out. */
  readonly isSpelled: boolean;
  /** These are mathematics: 2 to the power of a word's bits, R, and the formula for q. */
  readonly base: string;
  readonly r: string;
  readonly quotient: string;
  lowOf(value: bigint): bigint;
}

export function wordsFor(shape: MontgomeryShape): Words {
  const { bits, word } = shape;
  const count = wordCount(shape);
  const isSpelled = bits <= SPELLED_OUT_BITS;
  const power = (exponent: number): string => (isSpelled || exponent === 1 ? `${2 ** exponent}` : `2^{${exponent}}`);
  const factor = word === 1 ? "" : isSpelled ? `${constantsOf(shape).pPrime}·` : "p′·";
  return {
    digit: word === 1 ? "bit" : "word",
    count,
    isSpelled,
    base: power(word),
    r: power(word * count),
    quotient: `q = ${factor}U \\mod ${power(word)}`,
    lowOf: (value) => BigInt.asUintN(word, value),
  };
}
