// What an exported testbench asks of its core. Every answer comes from affine arithmetic.
import type { Job } from "../../cores/core.ts";
import { type AffinePoint, multiplyPoint, type Point } from "../../math/affine.ts";
import { formOf } from "../../math/curve-form.ts";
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

const oddUs = (p: bigint, topBit: bigint): Record<string, bigint> => ({
  "u = 0, of order 2": 0n,
  "u = 1, of order 4": 1n,
  "u = 2": 2n,
  "u = p + 9": p + 9n,
  "u = 9, with the top bit set": topBit + 9n,
});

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
  const form = formOf(curve);
  const onBase = edges.filter(([, k]) => k < 2n * top).map(([title, k]) => ({ title, k, point: base }));
  const oddInputs = Object.entries(form.isRfc7748 ? oddUs(field.modulus, top) : {}).map(([title, x]) => ({
    title,
    k: draw(keyBits),
    point: { x, y: 0n },
  }));
  return [...onBase, ...seeded, ...oddInputs].map((vector) => {
    const start = form.start(curve, vector.point);
    return {
      ...vector,
      expected: form.output(multiplyPoint(start.curve, form.multiple(curve, vector.k), start.point)),
    };
  });
}
