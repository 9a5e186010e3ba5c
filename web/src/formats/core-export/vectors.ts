// What an exported testbench asks of its core. Every answer comes from affine arithmetic.
import type { Job } from "../../cores/core.ts";
import { type AffinePoint, multiplyPoint, type Point } from "../../math/affine.ts";
import { isToyField } from "../../math/curves.ts";
import { seededBits } from "../../math/seeded-bits.ts";
import { seededPoint } from "../../math/seeded-points.ts";

export interface Vector {
  readonly title: string;
  readonly k: bigint;
  readonly point: AffinePoint;
  readonly expected: Point;
}

/** A wide prime core takes millions of cycles for each. */
const SEEDED = { toy: 24, standard: 3 };

/** They depend on the curve and the key's width alone, so the user's own k and P stay out of the archive. */
export function vectorsFor({ curve, keyBits }: Pick<Job, "curve" | "keyBits">): Vector[] {
  const { subgroup, field } = curve;
  const base = subgroup?.generator ?? seededPoint(curve, 0);
  const n = subgroup?.order;
  const top = 1n << BigInt(keyBits - 1);
  const edges: [string, bigint][] = [
    ["k = 1", 1n],
    ["k = 0", 0n],
    ["k = 2", 2n],
    ["k = 3", 3n],
    ["only the top bit of k", top],
    ["every bit of k", 2n * top - 1n],
  ];
  if (n) edges.push(["k = n - 1", n - 1n], ["k = n", n], ["k = n + 1", n + 1n]);
  const draw = seededBits(-2);
  const seeded = Array.from({ length: isToyField(field) ? SEEDED.toy : SEEDED.standard }, (_, i) => ({
    title: "a seeded k and P",
    k: draw(keyBits),
    point: seededPoint(curve, i + 1),
  }));
  return [...edges.filter(([, k]) => k < 2n * top).map(([title, k]) => ({ title, k, point: base })), ...seeded].map(
    (vector) => ({ ...vector, expected: multiplyPoint(curve, vector.k, vector.point) }),
  );
}
