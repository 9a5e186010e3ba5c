// The group of a curve that is small enough to count: `isToyField` holds for its field.
import {
  type AffinePoint,
  addPoints,
  allPoints,
  type Equation,
  multiplyPoint,
  type Point,
  pointKey,
} from "./affine.ts";
import { factorsOf, productOf } from "./primes.ts";

export interface SmallGroup {
  /** Every point but infinity, by x and then y. */
  readonly points: readonly AffinePoint[];
  /** It counts infinity. */
  readonly order: bigint;
  /** The greatest order of a point. The group is Z_exponent × Z_(order / exponent), and cyclic if that is Z_1. */
  readonly exponent: bigint;
  orderOf(point: Point): bigint;
}

/** The order of a point, given the prime factors of some multiple of it. */
export const orderDividing = (curve: Equation, factors: readonly bigint[], point: Point): bigint =>
  factors.reduce((n, prime) => (multiplyPoint(curve, n / prime, point) === null ? n / prime : n), productOf(factors));

/** The greatest order in the subgroup of this size, a power of one prime. Points are gathered until they span it. */
function exponentOfPart(
  curve: Equation,
  size: bigint,
  { points, order, orderOf }: Omit<SmallGroup, "exponent">,
): bigint {
  const spanned = new Map<string, Point>([[pointKey(null), null]]);
  let exponent = 1n;
  for (const point of points) {
    if (BigInt(spanned.size) === size) break;
    const member = multiplyPoint(curve, order / size, point);
    const own = orderOf(member);
    if (own > exponent) exponent = own;
    if (exponent === size) break;
    const before = [...spanned.values()];
    for (let shift = member; !spanned.has(pointKey(shift)); shift = addPoints(curve, shift, member))
      for (const sum of before.map((old) => addPoints(curve, old, shift))) spanned.set(pointKey(sum), sum);
  }
  return exponent;
}

function countGroup(curve: Equation): SmallGroup {
  const points = allPoints(curve);
  const order = BigInt(points.length + 1);
  const factors = factorsOf(order);
  const orderOf = (point: Point): bigint => orderDividing(curve, factors, point);
  const sizes = [...new Set(factors)].map((prime) => prime ** BigInt(factors.filter((each) => each === prime).length));
  const exponent = sizes.reduce((all, size) => all * exponentOfPart(curve, size, { points, order, orderOf }), 1n);
  return { points, order, exponent, orderOf };
}

const KEPT = 8;
const recent = new Map<string, SmallGroup>();

/** The last few are remembered, since a form reads its curve again at every keystroke. */
export function groupOf(curve: Equation): SmallGroup {
  const key = [curve.field.kind, curve.form, curve.field.modulus, curve.a, curve.b].join();
  const group = recent.get(key) ?? countGroup(curve);
  recent.set(key, group);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value as string);
  return group;
}
