// All that a lesson's text may import to state a number or to ask for one.
import { writePrimeBench } from "../../formats/links/modmul.ts";
import { parseModmul } from "../../formats/typed-modmul.ts";
import { type Curve, findCurve } from "../../math/curves.ts";

export { tableOf } from "../../../../content/papers/papers.ts";
export { compareLink, paperLink, usualKey } from "../../formats/links/compare.ts";
export { additionChain } from "../../math/addition-chain.ts";
export { addPoints, allPoints, multiplyPoint } from "../../math/affine.ts";
export { carrylessProduct } from "../../math/binary-field.ts";
export { run } from "./example.ts";
export { computed, derive } from "./fact.ts";
export { decimal, element, multiples, oneOf, point, someOf, whole } from "./forms.ts";
export { multiplier } from "./multiplier.ts";

export function curve(name: string): Curve {
  const found = findCurve(name);
  if (!found) throw new RangeError(`There is no curve ${name}.`);
  return found;
}

/** To one product on an interleaved multiplier, before its first cycle. */
export const primeBenchLink = (typed: Parameters<typeof parseModmul>[0]): string =>
  writePrimeBench({ modmul: parseModmul(typed), cycle: 0, tab: "fields", radix: "hex" });
