// The constants of Montgomery's multiplication, which gives x·y/R mod p.
import { inverseModulo } from "./modular.ts";

export interface MontgomeryConstants {
  /** A power of 2: the operands' width, rounded up to whole words. */
  readonly r: bigint;
  readonly rInverse: bigint;
  readonly rSquared: bigint;
  /** −1/p modulo 2 to the power of the word's bits. */
  readonly pPrime: bigint;
}

/** p must be odd. */
export function montgomeryConstants(p: bigint, bits: number, word: number): MontgomeryConstants {
  const r = 1n << BigInt(word * Math.ceil(bits / word));
  return {
    r,
    rInverse: inverseModulo(r, p) as bigint,
    rSquared: (r * r) % p,
    pPrime: inverseModulo(-p, 1n << BigInt(word)) as bigint,
  };
}
