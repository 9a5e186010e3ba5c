// What RFC 7748 makes of a key and a u.
import { multiplyPoint } from "../../math/affine.ts";
import { formOf } from "../../math/curve-form.ts";
import type { Job } from "../core.ts";

export const scalarOf = ({ curve, k }: Job): bigint => formOf(curve).multiple(curve, k);

/** As it reaches the port: its top bit may be set, and the rest may be p or more. */
export const givenU = ({ point, excess = 0n }: Job): bigint => point.x + excess;

function lowOrderNotice({ curve, point }: Job): string | null {
  const order = [2n, 4n, 8n].find((n) => multiplyPoint(curve, n, point) === null);
  if (!order) return null;
  const unchecked = order === 2n ? " For u = 0 the pairs are not points, so they are not checked." : "";
  return `P has order ${order}, and a clamped k is a multiple of 8, so the result is 0 for every k. RFC 7748 lets a protocol check for that, and stop.${unchecked}`;
}

export function noticesOf(job: Job): string[] {
  const { field, subgroup } = job.curve;
  const masked = BigInt.asUintN(field.bits, givenU(job));
  const twist =
    "No point of the curve has this u, so P is on its twist, which has 2v² in place of v². X25519 takes it all the same.";
  return [
    masked !== givenU(job) && "The top bit of u is set. It is ignored, as RFC 7748 says.",
    masked >= field.modulus && "u is p or more. It is taken modulo p, as RFC 7748 says.",
    lowOrderNotice(job) ?? (!subgroup && twist),
  ].flatMap((notice) => notice || []);
}
