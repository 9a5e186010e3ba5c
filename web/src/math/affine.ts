// Textbook affine arithmetic on y² + xy = x³ + ax² + b: the yardstick for every design.
import type { BinaryField } from "./binary-field.ts";
import { bitAt, bitLength } from "./bits.ts";

export interface Equation {
  readonly field: BinaryField;
  readonly a: bigint;
  readonly b: bigint;
}

export interface AffinePoint {
  readonly x: bigint;
  readonly y: bigint;
}

/** null is the point at infinity. */
export type Point = AffinePoint | null;

export function samePoint(p: Point, q: Point): boolean {
  return p?.x === q?.x && p?.y === q?.y;
}

export function isOnCurve({ field, a, b }: Equation, { x, y }: AffinePoint): boolean {
  if (!field.contains(x) || !field.contains(y)) return false;
  return field.multiply(y, y ^ x) === (field.multiply(field.square(x), x ^ a) ^ b);
}

export function addPoints({ field, a }: Equation, p: Point, q: Point): Point {
  if (p === null) return q;
  if (q === null) return p;
  // The negative of (x, y) is (x, x + y).
  if (p.x === q.x && p.y === (q.x ^ q.y)) return null;
  const slope = p.x === q.x ? p.x ^ field.divide(p.y, p.x) : field.divide(p.y ^ q.y, p.x ^ q.x);
  const x = field.square(slope) ^ slope ^ p.x ^ q.x ^ a;
  return { x, y: field.multiply(slope, p.x ^ x) ^ x ^ p.y };
}

export function multiplyPoint(curve: Equation, k: bigint, p: Point): Point {
  let sum: Point = null;
  for (let i = bitLength(k) - 1; i >= 0; i--) {
    sum = addPoints(curve, sum, sum);
    if (bitAt(k, i)) sum = addPoints(curve, sum, p);
  }
  return sum;
}

/** j ↦ jP, remembering each answer, so that all the prefixes of one key cost a single walk. */
export function multiplesOf(curve: Equation, p: Point): (j: bigint) => Point {
  const known = new Map<bigint, Point>([
    [0n, null],
    [1n, p],
  ]);
  function multiple(j: bigint): Point {
    let point = known.get(j);
    if (point === undefined) {
      // An odd j uses its even neighbour, unless the two halves that make it are known already.
      const half = j >> 1n;
      const parts = known.has(j - half) || j === 2n * half ? ([half, j - half] as const) : ([j - 1n, 1n] as const);
      point = addPoints(curve, multiple(parts[0]), multiple(parts[1]));
      known.set(j, point);
    }
    return point;
  }
  return multiple;
}

/** The point with this x, if any. As in SEC 1, `sign` is the low bit of y/x. */
export function pointWithX({ field, a, b }: Equation, x: bigint, sign: boolean): AffinePoint | null {
  if (x === 0n) return { x, y: field.squareRoot(b) };
  const ratio = field.solveQuadratic(x ^ a ^ field.divide(b, field.square(x)));
  if (ratio === null) return null;
  return { x, y: field.multiply(x, bitAt(ratio, 0) === sign ? ratio : ratio ^ 1n) };
}

/** Every point but infinity. Only for small fields. */
export function allPoints({ field, a, b }: Equation): AffinePoint[] {
  // A table of t² + t is far quicker than solving it for every x.
  const roots = new Map<bigint, bigint>();
  for (let t = 0n; field.contains(t); t += 2n) roots.set(field.square(t) ^ t, t);
  const points = [{ x: 0n, y: field.squareRoot(b) }];
  for (let x = 1n; field.contains(x); x++) {
    const ratio = roots.get(x ^ a ^ field.divide(b, field.square(x)));
    if (ratio === undefined) continue;
    const y = field.multiply(x, ratio);
    points.push({ x, y }, { x, y: y ^ x });
  }
  return points;
}
