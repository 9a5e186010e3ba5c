// Montgomery's algorithm, one clock edge at a time.
import { montgomeryConstants } from "../../math/montgomery.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import type { MultiplierModel } from "../modular-multiplier/multiplier.ts";

/** `bits` is the width of the operands, which may be more than the modulus needs. */
export interface MontgomeryShape {
  readonly field: PrimeField;
  readonly bits: number;
  readonly word: number;
}

export const wordCount = ({ bits, word }: MontgomeryShape): number => Math.ceil(bits / word);

export const constantsOf = ({ field, bits, word }: MontgomeryShape): ReturnType<typeof montgomeryConstants> =>
  montgomeryConstants(field.modulus, bits, word);

export function montgomeryModel(shape: MontgomeryShape): MultiplierModel<Record<"X" | "Y" | "Z" | "steps", bigint>> {
  const p = shape.field.modulus;
  const { pPrime } = constantsOf(shape);
  const word = BigInt(shape.word);
  const lowWord = (1n << word) - 1n;
  const steps = BigInt(wordCount(shape) + 1);
  return {
    afterReset: { X: 0n, Y: 0n, Z: 0n, steps: 0n },
    start: (state, X, Y) => Object.assign(state, { X, Y, Z: 0n, steps }),
    isBusy: (state) => state.steps !== 0n,
    iterate(state) {
      state.steps -= 1n;
      if (state.steps === 0n) {
        if (state.Z >= p) state.Z -= p;
        return;
      }
      const partial = state.Z + state.X * (state.Y & lowWord);
      const quotient = ((partial & lowWord) * pPrime) & lowWord;
      state.Z = (partial + quotient * p) >> word;
      state.Y >>= word;
    },
    cycles: () => wordCount(shape) + 2,
  };
}
