// The table of curves. It is large, so nothing that the engine's worker loads at first may import it.
import type { Equation } from "./affine.ts";
import type { BinaryField } from "./binary-field.ts";
import table from "./curves.json" with { type: "json" };
import { type Curve, type CurveData, curveKey, withArithmetic } from "./curves.ts";
import { type Field, namedFields } from "./fields.ts";
import type { PrimeField } from "./prime-field.ts";

const hex = (digits: string): bigint => BigInt(`0x${digits}`);

/** Toy curves, and those of FIPS 186, SEC 2, RFC 5639 and RFC 7748. */
export const namedCurves: readonly Curve[] = table.map((row) => ({
  name: row.name,
  secName: row.sec,
  field: namedFields.get(row.field) as Field,
  form: row.form as Equation["form"],
  a: hex(row.a),
  b: hex(row.b),
  subgroup: { generator: { x: hex(row.Gx), y: hex(row.Gy) }, order: hex(row.n), cofactor: hex(row.h) },
}));

export const binaryCurves = namedCurves.filter((curve): curve is Curve<BinaryField> => curve.field.kind === "binary");
export const primeCurves = namedCurves.filter((curve): curve is Curve<PrimeField> => curve.field.kind === "prime");

/** Takes off what standards and libraries put round a name: NIST P-256, nistp256, NIST256p, ansip256r1, NID_secp384r1. */
const plainName = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_\p{Pd}]/gu, "")
    .replace(/^(nist|curve|nid|x962|oid)+/, "")
    .replace(/^ansi(x9)?/, "sec")
    .replace(/^(\d+)p$/, "p$1");

/** From each plain name, SEC 2's and the object identifier among them, to ours. */
const ownNames = new Map(
  table.flatMap(({ name, sec = name, aliases = [] }) => [name, sec, ...aliases].map((each) => [plainName(each), name])),
);

/** Matches B-163, b163, NIST B-163 and sect163r2 alike. */
export function findCurve<F extends Field = Field>(
  name: string,
  among = namedCurves as readonly Curve<F>[],
): Curve<F> | undefined {
  const own = ownNames.get(plainName(name));
  return among.find((curve) => curve.name === own);
}

/** As `withArithmetic`, but a named curve comes back as the very object in `namedCurves`. */
export const curveFrom = (data: CurveData): Curve =>
  namedCurves.find((curve) => curve.name === data.name && curveKey(curve) === curveKey(data)) ?? withArithmetic(data);
