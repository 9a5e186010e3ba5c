// The signals of rtl/multiplier/montgomery_serial.sv, which are the same alone and inside a ladder.

import { isToyField } from "../../math/curves.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import type { Read } from "../core.ts";
import {
  handshakeWires,
  inMultiplier,
  isIterating,
  type ModularMultiplier,
  whenStarting,
  whenWorking,
} from "../modular-multiplier/multiplier.ts";
import { counter, flag, integer } from "../shared/shapes.ts";
import { registersIn, wiresIn } from "../shared/signals.ts";
import { usualWord } from "./design.ts";
import { constantsOf, type MontgomeryShape, montgomeryModel, wordCount } from "./model.ts";

export const readsWord = (read: Read): boolean => isIterating(read) && read("last") === 0n;
export const isComparing = (read: Read): boolean => isIterating(read) && read("last") === 1n;

export const writers = {
  X: whenStarting,
  Y: (read: Read) => (isComparing(read) ? null : whenWorking(read)),
  Z: (read: Read) => (isComparing(read) && read("subtracts") === 0n ? null : whenWorking(read)),
};

/** The multiplier of the ladders. */
export const ladderShape = (field: PrimeField): MontgomeryShape => ({
  field,
  bits: field.bits,
  word: usualWord(field.bits),
});

export function montgomery(shape: MontgomeryShape): ModularMultiplier {
  const { field, bits, word } = shape;
  const { r, rInverse, pPrime } = constantsOf(shape);
  const digit = { ...integer(word), isDigit: word > 1 && !isToyField(field) };
  const inside = { ...inMultiplier, scope: "u_multiplier." };
  return {
    field,
    r,
    product: (x, y) => field.multiply(x * y, rInverse),
    constants: { modulus_i: field.modulus, p_prime_i: pPrime },
    registers: registersIn(inside, {
      X: { ...integer(bits), writer: writers.X },
      Y: { ...integer(bits), writer: writers.Y },
      Z: { ...integer(bits + 1), writer: writers.Z },
      steps: { ...counter(wordCount(shape) + 1), writer: whenWorking },
    }),
    wires: [
      ...handshakeWires,
      ...wiresIn(inside, {
        w: { ...digit, path: "y_word" },
        addend: integer(bits + word),
        U: { ...integer(bits + word + 1), path: "partial" },
        q: { ...digit, path: "quotient" },
        V: { ...integer(bits + word + 1), path: "sum", isOutput: true },
        last: flag,
        Z_minus_p: { ...integer(bits + 1), path: "minus_p", signed: true },
        subtracts: flag,
      }),
    ],
    model: montgomeryModel(shape),
  };
}
