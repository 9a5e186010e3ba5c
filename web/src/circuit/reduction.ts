import { bitAt, bitLength, exponentsOf } from "../math/bits.ts";
import { type Builder, gated, shifted, slice, type Term } from "./module.ts";

/** The NIST polynomials need two folds. One that needs many more is shallower as a matrix. */
const MOST_FOLDS = 5;

/** Adds the XORs that reduce `wide` modulo a polynomial, and returns the remainder. */
export function reduce(m: Builder, wide: Term, modulus: bigint): Term {
  const [degree = 0, ...taps] = exponentsOf(modulus);
  const gainPerFold = degree - (taps[0] ?? 0);

  if (wide.length - degree > MOST_FOLDS * gainPerFold) {
    let power = 1n << BigInt(degree - 1);
    const rows = Array.from({ length: wide.length - degree }, (_, i) => {
      power = (power << 1n) ^ (bitAt(power, degree - 1) ? modulus : 0n);
      return gated(m.define(`z${degree + i}`, bitLength(power), { kind: "constant", value: power }), wide, degree + i);
    });
    return m.sum("reduced", [slice(wide, 0, degree), ...rows], { width: degree });
  }

  // z^degree equals the rest of the polynomial, so the high part folds down onto each of its terms.
  let value = wide;
  for (let fold = 1; value.length > degree; fold++) {
    const high = slice(value, degree);
    value = m.sum(`fold${fold}`, [slice(value, 0, degree), ...taps.map((tap) => shifted(high, tap))]);
  }
  return value;
}
