import type { BinaryField } from "../../math/binary-field.ts";
import type { Frame, Job } from "../core.ts";
import type { AlgorithmLine } from "../presentation.ts";
import { numerator } from "./program.ts";
import { stateOf } from "./signals.ts";

export function algorithm({ constantTime, k }: Job<BinaryField>, { cycle, before, after }: Frame): AlgorithmLine[] {
  const state = cycle === 0 ? "" : (stateOf(before) ?? "");
  const one = before("key_bit") === 1n;
  const infinity = after("infinity") === 1n;
  const negate = after("negate") === 1n;
  const line = (depth: number, text: string, comment: string, during: RegExp, applies = true): AlgorithmLine => ({
    depth,
    text,
    comment,
    current: applies && during.test(state),
  });

  return [
    constantTime || k === 0n
      ? line(0, "$(X1 : Z1) ← (1 : 0)$ and $(X2 : Z2) ← (x : 1)$", "infinity and $P$", /Init/)
      : line(0, "$(X1 : Z1) ← (x : 1)$ and $(X2 : Z2) ← (x⁴ + b : x²)$", "$P$ and $2P$", /Init/),
    line(
      0,
      constantTime ? "for each of the $m$ bits of $k$, from the top:" : "for each bit of $k$ after its leading one:",
      "the pairs are $jP$ and $(j + 1)P$",
      /Step1/,
    ),
    line(1, "if the bit is 1: $A ← 1$ and $D ← 2$", "$j$ becomes $2j + 1$", /Step1/, one),
    line(1, "if the bit is 0: $A ← 2$ and $D ← 1$", "$j$ becomes $2j$", /Step1/, !one),
    line(1, "$ZA′ ← (XA·ZD + XD·ZA)²$", "pair $A$ takes the sum", /Step[1-3]/),
    line(1, "$XA′ ← x·ZA′ + XA·ZD·XD·ZA$", "", /Step[3-5]/),
    line(1, "$XD′ ← XD⁴ + b·ZD⁴$", "pair $D$ is doubled", /Step[12456]/),
    line(1, "$ZD′ ← XD²·ZD²$", "a prime marks a new value", /Step[126]/),
    line(0, `$N ← ${numerator}$`, "the numerator for $y$", /Prepare[2-7]/),
    line(0, "$U ← 1/(x·Z1·Z2)$", "the only inversion", /Prepare[1-3]|Invert/),
    line(0, "if $Z1 = 0$: return the point at infinity", "", /Recover/, infinity),
    line(0, "if $Z2 = 0$: return $(x, x + y)$", "$kP = −P$", /Recover/, negate),
    line(0, "$x′ ← x·X1·Z2·U$", "this is $X1/Z1$", /Prepare7|Recover1/, !infinity && !negate),
    line(0, "return $(x′, (x + x′)·N·U + y)$", "", /Recover[2-4]/, !infinity && !negate),
  ];
}
