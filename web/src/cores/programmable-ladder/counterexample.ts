// Looks for a key on which a program leaves the ladder, by running it as the core would.
import type { AffinePoint } from "../../math/affine.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt, bitLength } from "../../math/bits.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { type Algebra, afterProgram, type Coordinate, type Program, type Values } from "./program.ts";

export type Pair = readonly [X: bigint, Z: bigint];
export type Role = "A" | "D";
export type StepValues = Readonly<Record<Coordinate | "x" | "b", bigint>>;

export interface Counterexample {
  readonly k: bigint;
  readonly constantTime: boolean;
  /** The pair that goes wrong first. */
  readonly role: Role;
  /** It has become (0 : 0), which is no point at all. */
  readonly vanishes: boolean;
}

/** The ladder's two pairs once it has read the key bits `j`. */
interface Rung {
  readonly j: bigint;
  readonly pairs: readonly [Pair, Pair];
}

/** On a large field, every value of this many last key bits is tried. */
const FREE_BITS = 3;

export const elementsOf = (field: BinaryField): Algebra<bigint> => ({
  add: (a, b) => a ^ b,
  multiply: (a, b) => field.multiply(a, b),
  square: (a) => field.square(a),
});

export function wantedPairs(field: BinaryField, { XA, ZA, XD, ZD, x, b }: StepValues): Record<Role, Pair> {
  const { multiply, square } = elementsOf(field);
  const [u, v] = [multiply(XA, ZD), multiply(XD, ZA)];
  const Z = square(u ^ v);
  return {
    A: [multiply(x, Z) ^ multiply(u, v), Z],
    D: [square(square(XD)) ^ multiply(b, square(square(ZD))), square(multiply(XD, ZD))],
  };
}

export function computedPairs(field: BinaryField, program: Program, before: Values<bigint>): Record<Role, Pair> {
  const { XA, ZA, XD, ZD } = afterProgram(before, program, elementsOf(field)) as StepValues;
  return { A: [XA, ZA], D: [XD, ZD] };
}

const isZero = ([X, Z]: Pair): boolean => X === 0n && Z === 0n;

export const isSamePoint = (field: BinaryField, a: Pair, b: Pair): boolean =>
  !isZero(a) && field.multiply(a[0], b[1]) === field.multiply(a[1], b[0]);

/** Tries the keys that begin with `head` and end with any `free` bits. The smallest failure comes first. */
function search(
  program: Program,
  curve: Curve<BinaryField>,
  x: bigint,
  constantTime: boolean,
  head: bigint,
  free: number,
): Counterexample | null {
  const { field, b } = curve;
  const x2 = field.square(x);
  // biome-ignore format: two pairs each
  let rungs: Rung[] = [constantTime ? { j: 0n, pairs: [[1n, 0n], [x, 1n]] } : { j: 1n, pairs: [[x, 1n], [field.square(x2) ^ b, x2]] }];
  const steps = constantTime ? field.bits : bitLength(head) - 1 + free;

  for (let position = steps - 1; position >= 0; position--) {
    const bits = position < free ? [false, true] : [bitAt(head, position - free)];
    const next: Rung[] = [];
    for (const { j, pairs } of rungs) {
      for (const bit of bits) {
        const [[XA, ZA], [XD, ZD]] = bit ? pairs : [pairs[1], pairs[0]];
        const before = { XA, ZA, XD, ZD, x, b };
        const [computed, wanted] = [computedPairs(field, program, before), wantedPairs(field, before)];
        const read = 2n * j + BigInt(bit);
        const role = (["A", "D"] as const).find((one) => !isSamePoint(field, computed[one], wanted[one]));
        if (role) {
          const k = constantTime ? read << BigInt(position) : read;
          return { k, constantTime, role, vanishes: isZero(computed[role]) };
        }
        next.push({ j: read, pairs: bit ? [computed.A, computed.D] : [computed.D, computed.A] });
      }
    }
    rungs = next;
  }
  return null;
}

/**
 * On a toy field this tries every key, with and without constant time. On a large one it tries small keys, the start
 * from infinity, and the walk to nP, which ends at infinity and meets a full-length key's worth of ordinary points.
 */
export function findCounterexample(
  program: Program,
  curve: Curve<BinaryField>,
  { x }: AffinePoint,
): Counterexample | null {
  const { bits } = curve.field;
  const among = (constantTime: boolean, head: bigint, free: number): Counterexample | null =>
    search(program, curve, x, constantTime, head, free);
  if (isToyField(curve.field)) return among(false, 1n, bits - 1) ?? among(true, 0n, bits);
  // Where n is unknown, alternating bits.
  const long = curve.subgroup?.order ?? (1n << BigInt(bits + 1)) / 3n;
  return among(false, 1n, FREE_BITS) ?? among(true, 0n, FREE_BITS) ?? among(false, long >> 1n, 1);
}
