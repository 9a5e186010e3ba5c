// What is known of a design before its code is loaded.

import { bitLength } from "../math/bits.ts";
import type { Curve, CurveData } from "../math/curves.ts";
import { type Field, type FieldData, namedFields, sameField } from "../math/fields.ts";
import { InputError } from "../math/input-error.ts";
import type { Hardware, Job } from "./core.ts";
import type { DesignOption, Options } from "./options.ts";
import type { Presentation } from "./presentation.ts";

const LEAST_ANY_BITS = 3;

/** RTL that is built into WebAssembly modules. */
export interface RtlDesign {
  readonly id: string;
  readonly title: string;
  /** The top module, and its folder under rtl/core. */
  readonly rtlTop: string;
  /** A module is built for each width among these, as the parameter M. Fields can share one only if p is an input. */
  readonly fields: readonly Field[];
  /** It also has a module for each width up to `bits`, whose modulus is an input and whose key is one bit wider. */
  readonly anyField?: {
    readonly kind: Field["kind"];
    readonly bits: number;
    readonly text: string;
    /** These have such a module too, with a key of the usual width. */
    readonly wide?: readonly Field[];
  };
  /** In place of `fields`, for RTL that takes any modulus that fits. */
  readonly widths?: readonly number[];
  /** Of the curves that it runs, if they are not in Weierstrass's. */
  readonly form?: Curve["form"];
  /** The top module's other parameters. */
  readonly parameters?: Readonly<Record<string, number>>;
}

// Taken from a method, so that a list can hold the factories of both kinds of field.
type Factory<F extends Field, Made> = { create(job: Job<F>): Made }["create"];

/** An accelerator that computes kP. Its methods are only ever given curves over its own kind of field. */
export interface Design<F extends Field = Field> extends RtlDesign {
  /** One line for the picker: what sets it apart, and whose it is. */
  readonly about: string;
  readonly field: F["kind"];
  /** Narrows the named curves over its fields. */
  offers?(curve: Curve<F>): boolean;
  /** Why it cannot run this job, or null if it can. */
  refusal?(job: Job<F>): string | null;
  readonly options: readonly DesignOption[];
  /** What its area and clock do not tell. It follows the title. */
  readonly areaRemark?: string;
  /** Switches that it takes, but that are on whatever is chosen. */
  readonly alwaysOn?: readonly DesignOption[];
  /** The options that it has beside other designs, if not its defaults. */
  readonly comparedWith?: Options;
  loadHardware(): Promise<Factory<F, Hardware>>;
  /** Apart from the hardware, so that a simulation loads no drawing and no sentence. */
  loadView(): Promise<Factory<F, Presentation>>;
}

export const fieldsOf = (...names: string[]): Field[] => names.map((name) => namedFields.get(name) as Field);

/** Whether it has a module for this very field. */
export const isFixed = ({ fields }: RtlDesign, field: FieldData): boolean =>
  fields.some((built) => sameField(built, field));

const bitsOf = ({ kind, modulus }: FieldData): number => bitLength(modulus) - Number(kind === "binary");

const takesAsSmall = ({ anyField }: RtlDesign, field: FieldData): boolean =>
  anyField?.kind === field.kind && bitsOf(field) >= LEAST_ANY_BITS && bitsOf(field) <= anyField.bits;

const isNamed = (design: RtlDesign, field: FieldData): boolean =>
  [...design.fields, ...(design.anyField?.wide ?? [])].some((built) => sameField(built, field));

export const hasField = (design: RtlDesign, field: FieldData): boolean =>
  isNamed(design, field) || takesAsSmall(design, field);

/** Refuses any other field, since a module of the same width would quietly reduce by its own modulus. */
export function checkField(design: RtlDesign, field: FieldData): void {
  if (hasField(design, field)) return;
  const names = [...namedFields].filter(([, each]) => isNamed(design, each)).map(([name]) => name);
  const modulus =
    field.kind === "prime" && bitsOf(field) <= 32 ? `${field.modulus}` : `0x${field.modulus.toString(16)}`;
  const others = design.anyField ? `, and for ${design.anyField.text}` : "";
  throw new InputError(
    `${design.id} has no module for the ${field.kind} field with the modulus ${modulus}. It is built only for the fields of: ${names.join(", ")}${others}.`,
  );
}

export function checkCurve(design: RtlDesign, curve: CurveData): void {
  if (design.form !== curve.form)
    throw new InputError(
      `${design.id} runs ${design.form ? "only" : "no"} curves in Montgomery’s form, such as Curve25519.`,
    );
  checkField(design, curve.field);
}

/** One module of a design. */
export interface Build {
  readonly bits: number;
  /** The parameter AnyField is set. */
  readonly isAnyField: boolean;
}

export function buildsOf({ fields, anyField, widths }: RtlDesign): Build[] {
  const of = (all: readonly number[], isAnyField: boolean): Build[] =>
    [...new Set(all)].map((bits) => ({ bits, isAnyField }));
  const small = Array.from({ length: (anyField?.bits ?? 0) + 1 }, (_, bits) => bits).slice(LEAST_ANY_BITS);
  return [...of(widths ?? fields.map(bitsOf), false), ...of([...small, ...(anyField?.wide ?? []).map(bitsOf)], true)];
}

/** A module for the very field serves wherever k fits it. */
export function buildFor(design: RtlDesign, field: FieldData, k = 0n): Build {
  const bits = bitsOf(field);
  return { bits, isAnyField: !isFixed(design, field) || (takesAsSmall(design, field) && bitLength(k) > bits) };
}

/** The width of the key's register. RFC 7748 fills the last byte of a key, which takes one more bit. */
export const keyBitsFor = (design: RtlDesign, field: FieldData, k = 0n): number =>
  bitsOf(field) +
  Number(design.form !== undefined || (takesAsSmall(design, field) && buildFor(design, field, k).isAnyField));

/** What fills the key's register, or one more than the number of points where only a wider module takes that. */
export function largestKey(design: RtlDesign, { field, subgroup }: CurveData): bigint {
  const full = (1n << BigInt(keyBitsFor(design, field))) - 1n;
  if (!takesAsSmall(design, field)) return full;
  const size = 2 ** bitsOf(field);
  // Without a subgroup, Hasse's bound stands for the count.
  const points = subgroup ? subgroup.order * subgroup.cofactor : BigInt(Math.floor(size + 1 + 2 * Math.sqrt(size)));
  return points < full ? full : points + 1n;
}

export const moduleNamed = (design: RtlDesign, { bits, isAnyField }: Build): string =>
  `${design.id.replaceAll("-", "_")}-${isAnyField ? "any" : ""}${bits}`;

/** The id of a module's rows of synthesis and routing. */
export const measuredAs = ({ id }: RtlDesign, { isAnyField }: Build): string => (isAnyField ? `${id}-any` : id);

export function moduleName(design: RtlDesign, field: FieldData, k = 0n): string {
  checkField(design, field);
  return moduleNamed(design, buildFor(design, field, k));
}
