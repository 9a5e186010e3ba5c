import type { Frame, Job } from "../../core.ts";
import type { AlgorithmLine } from "../../presentation.ts";
import { algorithmIn } from "../../shared/view/algorithm.ts";
import { lineOf } from "../program.ts";

export function algorithm({ curve }: Job, { cycle, before }: Frame): AlgorithmLine[] {
  const { line } = algorithmIn((cycle > 0 && lineOf(before("state"))?.name) || "");
  const { bits } = curve.field;
  // biome-ignore format: a table
  return [
    line(0, `clear bits 0, 1, 2 and ${bits} of $k$, and set bit ${bits - 1}`, "clamping", "Clamp"),
    line(0, "$u ← u·R$", "into Montgomery form", "Enter"),
    line(0, "$(X2 : Z2) ← (1 : 0)$ and $(X3 : Z3) ← (u : 1)$", "infinity and $P$", "Init."),
    line(0, `for each bit of $k$, from bit ${bits - 1} down:`, "the pairs are $jP$ and $(j + 1)P$", "Swap"),
    line(1, "if it differs from the bit before: swap the pairs", "cswap", "Swap"),
    line(1, "$A ← X2 + Z2$ and $B ← X2 − Z2$", "", "Step[12]"),
    line(1, "$C ← X3 + Z3$ and $D ← X3 − Z3$", "", "Step[34]"),
    line(1, "$X3 ← (D·A + C·B)²$", "pair 3 becomes the sum", "Step[5679]"),
    line(1, "$Z3 ← u·(D·A − C·B)²$", "", "Step([568]|1[01])"),
    line(1, "$X2 ← A²·B²$", "pair 2 is doubled", "Step1[2-4]"),
    line(1, `$Z2 ← E·(A² + a24·E)$`, "$E = A² − B²$", "Step1[235-8]"),
    line(0, "if the last bit was 1: swap the pairs", "", "LastSwap"),
    line(0, "$I ← Z2^{p − 2}$", "which is $1/Z2$, by Fermat", "Prepare|Invert."),
    line(0, "return $X2·I$", "out of Montgomery form", "Divide|Leave"),
  ];
}
