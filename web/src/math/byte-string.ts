// RFC 7748 writes a number as bytes in hex, with the lowest byte first.

const reversed = (digits: string): string => (digits.match(/../g) ?? []).reverse().join("");

export const digitsFor = ({ bits }: { bits: number }): number => 2 * Math.ceil(bits / 8);

export const byteString = (value: bigint, field: { bits: number }): string =>
  reversed(value.toString(16).padStart(digitsFor(field), "0"));

export const fromByteString = (digits: string): bigint => BigInt(`0x${reversed(digits)}`);
