import { bitAt, bitLength } from "./bits.ts";

/** GF(p): the integers modulo an odd prime. */
export class PrimeField {
  readonly kind = "prime";
  readonly bits: number;

  constructor(readonly modulus: bigint) {
    this.bits = bitLength(modulus);
  }

  contains(value: bigint): boolean {
    return value >= 0n && value < this.modulus;
  }

  reduce(value: bigint): bigint {
    const rest = value % this.modulus;
    return rest < 0n ? rest + this.modulus : rest;
  }

  add(a: bigint, b: bigint): bigint {
    return this.reduce(a + b);
  }

  subtract(a: bigint, b: bigint): bigint {
    return this.reduce(a - b);
  }

  multiply(a: bigint, b: bigint): bigint {
    return this.reduce(a * b);
  }

  square(a: bigint): bigint {
    return this.reduce(a * a);
  }

  power(base: bigint, exponent: bigint): bigint {
    let result = 1n;
    for (let i = bitLength(exponent) - 1; i >= 0; i--)
      result = this.multiply(this.square(result), bitAt(exponent, i) ? base : 1n);
    return result;
  }

  /** a / b, by the extended Euclidean algorithm. */
  divide(a: bigint, b: bigint): bigint {
    // Throughout, g·b = u and h·b = v.
    let [u, g, v, h] = [this.reduce(b), 1n, this.modulus, 0n];
    if (u === 0n) throw new RangeError("Division by zero in GF(p).");
    while (u !== 1n) {
      const quotient = v / u;
      [u, g, v, h] = [v - quotient * u, h - quotient * g, u, g];
    }
    return this.multiply(a, g);
  }

  /** One of the two roots, or null if there is none. Tonelli and Shanks, since P-224 has p = 1 mod 4. */
  squareRoot(a: bigint): bigint | null {
    const isSquare = (value: bigint): boolean => this.power(value, this.modulus >> 1n) === 1n;
    if (a === 0n) return 0n;
    if (!isSquare(a)) return null;
    let [odd, twos, nonSquare] = [this.modulus - 1n, 0, 2n];
    for (; !bitAt(odd, 0); twos++) odd >>= 1n;
    while (isSquare(nonSquare)) nonSquare++;

    // root² = a·error throughout, and each pass halves the bound on the error's order.
    let [root, error, fix] = [this.power(a, (odd + 1n) >> 1n), this.power(a, odd), this.power(nonSquare, odd)];
    for (let i = twos - 2; i >= 0; i--, fix = this.square(fix)) {
      if (this.power(error, 1n << BigInt(i)) === 1n) continue;
      root = this.multiply(root, fix);
      error = this.multiply(error, this.square(fix));
    }
    return root;
  }
}
