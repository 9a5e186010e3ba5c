// The inputs as the user typed them, and what they mean.
import { curveOf, curvesOf, designById } from "../../cores/designs.ts";
import { type FieldStatus, readField } from "../../formats/field-status.ts";
import { hex, pointText } from "../../formats/notation.ts";
import { parsePoint } from "../../formats/points.ts";
import { type Parsed, parseElement, parseScalar } from "../../formats/values.ts";
import { samePoint } from "../../math/affine.ts";
import { type Curve, isToyField, withCoefficients } from "../../math/curves.ts";
import { jobOf, type Setup } from "../../sim/setup.ts";

export interface Form {
  readonly design: string;
  readonly curve: string;
  readonly a: string;
  readonly b: string;
  readonly k: string;
  readonly point: string;
  readonly constantTime: boolean;
  /** A legal one, for a design that takes a program. */
  readonly schedule?: string;
}

export type TypedField = "a" | "b" | "k" | "point";

export interface FormReading {
  /** For each field, how it was read or why it was not. */
  readonly remarks: Readonly<Partial<Record<TypedField | "design", FieldStatus>>>;
  readonly named: Curve;
  /** Null while a or b is wrong. */
  readonly curve: Curve | null;
  readonly k: bigint | null;
  /** Null while any field is wrong. */
  readonly setup: Setup | null;
}

export const scalarText = (k: bigint, { field }: Curve): string => (isToyField(field) ? `${k}` : hex(k));

const elementText = (value: bigint, curve: Curve): string =>
  curve.field.kind === "prime" ? scalarText(value, curve) : hex(value);

export function formOf(setup: Setup): Form {
  const { curve } = jobOf(setup);
  return {
    design: setup.design,
    curve: setup.curve,
    a: elementText(setup.a, curve),
    b: elementText(setup.b, curve),
    k: scalarText(setup.k, curve),
    point: curve.subgroup && samePoint(setup.point, curve.subgroup.generator) ? "G" : pointText(setup.point),
    constantTime: setup.constantTime,
    schedule: setup.schedule,
  };
}

export function readForm(form: Form): FormReading {
  const remarks: Partial<Record<TypedField | "design", FieldStatus>> = {};
  const read = <Value>(field: TypedField, parse: (text: string) => Parsed<Value>): Value | null =>
    readField(remarks, field, () => parse(form[field]));

  const design = designById(form.design);
  const named = curveOf(design, form.curve);
  const a = read("a", (text) => parseElement(text, "a", named));
  const withB = read("b", (text) => {
    const { value, echo } = parseElement(text, "b", named);
    return { value: withCoefficients(named, a ?? named.a, value), echo };
  });
  const curve = a === null ? null : withB;
  const k = read("k", (text) => parseScalar(text, curve ?? named));
  const point = curve && read("point", (text) => parsePoint(text, curve));
  const setup =
    curve && point && k !== null
      ? {
          design: form.design,
          curve: named.name,
          a: curve.a,
          b: curve.b,
          k,
          point,
          constantTime: form.constantTime,
          flips: [],
          ...(design.program && form.schedule !== undefined && { schedule: form.schedule }),
        }
      : null;
  const accepted = setup && readField(remarks, "design", () => ({ value: jobOf(setup), echo: "" }));
  return { remarks, named, curve, k, setup: accepted && setup };
}

/** Moves to a named curve and its generator. A k that does not fit there keeps its low bits. */
export function withCurve(form: Form, name: string, design = form.design): Form {
  const curve = curveOf(designById(design), name);
  const moved = {
    ...form,
    design,
    curve: name,
    a: elementText(curve.a, curve),
    b: elementText(curve.b, curve),
    point: "G",
  };
  const { k } = readForm(form);
  if (k === null || readForm(moved).k !== null) return moved;
  return { ...moved, k: scalarText(BigInt.asUintN(curve.field.bits, k) || 1n, curve) };
}

/** Stays on the curve if the design offers it, and otherwise moves to the one that is nearest in size. */
export function withDesign(form: Form, design: string): Form {
  const offered = curvesOf(designById(design));
  if (offered.some(({ name }) => name === form.curve)) return { ...form, design };
  const { bits } = readForm(form).named.field;
  const distance = ({ field }: Curve): number => Math.abs(Math.log(field.bits / bits));
  return withCurve(
    form,
    offered.reduce((best, curve) => (distance(curve) < distance(best) ? curve : best)).name,
    design,
  );
}
