// The extended Euclidean algorithm in the form that suits hardware: 2m steps of shifts and XORs.
import type { BinaryField } from "./binary-field.ts";
import { bitAt } from "./bits.ts";

/** Start from R = a, S = f, U = 1, V = 0 and d = 0. After 2m steps U is 1/a. */
export type EuclidState = Readonly<Record<"R" | "S" | "U" | "V" | "d", bigint>>;

/** Which of its three moves the next step makes, and whether R is first added to S. */
export function euclidMove(
  field: BinaryField,
  { R, S, d }: EuclidState,
): { move: "align" | "swap" | "divide"; cancels: boolean } {
  if (!bitAt(R, field.bits)) return { move: "align", cancels: false };
  return { move: d === 0n ? "swap" : "divide", cancels: bitAt(S, field.bits) };
}

export function euclidStep(field: BinaryField, state: EuclidState): EuclidState {
  const { move, cancels } = euclidMove(field, state);
  const { R, U, d } = state;
  const S = cancels ? state.S ^ R : state.S;
  const V = cancels ? state.V ^ U : state.V;
  switch (move) {
    case "align":
      return { R: R << 1n, S, U: field.reduce(U << 1n), V, d: d + 1n };
    case "swap":
      return { R: S << 1n, S: R, U: field.reduce(V << 1n), V: U, d: 1n };
    case "divide":
      return { R, S: S << 1n, U: (bitAt(U, 0) ? U ^ field.modulus : U) >> 1n, V, d: d - 1n };
  }
}
