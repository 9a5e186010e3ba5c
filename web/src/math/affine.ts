// Textbook affine arithmetic: the yardstick for every design.
import type { BinaryField } from "./binary-field.ts";
import { bitAt, bitLength } from "./bits.ts";
import { lawOf } from "./group-law.ts";
import type { PrimeField } from "./prime-field.ts";

export interface Equation<F extends BinaryField | PrimeField = BinaryField | PrimeField> {
  readonly field: F;
  /** Without one it has Weierstrass's form. */
  readonly form?: "montgomery";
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

/** Equal exactly when the points are. */
export const pointKey = (point: Point): string => `${point?.x},${point?.y}`;

export function isOnCurve(curve: Equation, point: AffinePoint): boolean {
  if (!curve.field.contains(point.x) || !curve.field.contains(point.y)) return false;
  const [left, right] = lawOf(curve).sides(point);
  return left === right;
}

export function addPoints(curve: Equation, p: Point, q: Point): Point {
  if (p === null) return q;
  if (q === null) return p;
  const law = lawOf(curve);
  return samePoint(p, law.negated(q)) ? null : law.sum(p, q);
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

/** The point with this x, if any. As in SEC 1, `sign` is the low bit of y, or of y/x in a binary field. */
export function pointWithX(curve: Equation, x: bigint, sign: boolean): AffinePoint | null {
  const y = curve.field.contains(x) ? lawOf(curve).yOf(x, sign) : null;
  return y === null ? null : { x, y };
}

/** Every point but infinity, by x and then y. Only for small fields. */
export function allPoints(curve: Equation): AffinePoint[] {
  const ordinates = lawOf(curve).ordinates();
  const points: AffinePoint[] = [];
  for (let x = 0n; curve.field.contains(x); x++) points.push(...ordinates(x).map((y) => ({ x, y })));
  return points;
}
