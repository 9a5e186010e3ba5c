import type { Frame, Job } from "../../core.ts";
import type { AlgorithmLine } from "../../presentation.ts";
import { algorithmIn } from "../../shared/view/algorithm.ts";
import { hasNoInverse } from "../../shared/view/ladder.ts";
import type { Ladder } from "../machine.ts";
import { denominator, numerator } from "../program.ts";

export function algorithm({ lineAt, converts }: Ladder, job: Job, { cycle, before }: Frame): AlgorithmLine[] {
  const { line, setUp, loop, specialCases } = algorithmIn((cycle > 0 && lineAt(before)?.name) || "");
  // biome-ignore format: a table
  return [
    ...(converts ? [line(0, "multiply $x$, $y$, $a$ and $b$ by $R$", "into Montgomery form", "Enter.")] : []),
    setUp(true, "Init."),
    ...loop(job, before("key_bit"), "Add1", "each bit of $k$, from its leading 1"),
    line(1, "$S ← XA·ZD + XD·ZA$ and $F ← XA·ZD − XD·ZA$", "pair $A$ becomes the sum", "Add(1|2|7|14)"),
    line(1, "$E ← XA·XD + a·ZA·ZD$", "", "Add[3-6]"),
    line(1, "$ZA′ ← F²$", "′ marks a new value", "Add15"),
    line(1, "$XA′ ← 2·S·E + 4·b·(ZA·ZD)² − x·F²$", "nothing divides by $x$, so it may be 0", "Add(8|9|1[0-367])"),
    line(1, "$ZD′ ← 4·(XD·ZD·(XD² + a·ZD²) + b·ZD⁴)$", "pair $D$ is doubled", "Double([1-589]|1[0-3])"),
    line(1, "$XD′ ← (XD² − a·ZD²)² − 8·b·XD·ZD³$", "", "Double([1-4679]|1[4-8])"),
    line(0, `$N ← ${numerator}$`, "the numerator for $y$", "Prepare(.|1[0-5])"),
    line(0, `$W ← ${denominator}$`, "the denominator", "Prepare(1[6-8]|20)"),
    line(0, "$I ← W^{p − 2}$", "which is $1/W$, by Fermat", "Prepare21|Invert."),
    ...specialCases(before, "Prepare19|Recover.", "(x, −y)"),
    line(0, "return $(2·y·Z1·Z2·X1·I, N·I)$", "the first is $X1/Z1$", "Prepare19|Recover.", !hasNoInverse(before)),
    ...(converts ? [line(0, "divide the result by $R$", "out of Montgomery form", "Leave.")] : []),
  ];
}
