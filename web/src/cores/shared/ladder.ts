// What the x-only Montgomery ladders have in common.

import { bitLength } from "../../math/bits.ts";
import type { Claim, Job } from "../core.ts";
import { isConstantTime } from "../options.ts";

type Coordinate = "X1" | "Z1" | "X2" | "Z2";

/** Pair A receives the sum and pair D is doubled. */
export function roles(keyBit: boolean): Record<"XA" | "ZA" | "XD" | "ZD", Coordinate> {
  return keyBit ? { XA: "X1", ZA: "Z1", XD: "X2", ZD: "Z2" } : { XA: "X2", ZA: "Z2", XD: "X1", ZD: "Z1" };
}

/** Builds a program for each key bit, with and without the special case kP = −P, and looks one up. */
export function programVariants<Variant>(build: (keyBit: boolean, negate: boolean) => Variant) {
  const allPrograms = [false, true].flatMap((negate) => [false, true].map((keyBit) => build(keyBit, negate)));
  const programFor = (keyBit: boolean, negate: boolean): Variant =>
    allPrograms[Number(keyBit) + 2 * Number(negate)] as Variant;
  return { allPrograms, programFor };
}

/** Otherwise a binary ladder starts from P and 2P, which the leading one of k stands for. */
export const startsFromInfinity = (job: Job): boolean => isConstantTime(job) || job.k === 0n;

/** The position in k that the set-up of a binary ladder stands for. */
export const firstIndex = (job: Job): bigint =>
  BigInt(isConstantTime(job) ? job.keyBits : Math.max(bitLength(job.k) - 1, 0));

/** Ends a pass of a loop that counts `index` down to 0, in the state `again` or the state `exit`. */
export function endPass(state: Record<"state" | "index", bigint>, again: bigint, exit: bigint): void {
  state.state = state.index === 0n ? exit : again;
  if (state.index > 0n) state.index -= 1n;
}

/** What the pairs are once the bits of k down to `index` have been read. */
export function ladderClaims({ k }: Job, index: bigint, isSwapped = false): Claim[] {
  const j = k >> index;
  const { XA, ZA, XD, ZD } = roles(!isSwapped);
  return [
    { multiple: j, x: XA, z: ZA },
    { multiple: j + 1n, x: XD, z: ZD },
  ];
}
