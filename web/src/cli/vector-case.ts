// One record of a vector file, through the RTL.

import type { Design } from "../cores/design.ts";
import { hex, pointText } from "../formats/notation.ts";
import type { Vector } from "../formats/vectors/vector.ts";
import { type AffinePoint, isOnCurve, type Point, samePoint } from "../math/affine.ts";
import { bitLength } from "../math/bits.ts";
import { type Curve, isToyField, type Subgroup } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { namedCurves } from "../math/named-curves.ts";
import { simulate } from "../sim/run.ts";
import { setupOn } from "../sim/setup.ts";
import { loadModule } from "./package-files.ts";

class Failure extends Error {}

async function verify(design: Design, curve: Curve, vector: Vector): Promise<void> {
  const { generator, order, cofactor } = curve.subgroup as Subgroup;
  const multiply = async (k: bigint, point: AffinePoint): Promise<Point> => {
    const { summary } = await simulate({ ...setupOn(design.id, curve, k), point }, loadModule);
    if (!summary.agrees) throw new Failure("the RTL and the model disagree");
    return summary.result;
  };

  if (vector.kind === "validity") {
    // In a binary field the point with x = 0 has order 2, so it is no valid key, and the hardware cannot take it.
    const hasOrderTwo = curve.field.kind === "binary" && vector.point.x === 0n;
    const valid = isOnCurve(curve, vector.point) && !hasOrderTwo && (await multiply(order, vector.point)) === null;
    if (valid !== vector.valid)
      throw new Failure(`the point is ${valid ? "valid" : "invalid"}, and the file says otherwise`);
    return;
  }

  const product = await multiply(vector.k, generator);
  if (!samePoint(product, vector.product))
    throw new Failure(`the RTL gives ${pointText(product)}, and the file has ${pointText(vector.product)}`);
  if (vector.kind === "multiple") return;

  const fits = bitLength(cofactor * vector.k) <= curve.field.bits;
  const first = await multiply(fits ? cofactor * vector.k : vector.k, vector.peer);
  const shared = fits || first === null ? first : await multiply(cofactor, first);
  if (shared?.x !== vector.shared)
    throw new Failure(
      `the RTL gives the shared point ${pointText(shared)}, and the file has ZIUT = ${hex(vector.shared)}`,
    );
}

/** A heading that was missed is the usual cause of a point on another curve. A toy point may be on one by chance. */
function otherCurveHint(curve: Curve, vector: Vector): string {
  const point = vector.kind === "validity" ? vector.point : vector.product;
  const home = namedCurves.find((named) => !isToyField(named.field) && isOnCurve(named, point));
  return home && home !== curve ? `. The file's point is on ${home.name}: is the heading [${home.name}] missing?` : "";
}

/** Null if the case passes, and otherwise why it does not. */
export async function failureOf(design: Design, curve: Curve, vector: Vector): Promise<string | null> {
  try {
    await verify(design, curve, vector);
    return null;
  } catch (error) {
    if (!(error instanceof Failure || error instanceof InputError)) throw error;
    const hint = otherCurveHint(curve, vector);
    return hint ? error.message.replace(/\.$/, "") + hint : error.message;
  }
}
