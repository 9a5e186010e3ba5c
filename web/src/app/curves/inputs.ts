// The Curves page's fields, read.
import type { FieldStatus } from "../../formats/field-status.ts";
import type { CurveFieldName, CurvesState } from "../../formats/links/curves.ts";
import { equationText, plainPointText, powersIn, shorten } from "../../formats/notation.ts";
import { asciiText } from "../../formats/table-csv.ts";
import { parseCurve } from "../../formats/typed-curve.ts";
import {
  curveNames,
  type Names,
  OffCurveError,
  parsePointExpression,
  parseWholeNumber,
} from "../../formats/typed-points.ts";
import type { Parsed } from "../../formats/values.ts";
import { pointOf } from "../../formats/working/expression.ts";
import { coordinates, element, integer, type Setting } from "../../formats/working/terms.ts";
import { type AffinePoint, addPoints, type Point, pointWithX } from "../../math/affine.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { lawOf } from "../../math/group-law.ts";
import { attempt, InputError } from "../../math/input-error.ts";

/** A field, and what its text means. */
export interface Entry<Value = unknown> {
  readonly name: CurveFieldName;
  readonly label: string;
  readonly text: string;
  readonly status: FieldStatus;
  /** Left out if the text is refused. */
  readonly value?: Value;
  /** The pair that it was refused for. */
  readonly offCurve?: AffinePoint;
}

export interface Inputs extends Required<Setting> {
  readonly state: CurvesState;
}

/** Blackboards have powers of g for the smallest binary fields. */
export function inputsOf(state: CurvesState, curve: Curve): Inputs {
  const hasPowers = powersIn(curve.field) !== null;
  const usual = hasPowers && curve.field.bits <= 5 ? "power" : "hex";
  return { state, curve, radix: state.radix === "power" && !hasPowers ? usual : (state.radix ?? usual) };
}

function bothSides(inputs: Inputs, point: AffinePoint): string {
  const [left, right] = lawOf(inputs.curve).sides(point);
  const names = equationText(inputs.curve).split(" = ");
  return `Not on the curve: ${names[0]} = ${element(inputs, left)}, but ${names[1]} = ${element(inputs, right)}.`;
}

export function entry<Value>(
  inputs: Inputs,
  name: CurveFieldName,
  label: string,
  example: string,
  parse: (text: string) => Parsed<Value>,
): Entry<Value> {
  const field = { name, label, text: inputs.state[name] ?? example };
  try {
    const { value, echo, notice, others } = parse(field.text);
    return { ...field, value, status: { text: echo, isError: false, notice, others } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const offCurve = error instanceof OffCurveError ? error.point : undefined;
    const isShort = offCurve && isToyField(inputs.curve.field);
    return {
      ...field,
      status: { text: isShort ? bothSides(inputs, offCurve) : error.message, isError: true },
      offCurve,
    };
  }
}

/** As it would be typed, with g^5 for a power. */
export const typedPoint = (inputs: Inputs, point: Point): string => asciiText(coordinates(inputs, point));

/** It says which point was read. If the text is just that, it says that the point passed the equation. */
export function readPoint(inputs: Inputs, text: string, names: Names): Parsed<Point> {
  const parsed = parsePointExpression(text, inputs.curve, names);
  const value = pointOf(inputs, parsed.value);
  const shown = plainPointText(value, inputs.curve.field, inputs.radix);
  const isPlain = asciiText(shown).replaceAll(" ", "") === text.replaceAll(" ", "");
  return { ...parsed, value, echo: !isPlain ? shorten(shown, 44) : value ? "on the curve" : "" };
}

export function readNumber(text: string, n: bigint | null): Parsed<bigint> {
  const { value, echo } = parseWholeNumber(text, n);
  return { value, echo: echo && `${echo}: ${shorten(integer(value), 19)}` };
}

function firstPoint(curve: Curve): AffinePoint {
  for (let x = 1n; ; x++) {
    const point = curve.subgroup?.generator ?? pointWithX(curve, x, false);
    if (point) return point;
  }
}

const meaning = ({ value }: Entry<Point>, name: string): Point | string =>
  value === undefined ? `${name} must first be a point of the curve.` : value;

/** P, or the protocols' base point. Both start as the curve's own. */
export function firstEntry(inputs: Inputs, name: "p" | "base" = "p", label = "Point $P$"): Entry<Point> {
  const { curve } = inputs;
  const example = isToyField(curve.field) || !curve.subgroup ? typedPoint(inputs, firstPoint(curve)) : "G";
  return entry(inputs, name, label, example, (text) => readPoint(inputs, text, curveNames(curve)));
}

const ON_MULTIPLES = "The Multiples tab gives the order of P, and the logarithm of Q to the base P.";
const ELSEWHERE: Names = {
  ord: ON_MULTIPLES,
  order: ON_MULTIPLES,
  log: ON_MULTIPLES,
  kP: "Put a number in place of k, as in 7P.",
};

/** P and Q, and the letters that an expression may then use. Q may be given in terms of P. */
export function pointEntries(inputs: Inputs): { p: Entry<Point>; q: Entry<Point>; names: Names } {
  const { curve } = inputs;
  const p = firstEntry(inputs);
  const withP = { P: meaning(p, "P"), ...curveNames(curve) };
  const first = firstPoint(curve);
  const example = isToyField(curve.field) ? typedPoint(inputs, addPoints(curve, first, first)) : "2P";
  const q = entry(inputs, "q", "Point $Q$", example, (text) => readPoint(inputs, text, withP));
  return { p, q, names: { P: withP.P, Q: meaning(q, "Q"), ...curveNames(curve), ...ELSEWHERE } };
}

export const curveIn = (text: string): Curve | undefined => attempt(() => parseCurve(text).value).value;

/** A point of the curve `before` that the new one lacks gives way to an example. Any other text stays. */
export function withCurve(state: CurvesState, text: string, before?: Curve): Partial<CurvesState> {
  const after = curveIn(text);
  if (!after) return { curve: text };
  const fits = (curve: Curve, typed: string): boolean =>
    !attempt(() => parsePointExpression(typed, curve, { P: null, Q: null, ...curveNames(curve) })).refusal;
  const kept = (typed?: string): string | undefined =>
    typed !== undefined && before && fits(before, typed) && !fits(after, typed) ? undefined : typed;
  return {
    curve: text,
    p: kept(state.p),
    q: kept(state.q),
    find: kept(state.find),
    base: kept(state.base),
    key: kept(state.key),
  };
}
