import type { PrimeField } from "../../math/prime-field.ts";
import { type Design, fieldsOf } from "../design.ts";
import { constantTime } from "../options.ts";

export const x25519Ladder: Design<PrimeField> = {
  id: "x25519-ladder",
  title: "X25519 ladder (ours)",
  about: "The key exchange of RFC 7748, always in constant time",
  rtlTop: "x25519_ladder",
  field: "prime",
  form: "montgomery",
  fields: fieldsOf("toy-m109", "Curve25519"),
  options: [constantTime],
  alwaysOn: [constantTime],
  loadHardware: async () => (await import("./hardware.ts")).createHardware,
  loadView: async () => (await import("./view/index.ts")).createView,
};
