// Itoh–Tsujii inversion. With B(n) = a^(2^n − 1), the inverse of a in GF(2^m) is B(m − 1)², and
// B(i + j) = B(i)^(2^j) · B(j), so any addition chain from 1 to m − 1 leads there from B(1) = a.

/** B(to) = B(from)^(2^squarings) · B(squarings). */
export interface ChainStep {
  /** A doubling multiplies by B(from), and an increment by a itself. */
  readonly kind: "double" | "increment";
  readonly from: number;
  readonly to: number;
  readonly squarings: number;
}

/**
 * The chain that reads m − 1 in binary: each bit after the first doubles, and a one bit then increments.
 * A step costs one multiplication. With the last squaring, which is no step, there are m − 1 squarings in all.
 */
export function additionChain(m: number): ChainStep[] {
  const steps: ChainStep[] = [];
  let n = 1;
  for (const bit of (m - 1).toString(2).slice(1)) {
    steps.push({ kind: "double", from: n, to: 2 * n, squarings: n });
    n *= 2;
    if (bit === "1") steps.push({ kind: "increment", from: n, to: ++n, squarings: 1 });
  }
  return steps;
}
