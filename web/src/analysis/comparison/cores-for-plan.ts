// Where a multiplier from the workbench can run.
import type { Design } from "../../cores/design.ts";
import { designsOn } from "../../cores/designs.ts";
import { planHosts } from "../../cores/plan-hosts.ts";
import { BinaryField } from "../../math/binary-field.ts";
import { exponentsOf } from "../../math/bits.ts";
import type { Curve } from "../../math/curves.ts";
import { isIrreducible } from "../../math/irreducible.ts";
import { binaryCurves } from "../../math/named-curves.ts";
import { curveWith } from "../../math/own-curve.ts";

export const planHostsOn = (curve: Curve): Design[] => designsOn(curve).filter((design) => planHosts.includes(design));

const ANY_FIELD_BITS = Math.max(...planHosts.map(({ anyField }) => anyField?.bits ?? 0));

/** Of the curves with a = 1 over a small field, one whose G has a long walk. */
function smallCurve(modulus: bigint): Curve {
  const field = new BinaryField(exponentsOf(modulus));
  const curves = [1n, 2n, 3n].map((b) => curveWith({ field, a: 1n, b }));
  return curves.reduce((best, curve) => ((curve.subgroup?.order ?? 0n) > (best.subgroup?.order ?? 0n) ? curve : best));
}

function firstIrreducible(bits: number): bigint {
  let modulus = (1n << BigInt(bits)) + 1n;
  while (!isIrreducible(modulus)) modulus += 2n;
  return modulus;
}

/** A curve of this width that a core runs: with this field polynomial, if one can have it. Null if there is none. */
export function curveForPlan(bits: number, modulus: bigint | null): Curve | null {
  const named = binaryCurves.find((curve) => curve.field.bits === bits && planHostsOn(curve).length > 0);
  if (bits > ANY_FIELD_BITS) return named ?? null;
  const wanted = modulus !== null && isIrreducible(modulus) ? modulus : named?.field.modulus;
  const curve = named && wanted === named.field.modulus ? named : smallCurve(wanted ?? firstIrreducible(bits));
  return planHostsOn(curve).length > 0 ? curve : null;
}

/** In ascending order. */
export const planWidths = (): number[] =>
  [...new Set([...Array(ANY_FIELD_BITS + 1).keys(), ...binaryCurves.map(({ field }) => field.bits)])]
    .filter((bits) => bits > 1 && curveForPlan(bits, null))
    .sort((a, b) => a - b);
