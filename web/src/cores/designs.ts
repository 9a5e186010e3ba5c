import { type Curve, findCurve, namedCurves } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";
import type { Design, RtlDesign } from "./design.ts";
import { doubleAdds } from "./double-add/design.ts";
import { interleavedMultipliers } from "./interleaved/design.ts";
import { iterativeLadders } from "./iterative-ladder/design.ts";
import { parallelLadder } from "./parallel-ladder/design.ts";
import { primeLadders } from "./prime-ladder/design.ts";
import { programmableLadders } from "./programmable-ladder/design.ts";
import { ramLadders } from "./ram-ladder/design.ts";

export const designs: readonly [Design, ...Design[]] = [
  parallelLadder,
  ...ramLadders,
  ...iterativeLadders,
  ...doubleAdds,
  ...primeLadders,
  ...programmableLadders,
];

/** Everything that has modules. */
export const rtlDesigns: readonly RtlDesign[] = [...designs, ...interleavedMultipliers];

export function designById(id: string): Design {
  const design = designs.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (design) return design;
  throw new InputError(`There is no design ${quote(id)}. The designs are: ${designs.map((d) => d.id).join(", ")}.`);
}

export function curvesOf(design: Design): Curve[] {
  return namedCurves.filter(
    (curve) =>
      curve.field.kind === design.field &&
      design.fieldBits.includes(curve.field.bits) &&
      (design.offers?.(curve) ?? true),
  );
}

export function curveOf(design: Design, name: string): Curve {
  const offered = curvesOf(design);
  const curve = findCurve(name, offered);
  if (curve) return curve;
  const names = offered.map((candidate) => candidate.name).join(", ");
  throw new InputError(`${design.id} has no curve ${quote(name)}. Its curves are: ${names}.`);
}
