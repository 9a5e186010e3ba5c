// Division in GF(2^m) by the binary extended Euclidean algorithm, on 32-bit words. Affine arithmetic divides twice for
// each key bit, and with BigInt, which allocates at every shift, that was most of a checked run.

function wordsOf(value: bigint, count: number): Uint32Array {
  return Uint32Array.from({ length: count }, (_, i) => Number(BigInt.asUintN(32, value >> BigInt(32 * i))));
}

function addTo(sum: Uint32Array, addend: Uint32Array): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) ^ (addend[i] as number);
}

/** Divides by z. */
function halve(words: Uint32Array): void {
  const top = words.length - 1;
  for (let i = 0; i < top; i++) words[i] = ((words[i] as number) >>> 1) | ((words[i + 1] as number) << 31);
  words[top] = (words[top] as number) >>> 1;
}

/** Negative, zero or positive, as a is less than, equal to or greater than b. */
function compare(a: Uint32Array, b: Uint32Array): number {
  let i = a.length - 1;
  while (i > 0 && a[i] === b[i]) i--;
  return (a[i] as number) - (b[i] as number);
}

const isOdd = (words: Uint32Array): boolean => ((words[0] as number) & 1) === 1;

/** a / b modulo an irreducible polynomial of this degree. b must not be 0. */
export function divideModulo(a: bigint, b: bigint, modulus: bigint, degree: number): bigint {
  const count = (degree >>> 5) + 1;
  const f = wordsOf(modulus, count);
  // Throughout, g·b = u·a and h·b = v·a, and v is odd. The two meet at their greatest common divisor, 1.
  let [u, g, v, h]: [Uint32Array, Uint32Array, Uint32Array, Uint32Array] = [
    wordsOf(b, count),
    wordsOf(a, count),
    f.slice(),
    new Uint32Array(count),
  ];
  for (;;) {
    while (!isOdd(u)) {
      halve(u);
      if (isOdd(g)) addTo(g, f);
      halve(g);
    }
    const order = compare(u, v);
    if (order === 0) return g.reduceRight((value, word) => (value << 32n) | BigInt(word), 0n);
    if (order < 0) [u, g, v, h] = [v, h, u, g];
    addTo(u, v);
    addTo(g, h);
  }
}
