// What an attack found, in words.
import type { AttackId } from "../analysis/attacks/catalogue.ts";
import type { Finding, KeyReading } from "../analysis/attacks/experiment.ts";
import { KEY_BITS } from "../analysis/attacks/target.ts";
import { count, plural } from "./notation.ts";

/** A t-test finds no key, and passing it proves nothing. */
export function outcomeText(attack: AttackId, isBroken: boolean): string {
  if (attack === "t-test") return isBroken ? "Leaks" : "Passes";
  return isBroken ? "Broken" : "Holds";
}

/** The leading one is not counted, since every key has it. */
export const rightBits = ({ guessed, actual }: KeyReading): number =>
  [...guessed].filter((bit, i) => i > 0 && bit === actual[i]).length;

function keyText(key: KeyReading, isBroken: boolean): string {
  const guesses = key.guessed.length - 1;
  if (isBroken && key.actual.length > KEY_BITS)
    return `All ${key.guessed.length} bits that the ladder read were recovered. That number is $k$ plus a multiple of $n$, which gives $k$.`;
  if (isBroken) return `All ${key.guessed.length} bits of the key were recovered.`;
  const right = rightBits(key);
  const isChance = Math.abs(right - guesses / 2) < 1.5 * Math.sqrt(guesses);
  return `Only ${right} of ${guesses} guesses are right${isChance ? ". Tossing a coin would do as well" : ""}. The wrong ones are marked.`;
}

export function findingText(finding: Finding): string {
  const { isBroken } = finding;
  if (finding.kind === "timing") {
    if (isBroken) return `The time gave the length of all ${finding.runs.length} keys.`;
    const isConstant = new Set(finding.runs.map(({ cycles }) => cycles)).size === 1;
    return isConstant
      ? `Every key took ${count(finding.runs[0]?.cycles ?? 0)} cycles, so the time tells nothing.`
      : "The time varies, but with the random multiple of $n$, and not with the key.";
  }
  if (finding.kind === "t-test") {
    const cycles = count(finding.halves[0].length);
    return isBroken
      ? `The power depends on the point in ${count(finding.leaks.length)} of the ladder’s ${cycles} cycles.`
      : `No leak shows in the ladder’s ${cycles} cycles, with ${plural(finding.traces.rows.length, "trace")}. This test cannot see a leak that is the same for every point.`;
  }
  if (finding.kind === "weak-curve") {
    const modulus = finding.points.reduce((product, { order }) => product * Number(order), 1);
    if (isBroken)
      return `${finding.points.length} runs gave $k$ modulo ${finding.points.map(({ order }) => order).join(" × ")} = ${count(modulus)}, which is ${Math.log2(modulus).toFixed(1)} bits of the key.`;
    return finding.points.some(({ outcome }) => outcome.alarm)
      ? "The chip raised its alarm, and gave no result."
      : "The chip answered, but for another multiple of $n$ each time, so the answers say nothing about $k$.";
  }
  const text = keyText(finding.key as KeyReading, isBroken);
  // The pictures of a mean also show fewer traces.
  const averaged = finding.kind === "mean" ? finding.traces.rows.length : 1;
  return averaged > 1 ? `With ${count(averaged)} traces, ${text.replace(/^./, (first) => first.toLowerCase())}` : text;
}
