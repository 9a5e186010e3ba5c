import type { PrimeField } from "../../math/prime-field.ts";
import type { Design } from "../design.ts";
import { interleavedMultipliers } from "../interleaved/design.ts";

const NO_CONSTANT_TIME =
  "prime-ladder-lsb cannot run in constant time: its multiplier stops at the leading one of its second factor, so the cycle count depends on the secret values inside the ladder. Use prime-ladder-msb.";

export const primeLadders: readonly Design<PrimeField>[] = interleavedMultipliers.map(
  ({ order, fieldBits, parameters }) => ({
    id: `prime-ladder-${order}`,
    title: `Prime ladder, ${order.toUpperCase()} (ours)`,
    rtlTop: "prime_ladder",
    field: "prime",
    fieldBits,
    parameters,
    refusal: ({ constantTime }) => (constantTime && order === "lsb" ? NO_CONSTANT_TIME : null),
    async load() {
      const { createCore } = await import("./index.ts");
      return (job) => createCore(order, job);
    },
  }),
);
