// Counting the bits that are 1.

export function onesIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function onesOf(value: bigint): number {
  let ones = 0;
  for (let rest = value; rest > 0n; rest >>= 32n) ones += onesIn(Number(BigInt.asIntN(32, rest)));
  return ones;
}
