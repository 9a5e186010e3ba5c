import type { BinaryField } from "../../math/binary-field.ts";
import type { Curve } from "../../math/curves.ts";
import type { Design } from "../design.ts";

export type Variant = "mixed" | "projective";

const hasUnitCoefficients = ({ a, b }: Curve<BinaryField>): boolean => a === 1n && b === 1n;

function doubleAdd(variant: Variant): Design<BinaryField> {
  const id = `double-add-${variant}`;
  return {
    id,
    title: `Double-and-add, ${variant}`,
    rtlTop: "double_add",
    parameters: { Projective: Number(variant === "projective") },
    field: "binary",
    fieldBits: [4, 8, 16, 163],
    offers: hasUnitCoefficients,
    refusal({ curve, constantTime }) {
      if (!hasUnitCoefficients(curve))
        return `${id} runs only curves with a = b = 1, which its point blocks have wired in.`;
      if (!constantTime) return null;
      return `${id} cannot run in constant time: it spends a cycle on an addition only where a bit of k is 1, so its time depends on k. Choose a ladder, or leave constant time off.`;
    },
    load: async () => (await import("./index.ts")).coreWith(variant),
  };
}

export const doubleAdds: readonly Design<BinaryField>[] = [doubleAdd("mixed"), doubleAdd("projective")];
