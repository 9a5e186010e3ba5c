// From the texts of a command line or a link to a setup.

import { checkCurve, type Design } from "../cores/design.ts";
import { curveOf } from "../cores/design-curves.ts";
import { designById, designs, designsOn } from "../cores/designs.ts";
import { cleanOptions, type Options } from "../cores/options.ts";
import type { Curve } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { findCurve } from "../math/named-curves.ts";
import type { Setup } from "../sim/setup.ts";
import { parseFlip } from "./flips.ts";
import { type KeyReader, parsePoint } from "./points.ts";
import { curveOfParts, parseAnyCurve, readCurve, type TypedCurve } from "./typed-curve.ts";
import { about, type Parsed, parseScalar } from "./values.ts";

export interface TypedSetup extends TypedCurve, Pick<Setup, "plan" | "edits"> {
  readonly design: string;
  readonly k: string;
  readonly point?: string;
  readonly flip?: readonly string[];
  /** By id. A program is the text itself. */
  readonly options?: Partial<Options>;
}

/** Each doubt about a reading, with the name of its value. */
export const noticesOf = (values: Readonly<Record<string, Parsed<unknown> | undefined>>): string[] =>
  Object.entries(values).flatMap(([name, parsed]) => (parsed?.notice ? [`${name}: ${parsed.notice}`] : []));

export interface SetupReading {
  readonly setup: Setup;
  /** How P was read, such as "hex". */
  readonly pointNotation: string;
  readonly notices: readonly string[];
}

/** A name that the design lacks is refused with the names that it has. */
export const parseCurveFor = (design: Design, text: string): Parsed<Curve> =>
  (!findCurve(text) && readCurve(text)) || { value: curveOf(design, text), echo: text };

/** One that some design runs. */
export function parseHardwareCurve(text: string): Parsed<Curve> {
  const parsed = parseAnyCurve(text);
  if (designsOn(parsed.value).length > 0) return parsed;
  const limits = new Set(designs.flatMap(({ anyField }) => anyField?.text ?? []));
  throw new InputError(
    `No design runs on that field. The hardware takes the named curves, ${[...limits].join(", and ")}. The Curves page takes larger fields.`,
  );
}

export function readSetup({ options = {}, ...typed }: TypedSetup, keyReader?: KeyReader): SetupReading {
  const design = designById(typed.design);
  const { value: curve, notice } = curveOfParts(typed, (text) => parseCurveFor(design, text));
  checkCurve(design, curve);
  const k = about("k", () => parseScalar(typed.k, curve));
  const P = about("P", () => parsePoint(typed.point ?? "G", curve, keyReader));
  const setup = {
    design: design.id,
    curve,
    k: k.value,
    point: P.value,
    flips: (typed.flip ?? []).map(parseFlip),
    options: cleanOptions(design.options, options),
    ...(typed.plan && { plan: typed.plan }),
    ...(typed.edits?.length && { edits: typed.edits }),
  };
  return { setup, pointNotation: P.notation, notices: [...(notice ? [notice] : []), ...noticesOf({ k, P })] };
}

export const parseSetup = (typed: TypedSetup): Setup => readSetup(typed).setup;
