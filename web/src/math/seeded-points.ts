// Points that look random but follow from a seed. The binary cores cannot start from x = 0, so none has it.
import { type AffinePoint, addPoints, multiplyPoint, type Point, pointWithX } from "./affine.ts";
import { type Curve, isToyField } from "./curves.ts";
import { seededBits } from "./seeded-bits.ts";

const canStart = (curve: Curve, point: Point): point is AffinePoint =>
  point !== null && (point.x !== 0n || curve.field.kind === "prime");

function drawPoint(curve: Curve, draw: (bits: number) => bigint, generator?: AffinePoint): AffinePoint {
  const { bits } = curve.field;
  for (;;) {
    const point = generator
      ? multiplyPoint(curve, draw(bits + 8), generator)
      : pointWithX(curve, draw(bits), draw(1) === 1n);
    if (canStart(curve, point)) return point;
  }
}

/** Anywhere on the curve, and so not always in G's subgroup. */
export const seededPoint = (curve: Curve, seed: number): AffinePoint => drawPoint(curve, seededBits(seed));

/**
 * Gives a function that draws the next point, from G's subgroup if there is one. On a large curve each is the one before
 * plus a fixed random point: any two are independent, and a multiplication for each would take longer than its simulation.
 */
export function seededPoints(curve: Curve, seed: number): () => AffinePoint {
  const draw = seededBits(seed);
  const generator = curve.subgroup?.generator ?? null;
  const next = (): AffinePoint => drawPoint(curve, draw, canStart(curve, generator) ? generator : undefined);
  if (isToyField(curve.field)) return next;
  const stride = next();
  let point = next();
  return () => {
    const sum = addPoints(curve, point, stride);
    point = canStart(curve, sum) ? sum : next();
    return point;
  };
}
