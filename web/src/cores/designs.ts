import type { Curve } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";
import { type Design, hasField, largestKey } from "./design.ts";
import { doubleAdds } from "./double-add/design.ts";
import { iterativeLadders } from "./iterative-ladder/design.ts";
import type { DesignOption } from "./options.ts";
import { parallelLadder } from "./parallel-ladder/design.ts";
import { primeLadders } from "./prime-ladder/design.ts";
import { programmableLadder } from "./programmable-ladder/design.ts";
import { protectedLadder } from "./protected-ladder/design.ts";
import { ramLadder } from "./ram-ladder/design.ts";
import { x25519Ladder } from "./x25519-ladder/design.ts";

export const designs: readonly [Design, ...Design[]] = [
  parallelLadder,
  ramLadder,
  ...iterativeLadders,
  ...doubleAdds,
  ...primeLadders,
  programmableLadder,
  protectedLadder,
  x25519Ladder,
];

/** Every option that some design declares, once. */
export const allOptions: readonly DesignOption[] = [
  ...new Map(designs.flatMap(({ options }) => options).map((option) => [option.id, option])).values(),
];

export const findDesign = (id: string): Design | undefined =>
  designs.find((design) => design.id === id.trim().toLowerCase());

export function designById(id: string): Design {
  const design = findDesign(id);
  if (design) return design;
  throw new InputError(`There is no design ${quote(id)}. The designs are: ${designs.map((d) => d.id).join(", ")}.`);
}

export const runsOn = (design: Design, curve: Curve): boolean =>
  design.form === curve.form && hasField(design, curve.field) && (design.offers?.(curve) ?? true);

export const designsOn = (curve: Curve): Design[] => designs.filter((design) => runsOn(design, curve));

/** The largest k that some design takes on this curve. */
export const largestKeyOn = (curve: Curve): bigint =>
  designs
    .filter((design) => design.form === curve.form && hasField(design, curve.field))
    .map((design) => largestKey(design, curve))
    .toSorted((a, b) => Number(a - b))
    .at(-1) ?? (1n << BigInt(curve.field.bits)) - 1n;
