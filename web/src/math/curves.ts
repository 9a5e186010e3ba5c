import { type AffinePoint, type Equation, multiplyPoint, pointWithX } from "./affine.ts";
import type { BinaryField } from "./binary-field.ts";
import { bitLength, randomBits } from "./bits.ts";
import { formOf } from "./curve-form.ts";
import table from "./curves.json" with { type: "json" };
import { type Field, type FieldData, fieldFrom, namedFields } from "./fields.ts";
import { lawOf } from "./group-law.ts";
import { InputError } from "./input-error.ts";
import type { PrimeField } from "./prime-field.ts";

export { type Field, type FieldData, sameField } from "./fields.ts";

export interface Subgroup {
  readonly generator: AffinePoint;
  readonly order: bigint;
  readonly cofactor: bigint;
}

/** What is left of a curve once it has crossed to another thread. `curveFrom` gives it back its arithmetic. */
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

const hex = (digits: string): bigint => BigInt(`0x${digits}`);

/** Toy curves, and those of FIPS 186, SEC 2, RFC 5639 and RFC 7748. What is marked as pure stays out of the workers. */
export const namedCurves: readonly Curve[] = /* @__PURE__ */ table.map((row) => ({
  name: row.name,
  secName: row.sec,
  field: namedFields.get(row.field) as Field,
  form: row.form as Equation["form"],
  a: hex(row.a),
  b: hex(row.b),
  subgroup: { generator: { x: hex(row.Gx), y: hex(row.Gy) }, order: hex(row.n), cofactor: hex(row.h) },
}));

export const binaryCurves = /* @__PURE__ */ namedCurves.filter(
  (curve): curve is Curve<BinaryField> => curve.field.kind === "binary",
);
export const primeCurves = /* @__PURE__ */ namedCurves.filter(
  (curve): curve is Curve<PrimeField> => curve.field.kind === "prime",
);

/** Small enough for longhand working and for a plot of every point. */
export const isToyField = (field: Field): boolean => field.bits <= 16;

/** How many elements a small field has. */
export const sizeOf = (field: Field): number => (field.kind === "prime" ? Number(field.modulus) : 2 ** field.bits);

/** Takes off what standards and libraries put round a name: NIST P-256, nistp256, NIST256p, ansip256r1, NID_secp384r1. */
const plainName = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_\p{Pd}]/gu, "")
    .replace(/^(nist|curve|nid|x962|oid)+/, "")
    .replace(/^ansi(x9)?/, "sec")
    .replace(/^(\d+)p$/, "p$1");

/** From each plain name, SEC 2's and the object identifier among them, to ours. */
const ownNames = /* @__PURE__ */ new Map(
  /* @__PURE__ */ table.flatMap(({ name, sec = name, aliases = [] }) =>
    [name, sec, ...aliases].map((each) => [plainName(each), name]),
  ),
);

/** Matches B-163, b163, NIST B-163 and sect163r2 alike. */
export function findCurve<F extends Field = Field>(
  name: string,
  among = namedCurves as readonly Curve<F>[],
): Curve<F> | undefined {
  const own = ownNames.get(plainName(name));
  return among.find((curve) => curve.name === own);
}

/** Equal exactly when the curves are. */
export function curveKey({ name, field, a, b, subgroup }: CurveData): string {
  const group = subgroup ? [subgroup.generator.x, subgroup.generator.y, subgroup.order, subgroup.cofactor] : [];
  return JSON.stringify([name, field.kind, ...[field.modulus, a, b, ...group].map((value) => value.toString(16))]);
}

/** Gives a curve that has crossed to another thread its arithmetic back. */
export const withArithmetic = (data: CurveData): Curve =>
  "multiply" in data.field ? (data as Curve) : { ...data, field: fieldFrom(data.field) };

/** The same, and a named curve comes back as the very object in `namedCurves`. */
export const curveFrom = (data: CurveData): Curve =>
  namedCurves.find((curve) => curve.name === data.name && curveKey(curve) === curveKey(data)) ?? withArithmetic(data);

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
