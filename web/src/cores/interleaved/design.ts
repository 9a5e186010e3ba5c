import { fieldsOf, type RtlDesign } from "../design.ts";

/** The end of Y that a multiplier reads first. */
export type Order = "msb" | "lsb";

export interface InterleavedDesign extends RtlDesign {
  readonly order: Order;
}

export const primeFields = fieldsOf("toy-p251", "P-192", "P-224", "P-256", "P-384", "P-521");

export const anyPrime = {
  kind: "prime",
  bits: 16,
  text: "any prime from 5 to 65,521",
  wide: fieldsOf("secp256k1", "brainpoolP256r1"),
} as const;

const withOrder = (order: Order, title: string): InterleavedDesign => ({
  id: `interleaved-${order}`,
  title,
  order,
  rtlTop: "interleaved_multiplier",
  fields: primeFields,
  anyField: anyPrime,
  parameters: { LsbFirst: Number(order === "lsb") },
});

export const interleavedMultipliers: readonly [InterleavedDesign, InterleavedDesign] = [
  withOrder("msb", "Interleaved, top bit first"),
  withOrder("lsb", "Interleaved, bottom bit first"),
];
