import type { Read } from "../../core.ts";
import { isComparing } from "../hardware.ts";
import type { Words } from "./words.ts";

export function subtraction({ isSpelled }: Words, before: Read, after?: Read): string {
  const sum = isSpelled ? `$Z = ${before("Z")}$` : "$Z$";
  const kept = isSpelled && after ? ` = ${after("Z")}` : "";
  return before("subtracts") === 1n
    ? `${sum} is at least $p$, so $Z ← Z − p${kept}$.`
    : `${sum} is below $p$, so it needs no subtraction.`;
}

export function iterationSentences(words: Words, before: Read, after: Read, { isBrief = false } = {}): string {
  const { digit, count, base, isSpelled } = words;
  if (isComparing(before)) return `Every ${digit} of $Y$ has been read. ${subtraction(words, before, after)}`;
  const place = `${digit} ${count + 1 - Number(before("steps"))} of $Y$`;
  if (!isSpelled)
    return `It adds $X$ times ${place} to $Z$. Adding $q·p$ then makes the low ${digit} 0, and that is dropped.`;
  const [Z, X, w, U, q, V] = ["Z", "X", "w", "U", "q", "V"].map((name) => before(name));
  const cancels = `$q = ${q}$ makes $V = U + q·p = ${V}$ a multiple of ${base}`;
  const shift = `$Z ← V/${base} = ${after("Z")}$`;
  return isBrief
    ? `Now $U = Z + X·w = ${U}$, and ${cancels}. So ${shift}.`
    : `The next ${digit} of $Y$ is ${w}, so $U = ${Z} + ${X}·${w} = ${U}$. The quotient digit ${cancels}, so ${shift}.`;
}
