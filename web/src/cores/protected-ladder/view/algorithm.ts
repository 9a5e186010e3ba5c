import type { Frame, Job } from "../../core.ts";
import type { AlgorithmLine } from "../../presentation.ts";
import { algorithmIn } from "../../shared/view/algorithm.ts";
import { type Defence, defencesOf } from "../design.ts";
import { stateOf } from "../signals.ts";

/** The parallel ladder's lines, with those of each defence that is on. */
export function algorithm(
  job: Job,
  { cycle, before }: Frame,
  [setUp, ...rest]: readonly AlgorithmLine[],
): AlgorithmLine[] {
  const { line } = algorithmIn(cycle === 0 ? "" : stateOf(before));
  const defence = (name: Defence, text: string, during: string, depth = 0): AlgorithmLine[] =>
    defencesOf(job).includes(name) ? [line(depth, text, `defence: ${name}`, during)] : [];
  const loopEnd = rest.findLastIndex(({ depth }) => depth > 0) + 1;
  return [
    ...defence("check-point", "if $P$ is not on the curve: give no result", "CheckIn."),
    ...defence("blind-k", "$k ← k + r·n$ for a random $r$, shifting $n$ left past the bits of $r$", "Blind"),
    ...defence("fixed-length", "$k ← k + n$ or $k + 2n$, whichever is one bit longer than $n$", "Pad."),
    setUp as AlgorithmLine,
    ...defence("random-z", "multiply each pair by a random factor, $t_{1}$ or $t_{2}$", "Scale."),
    ...rest.slice(0, loopEnd),
    ...defence("random-registers", "toss a coin for the registers that hold each pair", "Step6", 1),
    ...rest.slice(loopEnd),
    ...defence("check-point", "but if that is not on the curve: give no result", "CheckOut."),
  ];
}
