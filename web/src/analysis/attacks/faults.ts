// Attacks that disturb the chip or lie to it, and see only what comes out.
import { type AffinePoint, multiplyPoint, samePoint } from "../../math/affine.ts";
import { type Curve, withCoefficients } from "../../math/curves.ts";
import { listMultiples } from "../../math/orders.ts";
import { seededPoint } from "../../math/seeded-points.ts";
import type { Outcome } from "../../sim/batch.ts";
import type { Flip } from "../../sim/setup.ts";
import { type Blueprint, bitsIn, labCurve, STEPS, startOf } from "./target.ts";

/** One more run of the chip under its key, on G unless a point is given. */
export type Ask = (how?: { readonly flips?: readonly Flip[]; readonly point?: AffinePoint }) => Outcome;

export interface Glitch {
  readonly flips: readonly [Flip, Flip];
  readonly outcome: Outcome;
  readonly isChanged: boolean;
}

/** In Step3 the pair that is being doubled is neither read nor written. For a key bit of 0, that is X1 and Z1. */
export function glitchEachBit(ask: Ask, blueprint: Blueprint): { clean: Outcome; glitches: Glitch[] } {
  const clean = ask();
  const glitches = Array.from({ length: bitsIn(blueprint, clean.cycles) }, (_, bit): Glitch => {
    const cycle = startOf(blueprint, bit) + STEPS.indexOf("Step3");
    const flip = { register: "X1", bit: 0, cycle };
    const flips = [flip, { ...flip, cycle: cycle + 1 }] as const;
    const outcome = ask({ flips });
    return { flips, outcome, isChanged: outcome.alarm || !samePoint(outcome.result, clean.result) };
  });
  return { clean, glitches };
}

/** The quadratic twist: in a field of odd degree, adding 1 to a gives a curve with the x values that the first lacks. */
export const weakCurve: Curve = withCoefficients(labCurve, labCurve.a ^ 1n, labCurve.b);

/** A curve and its twist have 2·2^m + 2 points between them. */
const weakOrder = (2n << BigInt(labCurve.field.bits)) + 2n - labCurve.subgroup.order * labCurve.subgroup.cofactor;

const LARGEST_ORDER = 1000n;

function smallOrders(): bigint[] {
  const primes: bigint[] = [];
  for (let r = 3n; r < LARGEST_ORDER; r += 2n)
    if (weakOrder % r === 0n && primes.every((prime) => r % prime !== 0n)) primes.push(r);
  return primes;
}

export interface WeakPoint {
  readonly order: bigint;
  readonly point: AffinePoint;
  readonly outcome: Outcome;
  /** Which multiple of the point came back, or null if none did. */
  readonly multiple: bigint | null;
}

export function sendWeakPoints(ask: Ask): WeakPoint[] {
  return smallOrders().map((order) => {
    let point: AffinePoint | null = null;
    for (let seed = 0; !point; seed++)
      point = multiplyPoint(weakCurve, weakOrder / order, seededPoint(weakCurve, seed));
    const outcome = ask({ point });
    const place = listMultiples(weakCurve, point, Number(order)).findIndex((each) => samePoint(each, outcome.result));
    return { order, point, outcome, multiple: outcome.alarm || place < 0 ? null : BigInt(place + 1) % order };
  });
}
