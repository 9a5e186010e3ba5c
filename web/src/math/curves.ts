import { type AffinePoint, type Equation, multiplyPoint, pointWithX } from "./affine.ts";
import { bitLength, randomBits } from "./bits.ts";
import { formOf } from "./curve-form.ts";
import { type Field, type FieldData, fieldFrom } from "./fields.ts";
import { lawOf } from "./group-law.ts";
import { InputError } from "./input-error.ts";

export interface Subgroup {
  readonly generator: AffinePoint;
  readonly order: bigint;
  readonly cofactor: bigint;
}

/** What is left of a curve once it has crossed to another thread. */
export interface CurveData {
  readonly name: string;
  readonly field: FieldData;
  readonly form?: Equation["form"];
  readonly a: bigint;
  readonly b: bigint;
  readonly subgroup: Subgroup | null;
}

export interface Curve<F extends Field = Field> extends Equation<F> {
  /** A curve with a user's coefficients keeps the name of the one whose field it uses. */
  readonly name: string;
  readonly secName?: string;
  /** Unknown for a user's coefficients. */
  readonly subgroup: Subgroup | null;
}

/** Small enough for longhand working and for a plot of every point. */
export const isToyField = (field: Field): boolean => field.bits <= 16;

/** How many elements a small field has. */
export const sizeOf = (field: Field): number => (field.kind === "prime" ? Number(field.modulus) : 2 ** field.bits);

/** Equal exactly when the curves are. */
export function curveKey({ name, field, a, b, subgroup }: CurveData): string {
  const group = subgroup ? [subgroup.generator.x, subgroup.generator.y, subgroup.order, subgroup.cofactor] : [];
  return JSON.stringify([name, field.kind, ...[field.modulus, a, b, ...group].map((value) => value.toString(16))]);
}

/** Gives a curve that has crossed to another thread its arithmetic back. */
export const withArithmetic = (data: CurveData): Curve =>
  "multiply" in data.field ? (data as Curve) : { ...data, field: fieldFrom(data.field) };

export function checkNotSingular(equation: Equation): void {
  if (!lawOf(equation).isSingular) return;
  const { field, a, b } = equation;
  const working = isToyField(field)
    ? `4·${a}³ + 27·${b}² = ${4n * a ** 3n + 27n * b ** 2n} ≡ 0 mod ${field.modulus}`
    : "0 mod p";
  const discriminant = field.kind === "binary" ? "b = 0" : `4a³ + 27b² = ${working}`;
  throw new InputError(
    `The curve is singular, and its points form no group: its discriminant is ${discriminant}. Choose another b.`,
  );
}

export function withCoefficients<F extends Field>(named: Curve<F>, a: bigint, b: bigint): Curve<F> {
  if (a === named.a && b === named.b) return named;
  if (formOf(named).isRfc7748) throw new InputError(`The a and b of ${named.name} are built into its hardware.`);
  checkNotSingular({ field: named.field, a, b });
  return { name: named.name, field: named.field, a, b, subgroup: null };
}

/** From 1 to n − 1, or of the field's width where n is unknown. A key that is clamped may be any bytes. */
export function randomScalar({ field, form, subgroup }: Curve): bigint {
  if (form) return randomBits(field.bits + 1);
  const limit = subgroup?.order ?? 1n << BigInt(field.bits);
  for (;;) {
    const k = randomBits(bitLength(limit - 1n));
    if (k > 0n && k < limit) return k;
  }
}

/** A point that the hardware can start from, in the subgroup if that is known. */
export function randomPoint(curve: Curve): AffinePoint {
  for (;;) {
    const point = curve.subgroup
      ? multiplyPoint(curve, randomScalar(curve), curve.subgroup.generator)
      : pointWithX(curve, randomBits(curve.field.bits), randomBits(1) === 1n);
    if (point && (point.x !== 0n || curve.field.kind === "prime")) return point;
  }
}
