import type { RtlDesign } from "../design.ts";

/** The end of Y that a multiplier reads first. */
export type Order = "msb" | "lsb";

export interface InterleavedDesign extends RtlDesign {
  readonly order: Order;
}

export const primeFieldBits = [8, 192, 224, 256, 384, 521];

const withOrder = (order: Order, title: string): InterleavedDesign => ({
  id: `interleaved-${order}`,
  title,
  order,
  rtlTop: "interleaved_multiplier",
  fieldBits: primeFieldBits,
  parameters: { LsbFirst: Number(order === "lsb") },
});

export const interleavedMultipliers: readonly [InterleavedDesign, InterleavedDesign] = [
  withOrder("msb", "Interleaved, top bit first"),
  withOrder("lsb", "Interleaved, bottom bit first"),
];
