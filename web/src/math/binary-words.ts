// GF(2^m) on 32-bit words, lowest first. BigInt allocates at every shift and XOR, which would be most of a checked run.

/** Room for a polynomial. It is seen in 64-bit limbs too, which are the quickest way into and out of a BigInt. */
class Words {
  readonly words: Int32Array;
  private readonly limbs: BigUint64Array;

  constructor(count: number) {
    this.limbs = new BigUint64Array(Math.ceil(count / 2));
    this.words = new Int32Array(this.limbs.buffer);
  }

  set(value: bigint): Int32Array {
    const { limbs } = this;
    let rest = value;
    for (let i = 0; i < limbs.length; i++) {
      limbs[i] = rest;
      if (rest !== 0n) rest >>= 64n;
    }
    return this.words;
  }

  /** The value of the lowest `count` words. The word above them must be 0. */
  get(count: number): bigint {
    const { limbs } = this;
    let i = (count - 1) >> 1;
    let value = limbs[i] as bigint;
    while (i > 0) value = (value << 64n) | (limbs[--i] as bigint);
    return value;
  }
}

/** The degree of a polynomial whose degree is at most `bound`, or −1 for 0. */
function degreeOf(words: Int32Array, bound: number): number {
  let i = bound >> 5;
  while (i > 0 && words[i] === 0) i--;
  return 32 * i + 31 - Math.clz32(words[i] as number);
}

/** sum += addend · z^shift, for an addend of at most this degree. */
function addShifted(sum: Int32Array, addend: Int32Array, degree: number, shift: number): void {
  const bits = shift & 31;
  let at = shift >> 5;
  let carry = 0;
  for (let i = 0; i <= degree >> 5; i++, at++) {
    const word = addend[i] as number;
    sum[at] = (sum[at] as number) ^ (word << bits) ^ carry;
    // In two steps, since a shift by 32 is no shift.
    carry = (word >>> 1) >>> (31 - bits);
  }
  sum[at] = (sum[at] as number) ^ carry;
}

/** Entry d becomes one word of d·a, from that word of a and the one below it. */
function tabulate(multiples: Int32Array, word: number, below: number): void {
  for (let bit = 0; bit < 4; bit++) {
    const shifted = (word << bit) | ((below >>> 1) >>> (31 - bit));
    for (let d = 0; d < 1 << bit; d++) multiples[d + (1 << bit)] = (multiples[d] as number) ^ shifted;
  }
}

/** Squaring puts a zero after each of these 16 bits. */
function spread(half: number): number {
  const bytes = (half | (half << 8)) & 0x00ff00ff;
  const nibbles = (bytes | (bytes << 4)) & 0x0f0f0f0f;
  const pairs = (nibbles | (nibbles << 2)) & 0x33333333;
  return (pairs | (pairs << 1)) & 0x55555555;
}

/** Every operand must be of lower degree than the modulus. */
export class BinaryWords {
  private readonly m: number;
  /** Words in an element. */
  private readonly count: number;
  private readonly a: Words;
  private readonly b: Words;
  private readonly g: Words;
  private readonly h: Words;
  private readonly product: Words;
  private readonly multiples: Int32Array;

  constructor(
    private readonly modulus: bigint,
    private readonly exponents: readonly number[],
  ) {
    this.m = Math.max(...exponents);
    this.count = Math.ceil(this.m / 32);
    // The spare words take the modulus's leading term and a shift's last carry.
    this.a = new Words(this.count + 2);
    this.b = new Words(this.count + 2);
    this.g = new Words(this.count + 2);
    this.h = new Words(this.count + 2);
    this.product = new Words(2 * this.count + 2);
    this.multiples = new Int32Array(16);
  }

  /** Word by word, with one look-up in a table of multiples for each four bits of b. */
  multiply(a: bigint, b: bigint): bigint {
    const { count, multiples } = this;
    const left = this.a.set(a);
    const right = this.b.set(b);
    const product = this.product.set(0n);
    // A multiple of a has up to three more bits, so it can take one more word.
    for (let i = 0; i <= count; i++) {
      tabulate(multiples, left[i] as number, i > 0 ? (left[i - 1] as number) : 0);
      let carry = 0;
      for (let j = 0; j < count; j++) {
        const digits = right[j] as number;
        let low = carry ^ (multiples[digits & 15] as number);
        carry = 0;
        for (let shift = 4; shift < 32; shift += 4) {
          const multiple = multiples[(digits >>> shift) & 15] as number;
          low ^= multiple << shift;
          carry ^= multiple >>> (32 - shift);
        }
        product[i + j] = (product[i + j] as number) ^ low;
      }
      product[i + count] = carry;
    }
    return this.reducedProduct();
  }

  square(a: bigint): bigint {
    const words = this.a.set(a);
    const product = this.product.set(0n);
    for (let i = 0; i < this.count; i++) {
      product[2 * i] = spread((words[i] as number) & 0xffff);
      product[2 * i + 1] = spread((words[i] as number) >>> 16);
    }
    return this.reducedProduct();
  }

  /** The extended Euclidean algorithm, one term of a quotient at a time. `a` must have no factor in common with the modulus. */
  invert(a: bigint): bigint {
    const { m } = this;
    // Throughout, g·a = u and h·a = v, and the degree of h is at most m less that of u.
    let u = this.a.set(a);
    let v = this.b.set(this.modulus);
    let g = this.g.set(1n);
    let h = this.h.set(0n);
    let degreeU = degreeOf(u, m);
    let degreeV = m;
    while (degreeU > 0) {
      if (degreeU < degreeV) {
        [u, v] = [v, u];
        [g, h] = [h, g];
        [degreeU, degreeV] = [degreeV, degreeU];
      }
      addShifted(u, v, degreeV, degreeU - degreeV);
      addShifted(g, h, m - degreeU, degreeU - degreeV);
      degreeU = degreeOf(u, degreeU);
    }
    return (g === this.g.words ? this.g : this.h).get(this.count);
  }

  /** Each pass adds (product div z^m)·f, which lowers the degree. A standard f needs two passes. */
  private reducedProduct(): bigint {
    const { m } = this;
    const product = this.product.words;
    const high = this.a.words;
    for (let degree = degreeOf(product, 2 * m - 2); degree >= m; degree = degreeOf(product, degree)) {
      for (let i = 0, at = m >> 5; i <= (degree - m) >> 5; i++, at++)
        high[i] = ((product[at] as number) >>> (m & 31)) | (((product[at + 1] as number) << 1) << (31 - (m & 31)));
      for (const exponent of this.exponents) addShifted(product, high, degree - m, exponent);
    }
    return this.product.get(this.count);
  }
}
