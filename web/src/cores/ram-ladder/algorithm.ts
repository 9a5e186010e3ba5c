import type { Frame, Job } from "../core.ts";
import type { AlgorithmLine } from "../presentation.ts";
import { keyBitOf } from "./phases.ts";
import { numerator } from "./program.ts";
import { stateOf } from "./signals.ts";

export function algorithm({ constantTime, k }: Job, { cycle, before, after }: Frame): AlgorithmLine[] {
  const state = cycle === 0 ? "" : stateOf(before).replace(/^(Read|Write)/, "Instruction");
  const one = keyBitOf(before) === 1n;
  const [second, infinity, negate] = [before("second") === 1n, after("infinity") === 1n, after("negate") === 1n];
  const line = (depth: number, text: string, comment: string, during: string, applies = true): AlgorithmLine => ({
    depth,
    text,
    comment,
    current: applies && new RegExp(`^(${during})$`).test(state),
  });
  const setUp = "Idle|Scan|Init.*";
  const loop = constantTime
    ? "for each of the $m$ bits of $k$, from the top:"
    : "for each bit of $k$ after its leading one:";

  return [
    constantTime || k === 0n
      ? line(0, "$(X1 : Z1) ← (1 : 0)$ and $(X2 : Z2) ← (x : 1)$", "infinity and $P$", setUp)
      : line(0, "$(X1 : Z1) ← (x : 1)$ and $(X2 : Z2) ← (x⁴ + b : x²)$", "$P$ and $2P$", setUp),
    line(0, loop, "the pairs are $jP$ and $(j + 1)P$", "TestBit"),
    line(1, "if the bit is 1: $A ← 1$ and $D ← 2$", "$j$ becomes $2j + 1$", "TestBit", one),
    line(1, "if the bit is 0: $A ← 2$ and $D ← 1$", "$j$ becomes $2j$", "TestBit", !one),
    line(1, "$ZA′ ← (XA·ZD + XD·ZA)²$", "pair $A$ takes the sum", "Instruction[1235]"),
    line(1, "$XA′ ← x·ZA′ + XA·ZD·XD·ZA$", "", "Instruction[467]"),
    line(1, "$ZD′ ← XD²·ZD²$", "pair $D$ is doubled", "Instruction(8|11|12)"),
    line(1, "$XD′ ← XD⁴ + b·ZD⁴$", "a prime marks a new value", "Instruction(9|10|13|14)"),
    line(0, "$T4 ← 1/Z1$", "the first inversion", "FetchZ1|Invert", !second),
    line(0, "$x′ ← X1·T4$", "", "Convert1"),
    line(0, `$N ← ${numerator}$`, "the numerator for $y$", "Convert([2-9]|1[0-2])"),
    line(0, "$T4 ← 1/(x·Z1·Z2)$", "the second inversion", "Convert1[34]|Invert", second),
    line(0, "if $Z1 = 0$: return the point at infinity", "", "Finish.", infinity),
    line(0, "if $Z2 = 0$: return $(x, x + y)$", "$kP = −P$", "Finish.", negate),
    line(0, "return $(x′, (x + x′)·N·T4 + y)$", "", "Finish.", !infinity && !negate),
  ];
}
