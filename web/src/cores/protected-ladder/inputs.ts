// What a host gives the core besides k and P, and the number that the ladder then reads.
import { multiplyPoint, samePoint } from "../../math/affine.ts";
import { bitLength } from "../../math/bits.ts";
import { seededBits } from "../../math/seeded-bits.ts";
import type { Job } from "../core.ts";
import { changesKey, type Defence, defences, defencesOf } from "./design.ts";

/** The bits of the blinding factor r. */
export const blindingBits = (m: number): number => Math.ceil(m / 2);

/** The bits of the key's register, which has room for k + rn and for its padding. */
export const scalarBits = (m: number): number => m + 2 + blindingBits(m);

export const defenceBits = (on: readonly Defence[]): bigint =>
  BigInt(on.reduce((bits, defence) => bits | (1 << defences.indexOf(defence)), 0));

export interface Inputs {
  readonly on: readonly Defence[];
  /** A multiple of the order of P that is at least as wide as any key. 0 where no defence needs it. */
  readonly n: bigint;
  readonly r: bigint;
  readonly t1: bigint;
  readonly t2: bigint;
  readonly coins: bigint;
}

/** Doubled where it is narrower than the field, since a longer key would stay longer after padding. */
const widened = (order: bigint, m: number): bigint => order << BigInt(Math.max(m - bitLength(order), 0));

function orderFor({ curve, point, order: given }: Job): bigint {
  if (given || !curve.subgroup) return given ?? 0n;
  const { generator, order, cofactor } = curve.subgroup;
  const isInSubgroup = samePoint(point, generator) || multiplyPoint(curve, order, point) === null;
  return isInSubgroup ? order : order * cofactor;
}

/** The seed stands in for a chip's generator of random numbers. Each value is the same whichever defences are on. */
export function inputsOf(job: Job): Inputs {
  const m = job.curve.field.bits;
  const draw = seededBits(Number(job.options.seed ?? 1));
  const nonzero = (bits: number): bigint => draw(bits) || nonzero(bits);
  const on = defencesOf(job);
  return {
    on,
    n: changesKey(on) ? widened(orderFor(job), m) : 0n,
    r: nonzero(blindingBits(m)),
    t1: nonzero(m),
    t2: nonzero(m),
    coins: draw(scalarBits(m)),
  };
}

export function scalarOf({ k, curve }: Job, { on, n, r }: Inputs): bigint {
  const isBlinded = on.includes("blind-k");
  const blinded = isBlinded ? k + r * n : k;
  if (!on.includes("fixed-length")) return blinded;
  const pad = isBlinded ? n << BigInt(blindingBits(curve.field.bits)) : n;
  return bitLength(blinded + pad) > bitLength(pad) ? blinded + pad : blinded + 2n * pad;
}
