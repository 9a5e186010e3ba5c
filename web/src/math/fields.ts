// The fields of the named curves, apart from the curves: a worker is sent its curve, and needs only these.
import { BinaryField } from "./binary-field.ts";
import { exponentsOf } from "./bits.ts";
import table from "./fields.json" with { type: "json" };
import { PrimeField } from "./prime-field.ts";

export type Field = BinaryField | PrimeField;

/** A field is its modulus: the prime, or the polynomial. Two fields of one width need not be the same. */
export interface FieldData {
  readonly kind: Field["kind"];
  readonly modulus: bigint;
}

/** Each has the name of the first curve over it. */
export const namedFields: ReadonlyMap<string, Field> = new Map(
  Object.entries(table).map(([name, modulus]) => [
    name,
    typeof modulus === "string" ? new PrimeField(BigInt(`0x${modulus}`)) : new BinaryField(modulus),
  ]),
);

export const sameField = (a: FieldData, b: FieldData): boolean => a.kind === b.kind && a.modulus === b.modulus;

/** Gives a field that has crossed to another thread its arithmetic back. */
export const fieldFrom = (data: FieldData): Field =>
  [...namedFields.values()].find((field) => sameField(field, data)) ??
  (data.kind === "binary" ? new BinaryField(exponentsOf(data.modulus)) : new PrimeField(data.modulus));
