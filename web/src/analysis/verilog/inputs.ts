// The inputs that a bench tries: all of them, or edge cases and then seeded ones.
import { bitLength } from "../../math/bits.ts";
import { seededBits } from "../../math/seeded-bits.ts";

export type Pair = readonly [bigint, bigint];

export const everyValue = (limit: bigint): bigint[] => Array.from({ length: Number(limit) }, (_, i) => BigInt(i));

function* pairsOf(values: readonly bigint[]): Generator<Pair> {
  for (const a of values) for (const b of values) yield [a, b];
}

export const everyPair = (limit: bigint): Iterable<Pair> => pairsOf(everyValue(limit));

/** Values below the limit: both ends, the middle, the top bit, and alternating bits. */
function edgeValues(limit: bigint): bigint[] {
  const top = 1n << BigInt(bitLength(limit - 1n) - 1);
  const half = limit / 2n;
  const values = [0n, 1n, 2n, 3n, half - 1n, half, half + 1n, top - 1n, top, (2n * top) / 3n, limit - 2n, limit - 1n];
  return [...new Set(values)];
}

/** Every pair of edge values; each single bit with the largest value, both ways round; and `seeded` more. */
export function* somePairs(limit: bigint, seeded: number): Generator<Pair> {
  yield* pairsOf(edgeValues(limit));
  for (let bit = 1n; bit < limit; bit <<= 1n) {
    yield [bit, limit - 1n];
    yield [limit - 1n, bit];
  }
  const draw = seededBits(bitLength(limit));
  // The spare bits make the remainders as good as uniform.
  const below = (): bigint => draw(bitLength(limit) + 32) % limit;
  for (let i = 0; i < seeded; i++) yield [below(), below()];
}
