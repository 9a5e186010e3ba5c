// The named curves that a design runs.
import type { Curve } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";
import { findCurve, namedCurves } from "../math/named-curves.ts";
import type { Design } from "./design.ts";
import { runsOn } from "./designs.ts";

export const curvesOf = (design: Design): Curve[] => namedCurves.filter((curve) => runsOn(design, curve));

export function curveOf(design: Design, name: string): Curve {
  const offered = curvesOf(design);
  const curve = findCurve(name, offered);
  if (curve) return curve;
  const names = offered.map((candidate) => candidate.name).join(", ");
  const others = design.anyField ? `, and an equation modulo ${design.anyField.text}` : "";
  throw new InputError(`${design.id} has no curve ${quote(name)}. Its curves are: ${names}${others}.`);
}
