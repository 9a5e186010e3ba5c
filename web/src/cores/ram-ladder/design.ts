import type { BinaryField } from "../../math/binary-field.ts";
import type { Design } from "../design.ts";

export const ramLadders: readonly Design<BinaryField>[] = [
  {
    id: "ram-ladder",
    title: "RAM ladder",
    rtlTop: "ram_ladder",
    field: "binary",
    fieldBits: [4, 8, 16, 163, 233, 283, 409, 571],
    load: async () => (await import("./index.ts")).createCore,
  },
];
