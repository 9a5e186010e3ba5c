import type { PrimeField } from "../../math/prime-field.ts";
import type { Design } from "../design.ts";
import { anyPrime, primeFields } from "../interleaved/design.ts";
import { constantTime, isConstantTime } from "../options.ts";

/** The ladders differ in their multiplier: one of the two interleaved designs, or Montgomery's. */
export type Variant = "msb" | "lsb" | "word";

const NO_CONSTANT_TIME =
  "prime-ladder-lsb cannot run in constant time: its multiplier stops at the leading one of its second factor, so the cycle count depends on the secret values inside the ladder. Use prime-ladder-msb.";

const ladder = (
  variant: Variant,
  title: string,
  how: string,
  rtl: Partial<Design<PrimeField>>,
): Design<PrimeField> => ({
  id: `prime-ladder-${variant}`,
  title: `Prime ladder, ${title} (ours)`,
  about: `For prime fields. It multiplies ${how}`,
  rtlTop: "prime_ladder",
  field: "prime",
  fields: primeFields,
  anyField: anyPrime,
  options: [constantTime],
  loadHardware: async () => (await import("./hardware.ts")).hardwareWith(variant),
  loadView: async () => (await import("./view/index.ts")).viewWith(variant),
  ...rtl,
});

export const primeLadders: readonly Design<PrimeField>[] = [
  ladder("msb", "MSB", "bit by bit, top bit first (Islam et al.)", { parameters: { LsbFirst: 0 } }),
  ladder("lsb", "LSB", "bit by bit, lowest bit first (Islam et al.)", {
    parameters: { LsbFirst: 1 },
    refusal: (job) => (isConstantTime(job) ? NO_CONSTANT_TIME : null),
  }),
  // Its modulus is always an input, so the three primes of 256 bits share a module.
  ladder("word", "word", "word by word, by Montgomery’s method", {
    rtlTop: "prime_ladder_word",
    areaRemark: "takes its prime on a port, so its figures hold for any prime of this width",
    fields: [...primeFields, ...anyPrime.wide],
    anyField: { ...anyPrime, wide: [] },
  }),
];
