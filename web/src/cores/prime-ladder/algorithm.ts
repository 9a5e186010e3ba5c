import type { Frame, Job } from "../core.ts";
import type { AlgorithmLine } from "../presentation.ts";
import { denominator, numerator } from "./program.ts";
import { lineAt } from "./signals.ts";

export function algorithm({ constantTime }: Job, { cycle, before }: Frame): AlgorithmLine[] {
  const state = cycle === 0 ? "" : (lineAt(before)?.name ?? "");
  const one = before("key_bit") === 1n;
  const infinity = before("infinity") === 1n;
  const negate = before("negate") === 1n;
  const line = (depth: number, text: string, comment: string, during: string, applies = true): AlgorithmLine => ({
    depth,
    text,
    comment,
    current: applies && new RegExp(`^(${during})$`).test(state),
  });

  // biome-ignore format: a table
  return [
    line(0, "$(X1 : Z1) ← (1 : 0)$ and $(X2 : Z2) ← (x : 1)$", "infinity and $P$", "Init."),
    line(0, constantTime ? "for each of the $m$ bits of $k$, from the top:" : "for each bit of $k$, from its leading one:", "the pairs are $jP$ and $(j + 1)P$", "Add1"),
    line(1, "if the bit is 1: $A ← 1$ and $D ← 2$", "$j$ becomes $2j + 1$", "Add1", one),
    line(1, "if the bit is 0: $A ← 2$ and $D ← 1$", "$j$ becomes $2j$", "Add1", !one),
    line(1, "$S ← XA·ZD + XD·ZA$ and $R ← XA·ZD − XD·ZA$", "pair $A$ takes the sum", "Add(1|2|7|14)"),
    line(1, "$E ← XA·XD + a·ZA·ZD$", "", "Add[3-6]"),
    line(1, "$ZA′ ← R²$", "a prime marks a new value", "Add15"),
    line(1, "$XA′ ← 2·S·E + 4·b·(ZA·ZD)² − x·R²$", "nothing divides by $x$, so it may be 0", "Add(8|9|1[0-367])"),
    line(1, "$ZD′ ← 4·(XD·ZD·(XD² + a·ZD²) + b·ZD⁴)$", "pair $D$ is doubled", "Double([1-589]|1[0-3])"),
    line(1, "$XD′ ← (XD² − a·ZD²)² − 8·b·XD·ZD³$", "", "Double([1-4679]|1[4-8])"),
    line(0, `$N ← ${numerator}$`, "the numerator for $y$", "Prepare(.|1[0-5])"),
    line(0, `$W ← ${denominator}$`, "the denominator", "Prepare(1[6-8]|20)"),
    line(0, "$I ← W^{p − 2}$", "which is $1/W$, by Fermat", "Prepare21|Invert."),
    line(0, "if $Z1 = 0$: return the point at infinity", "", "Prepare19|Recover.", infinity),
    line(0, "if $Z2 = 0$: return $(x, −y)$", "$kP = −P$", "Prepare19|Recover.", negate),
    line(0, "return $(2·y·Z1·Z2·X1·I, N·I)$", "the first is $X1/Z1$", "Prepare19|Recover.", !infinity && !negate),
  ];
}
