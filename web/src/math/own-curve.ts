// A curve that is given by its field and its coefficients, and not by a name.
import type { AffinePoint, Equation } from "./affine.ts";
import { type Curve, checkNotSingular, isToyField, type Subgroup, withCoefficients } from "./curves.ts";
import { sameField } from "./fields.ts";
import { namedCurves } from "./named-curves.ts";
import { groupOf } from "./small-group.ts";

/** G is the first point of the greatest order. Links leave G out, so this rule must never change. */
function largestSubgroup(equation: Equation): Subgroup | null {
  const { points, order, exponent, orderOf } = groupOf(equation);
  const generator: AffinePoint | undefined = points.find((point) => orderOf(point) === exponent);
  return generator ? { generator, order: exponent, cofactor: order / exponent } : null;
}

/** It holds the whole curve, and `parseCurve` reads it back. */
function nameOf({ field, a, b }: Equation): string {
  if (field.kind === "prime") return `E${field.modulus}(${a},${b})`;
  return `E2^${field.bits}(0x${a.toString(16)},0x${b.toString(16)}) mod 0x${field.modulus.toString(16)}`;
}

/** A named curve keeps its name and loses its G. A typed one becomes another typed one, since its name holds a and b. */
export const withOtherCoefficients = (curve: Curve, a: bigint, b: bigint): Curve =>
  namedCurves.includes(curve) || (a === curve.a && b === curve.b)
    ? withCoefficients(curve, a, b)
    : curveWith({ field: curve.field, a, b });

/** The named curve with this equation, if there is one. Otherwise only a small curve has a known subgroup. */
export function curveWith(equation: Equation): Curve {
  const { field, a, b } = equation;
  const named = namedCurves.find(
    (curve) => !curve.form && sameField(curve.field, field) && curve.a === a && curve.b === b,
  );
  if (named) return named;
  checkNotSingular(equation);
  return { name: nameOf(equation), field, a, b, subgroup: isToyField(field) ? largestSubgroup(equation) : null };
}
