export function bitLength(value: bigint): number {
  if (value === 0n) return 0;
  const hex = value.toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

export function bitAt(value: bigint, index: number): boolean {
  return ((value >> BigInt(index)) & 1n) === 1n;
}

/** The positions of the one bits, highest first: as a polynomial, the exponents of its terms. */
export function exponentsOf(value: bigint): number[] {
  const digits = value.toString(2);
  return [...digits].flatMap((digit, i) => (digit === "1" ? [digits.length - 1 - i] : []));
}

export function fromExponents(exponents: readonly number[]): bigint {
  return exponents.reduce((sum, exponent) => sum ^ (1n << BigInt(exponent)), 0n);
}

export function randomBits(count: number): bigint {
  const bytes = crypto.getRandomValues(new Uint8Array(Math.ceil(count / 8)));
  return BigInt.asUintN(
    count,
    bytes.reduce((value, byte) => (value << 8n) | BigInt(byte), 0n),
  );
}
