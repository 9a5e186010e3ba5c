import type { BinaryField } from "../../math/binary-field.ts";
import type { Design } from "../design.ts";

export const iterativeLadders: readonly Design<BinaryField>[] = [2, 4, 8].map((segments) => ({
  id: `iterative-ladder-${segments}`,
  title: `Iterative, ${segments} segments`,
  rtlTop: "iterative_ladder",
  field: "binary",
  fieldBits: [16, 163, 233, 571],
  parameters: { Segments: segments },
  load: async () => (await import("./index.ts")).coreWith(segments),
}));
