// López–Dahab point arithmetic for a = b = 1, where (X : Y : Z) stands for (X/Z, Y/Z²).
import type { BinaryField } from "../../math/binary-field.ts";

export type Triple = readonly [X: bigint, Y: bigint, Z: bigint];

export function double(f: BinaryField, [X, Y, Z]: Triple): Triple {
  const t = f.square(f.square(Z));
  const Z3 = f.square(f.multiply(X, Z));
  const X3 = f.square(f.square(X)) ^ t;
  return [X3, f.multiply(f.square(Y) ^ Z3 ^ t, X3) ^ f.multiply(Z3, t), Z3];
}

/** The second point has Z = 1. Null if the points are equal. */
export function addMixed(f: BinaryField, [X, Y, Z]: Triple, [x, y]: Triple): Triple | null {
  const A = Y ^ f.multiply(y, f.square(Z));
  const B = X ^ f.multiply(x, Z);
  if (A === 0n && B === 0n) return null;
  const C = f.multiply(B, Z);
  const Z3 = f.square(C);
  const X3 = f.square(A) ^ f.multiply(C, A ^ f.square(B) ^ C);
  return [X3, f.multiply(f.multiply(x, Z3) ^ X3, f.multiply(A, C) ^ Z3) ^ f.multiply(x ^ y, f.square(Z3)), Z3];
}

/** Null if the points are equal. */
export function addProjective(f: BinaryField, [X1, Y1, Z1]: Triple, [X2, Y2, Z2]: Triple): Triple | null {
  const [A, B] = [f.multiply(Y1, f.square(Z2)), f.multiply(X2, Z1)];
  const [C, D] = [f.multiply(Y2, f.square(Z1)), f.multiply(X1, Z2)];
  if (A === C && B === D) return null;
  const G = f.square(B ^ D);
  const H = f.multiply(A ^ C, B ^ D);
  const Z3 = f.multiply(G, f.multiply(Z1, Z2));
  const X3 = f.multiply(D, C ^ f.square(B)) ^ f.multiply(B, f.square(D) ^ A);
  return [X3, f.multiply(f.multiply(D, H) ^ f.multiply(G, A), G) ^ f.multiply(H ^ Z3, X3), Z3];
}
