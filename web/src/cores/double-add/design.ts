import type { BinaryField } from "../../math/binary-field.ts";
import type { Curve } from "../../math/curves.ts";
import { type Design, fieldsOf } from "../design.ts";
import { constantTime, isConstantTime } from "../options.ts";

export type Variant = "mixed" | "projective";

const hasUnitCoefficients = ({ a, b }: Curve<BinaryField>): boolean => a === 1n && b === 1n;

function doubleAdd(variant: Variant): Design<BinaryField> {
  const id = `double-add-${variant}`;
  return {
    id,
    title: `Double-and-add, ${variant}`,
    about: `A whole doubling or addition a cycle, with $P$ ${variant === "mixed" ? "affine" : "projective"} (Shylashree et al.)`,
    rtlTop: "double_add",
    parameters: { Projective: Number(variant === "projective") },
    field: "binary",
    fields: fieldsOf("toy-4", "toy-8", "toy-k16", "B-163"),
    offers: hasUnitCoefficients,
    refusal(job) {
      if (!hasUnitCoefficients(job.curve))
        return `${id} runs only curves with a = b = 1, which its point blocks have wired in.`;
      if (!isConstantTime(job)) return null;
      return `${id} cannot run in constant time: it spends a cycle on an addition only where a bit of k is 1, so its time depends on k. Choose a ladder, or leave constant time off.`;
    },
    options: [constantTime],
    loadHardware: async () => (await import("./hardware.ts")).hardwareWith(variant),
    loadView: async () => (await import("./view/index.ts")).viewWith(variant),
  };
}

export const doubleAdds: readonly Design<BinaryField>[] = [doubleAdd("mixed"), doubleAdd("projective")];
