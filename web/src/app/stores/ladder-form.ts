// The Ladder's inputs as the user typed them, and what they mean.
import { type Design, largestKey } from "../../cores/design.ts";
import { curvesOf } from "../../cores/design-curves.ts";
import { designById, designsOn } from "../../cores/designs.ts";
import { type FieldStatus, readField } from "../../formats/field-status.ts";
import { bytesText, elementText, hex, typedPointText } from "../../formats/notation.ts";
import { isKeyFile } from "../../formats/points.ts";
import { parseCurveFor } from "../../formats/typed-setup.ts";
import { parseElement, parseScalar } from "../../formats/values.ts";
import { samePoint } from "../../math/affine.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { attempt } from "../../math/input-error.ts";
import { curveFrom } from "../../math/named-curves.ts";
import { withOtherCoefficients } from "../../math/own-curve.ts";
import { jobOf, type Setup } from "../../sim/setup.ts";
import { readPointField } from "./point-field.ts";

export type TypedField = "a" | "b" | "k" | "point";

export interface Form extends Readonly<Record<TypedField, string>> {
  readonly design: string;
  readonly curve: string;
  /** Those of other designs stay, for the way back. */
  readonly options: Partial<Setup["options"]>;
  /** By the top module of the RTL that they change, so that they reach no other design. */
  readonly changes: Readonly<Record<string, Pick<Setup, "plan" | "edits">>>;
}

export interface FormReading {
  readonly statuses: Readonly<Partial<Record<TypedField, FieldStatus>>>;
  /** Why the design cannot run inputs that are good in themselves. */
  readonly refusal?: string;
  readonly named: Curve;
  /** Null while a or b is wrong. */
  readonly curve: Curve | null;
  readonly k: bigint | null;
  /** Null while any field is wrong. */
  readonly setup: Setup | null;
}

export const scalarText = (k: bigint, { field }: Curve): string => (isToyField(field) ? `${k}` : hex(k));

export const keyText = (k: bigint, curve: Curve): string => bytesText(k, curve) ?? scalarText(k, curve);

const curveTexts = ({ name, field, a, b }: Curve): Pick<Form, "curve" | "a" | "b"> => ({
  curve: name,
  a: elementText(a, field),
  b: elementText(b, field),
});

export function formOf({ design, k, point, options, plan, edits, ...setup }: Setup): Form {
  const curve = curveFrom(setup.curve);
  const isGenerator = curve.subgroup && samePoint(point, curve.subgroup.generator);
  return {
    design,
    ...curveTexts(curve),
    k: keyText(k, curve),
    point: isGenerator ? "G" : typedPointText(point, curve),
    options,
    changes: { [designById(design).rtlTop]: { ...(plan && { plan }), ...(edits?.length && { edits }) } },
  };
}

export function readForm(form: Form): FormReading {
  const design = designById(form.design);
  const named = parseCurveFor(design, form.curve).value;
  const a = readField(() => parseElement(form.a, "a", named));
  const b = readField(() => {
    const parsed = parseElement(form.b, "b", named);
    return { ...parsed, value: withOtherCoefficients(named, a.value ?? named.a, parsed.value) };
  });
  const curve = a.value === null ? null : b.value;
  const k = readField(() => parseScalar(form.k, curve ?? named));
  const point = curve && readPointField(form.point, curve);
  const statuses = { a: a.status, b: b.status, k: k.status, point: point?.status };
  const reading = { statuses, named, curve, k: k.value };
  if (!curve || !point?.value || k.value === null) return { ...reading, setup: null };

  const given = design.options.flatMap(({ id }) => (form.options[id] ? [[id, form.options[id]]] : []));
  const setup = {
    design: design.id,
    curve,
    k: k.value,
    point: point.value,
    options: Object.fromEntries(given),
    flips: [],
    ...form.changes[design.rtlTop],
  };
  const { refusal } = attempt(() => jobOf(setup));
  return { ...reading, refusal, setup: refusal ? null : setup };
}

/** Moves to a curve and its generator. A k that does not fit there keeps its low bits. */
export function withCurve(form: Form, name: string, design = form.design): Form {
  const curve = parseCurveFor(designById(design), name).value;
  const { k, statuses } = readForm(form);
  // A point that was pasted before its curve was chosen stays. So does a key, which names its own curve.
  const isEarly = statuses.point?.isError && name !== form.curve;
  const stays = isEarly && (isKeyFile(form.point) || readPointField(form.point, curve).value);
  const moved = { ...form, design, ...curveTexts(curve), point: stays ? form.point : "G" };
  const read = readForm(moved).k;
  // Only n − 1 and the like may mean another number there. Bytes must not turn into a number with its digits reversed.
  const isKept = read !== null && (read === k || form.k.includes("n"));
  if (k === null || (isKept && k <= largestKey(designById(design), curve))) return moved;
  return { ...moved, k: keyText(BigInt.asUintN(curve.field.bits, k) || 1n, curve) };
}

/** The design itself if it offers the curve, and otherwise the first that does. */
export function designFor(design: string, curve: Curve): Design {
  const able = designsOn(curve);
  return able.find(({ id }) => id === design) ?? (able[0] as Design);
}

export const withAnyCurve = (form: Form, curve: Curve): Form =>
  withCurve(form, curve.name, designFor(form.design, curve).id);

/** Stays on the curve if the design offers it, and otherwise moves to the one that is nearest in size. */
export function withDesign(form: Form, design: string): Form {
  const offered = curvesOf(designById(design));
  const { named } = readForm(form);
  if (designsOn(named).some(({ id }) => id === design)) return { ...form, design };
  const { bits } = named.field;
  const distance = ({ field }: Curve): number => Math.abs(Math.log(field.bits / bits));
  const nearest = offered.reduce((best, curve) => (distance(curve) < distance(best) ? curve : best));
  return withCurve(form, nearest.name, design);
}

export const withOption = (form: Form, id: string, value: boolean | string | undefined): Form => ({
  ...form,
  options: { ...form.options, [id]: value },
});
