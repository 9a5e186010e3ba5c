// What follows from the form of a curve's equation, besides its group law: how it is written, and what hardware takes and gives.
import { type AffinePoint, type Equation, type Point, pointWithX } from "./affine.ts";
import type { Curve } from "./curves.ts";

type Axis = readonly [keyof AffinePoint, string];

export interface CurveForm {
  /** The left and the right side, with the letters a and b. */
  readonly sides: readonly [string, string];
  /** What the equation calls x and y. */
  readonly letters: readonly [string, string];
  /** The coordinates that hardware takes and gives, each with its letter. */
  readonly axes: readonly [Axis, ...Axis[]];
  /** Its standard writes keys and points as bytes, lowest first, and fixes its a and b. */
  readonly isRfc7748?: boolean;
  /** The multiple of P that the key k stands for. */
  multiple(curve: Equation, k: bigint): bigint;
  /** The point that an input stands for, and the curve that it lies on. */
  start(curve: Curve, input: AffinePoint): { curve: Curve; point: AffinePoint };
  /** What hardware gives of a point. A coordinate that is not among the axes is 0. */
  output(point: Point): Point;
}

const weierstrass = (...sides: [string, string]): CurveForm => ({
  sides,
  letters: ["x", "y"],
  axes: [
    ["x", "x"],
    ["y", "y"],
  ],
  multiple: (_, k) => k,
  start: (curve, point) => ({ curve, point }),
  output: (point) => point,
});

const forms = {
  binary: weierstrass("y² + xy", "x³ + ax² + b"),
  prime: weierstrass("y²", "x³ + ax + b"),

  // As X25519 uses it, with a cofactor of 8 and p = 5 mod 8.
  montgomery: {
    sides: ["bv²", "u³ + au² + u"],
    letters: ["u", "v"],
    axes: [["x", "u"]],
    isRfc7748: true,
    multiple: ({ field }, k) => (BigInt.asUintN(field.bits, k) | (1n << BigInt(field.bits - 1))) & ~7n,
    start(curve, { x }) {
      const u = BigInt.asUintN(curve.field.bits, x) % curve.field.modulus;
      // 2 is no square, so a u that has no v on the curve has one on its twist. A point with v = 0 has no odd v.
      for (const on of [curve, { ...curve, b: 2n, subgroup: null }]) {
        const point = pointWithX(on, u, true) ?? pointWithX(on, u, false);
        if (point) return { curve: on, point };
      }
      throw new RangeError("u is on neither the curve nor its twist.");
    },
    output: (point) => ({ x: point?.x ?? 0n, y: 0n }),
  },
} satisfies Record<string, CurveForm>;

export const formOf = ({
  form,
  field,
}: {
  form?: Equation["form"];
  field: Pick<Equation["field"], "kind">;
}): CurveForm => forms[form ?? field.kind];
