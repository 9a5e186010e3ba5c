// The inversion by Fermat's little theorem: the states Invert1, which squares, and Invert2, which multiplies.
import { bitAt, bitLength } from "../../math/bits.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import { endPass } from "../shared/ladder.ts";
import type { MachineState } from "./model.ts";
import type { Line } from "./program.ts";

/** A copy of the value stands for the leading one of p − 2. */
export const firstExponentIndex = ({ modulus }: PrimeField): bigint => BigInt(bitLength(modulus - 2n) - 2);

export const multipliesAt = ({ modulus }: PrimeField, index: bigint): boolean => bitAt(modulus - 2n, Number(index));

/** `first` is the code of Invert1. Invert2 has the next, and the one after that ends the loop. */
export function moveThroughInversion(field: PrimeField, state: MachineState, { name }: Line, first: bigint): void {
  if (name === "Invert1" && multipliesAt(field, state.index)) state.state = first + 1n;
  else endPass(state, first, first + 2n);
}
