import { uniformAt } from "./seeded.ts";

/** Gives a function that draws the next value of so many bits. */
export function seededBits(seed: number): (bits: number) => bigint {
  let index = 0;
  return (bits) => {
    let value = 0n;
    for (let i = 0; i < bits; i += 32) value = (value << 32n) | BigInt(Math.floor(uniformAt(seed, index++) * 2 ** 32));
    return BigInt.asUintN(bits, value);
  };
}
