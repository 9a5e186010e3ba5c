// The textbook formulas of each form of curve. curve-form.ts has their equations.
import type { AffinePoint, Equation } from "./affine.ts";
import type { BinaryField } from "./binary-field.ts";
import { bitAt } from "./bits.ts";
import type { PrimeField } from "./prime-field.ts";

export interface GroupLaw {
  readonly isSingular: boolean;
  /** The left and the right side of the equation. They are equal on the curve. */
  sides(point: AffinePoint): readonly [bigint, bigint];
  negated(point: AffinePoint): AffinePoint;
  /** Of the chord or the tangent. This and `sum` are for points that are not each other's negative. */
  slope(p: AffinePoint, q: AffinePoint): bigint;
  sum(p: AffinePoint, q: AffinePoint): AffinePoint;
  /** `sign` is the bit that SEC 1 keeps of y. */
  yOf(x: bigint, sign: boolean): bigint | null;
  /** Every y for each x, the smaller first. Only for small fields. */
  ordinates(): (x: bigint) => bigint[];
}

function binaryLaw(field: BinaryField, a: bigint, b: bigint): GroupLaw {
  // With t = y/x, the curve's equation reads t² + t = this.
  const quadratic = (x: bigint): bigint => x ^ a ^ field.divide(b, field.square(x));
  const slopeOf = (p: AffinePoint, q: AffinePoint): bigint =>
    p.x === q.x ? p.x ^ field.divide(p.y, p.x) : field.divide(p.y ^ q.y, p.x ^ q.x);
  return {
    isSingular: b === 0n,
    slope: slopeOf,
    sides: ({ x, y }) => [field.multiply(y, y ^ x), field.multiply(field.square(x), x ^ a) ^ b],
    negated: ({ x, y }) => ({ x, y: x ^ y }),
    sum(p, q) {
      const slope = slopeOf(p, q);
      const x = field.square(slope) ^ slope ^ p.x ^ q.x ^ a;
      return { x, y: field.multiply(slope, p.x ^ x) ^ x ^ p.y };
    },
    yOf(x, sign) {
      if (x === 0n) return field.squareRoot(b);
      const ratio = field.solveQuadratic(quadratic(x));
      return ratio === null ? null : field.multiply(x, bitAt(ratio, 0) === sign ? ratio : ratio ^ 1n);
    },
    ordinates() {
      // A table of t² + t is far quicker than solving it for every x.
      const roots = new Map<bigint, bigint>();
      for (let t = 0n; field.contains(t); t += 2n) roots.set(field.square(t) ^ t, t);
      return (x) => {
        if (x === 0n) return [field.squareRoot(b)];
        const ratio = roots.get(quadratic(x));
        if (ratio === undefined) return [];
        const y = field.multiply(x, ratio);
        return y < (y ^ x) ? [y, y ^ x] : [y ^ x, y];
      };
    },
  };
}

/** For scale·y² = x³ + c2·x² + c1·x + c0, which takes in Weierstrass's form and Montgomery's. */
function primeLaw(field: PrimeField, scale: bigint, c2: bigint, c1: bigint, c0: bigint): GroupLaw {
  const cubic = (x: bigint): bigint => field.reduce(((x + c2) * x + c1) * x + c0);
  const ySquared = (x: bigint): bigint => field.divide(cubic(x), scale);
  function yOf(x: bigint, sign: boolean): bigint | null {
    const root = field.squareRoot(ySquared(x));
    if (root === null || bitAt(root, 0) === sign) return root;
    return root === 0n ? null : field.modulus - root;
  }
  const slopeOf = (p: AffinePoint, q: AffinePoint): bigint =>
    p.x === q.x ? field.divide((3n * p.x + 2n * c2) * p.x + c1, 2n * scale * p.y) : field.divide(q.y - p.y, q.x - p.x);
  return {
    slope: slopeOf,
    get isSingular() {
      return field.reduce(c2 === 0n ? 4n * c1 ** 3n + 27n * c0 ** 2n : c2 * c2 - 4n) === 0n;
    },
    sides: ({ x, y }) => [field.multiply(scale * y, y), cubic(x)],
    negated: ({ x, y }) => ({ x, y: field.reduce(-y) }),
    sum(p, q) {
      const slope = slopeOf(p, q);
      const x = field.reduce(scale * slope * slope - c2 - p.x - q.x);
      return { x, y: field.reduce(slope * (p.x - x) - p.y) };
    },
    yOf,
    ordinates() {
      const roots = new Map<bigint, bigint[]>([[0n, [0n]]]);
      for (let y = 1n; 2n * y < field.modulus; y++) roots.set(field.square(y), [y, field.modulus - y]);
      return (x) => roots.get(ySquared(x)) ?? [];
    },
  };
}

export function lawOf({ field, form, a, b }: Equation): GroupLaw {
  if (field.kind === "binary") return binaryLaw(field, a, b);
  return form ? primeLaw(field, b, a, 1n, 0n) : primeLaw(field, 1n, 0n, a, b);
}
