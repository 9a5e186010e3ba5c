import type { Frame, Job } from "../../core.ts";
import type { Expressions } from "../../presentation.ts";
import { ladderLegend, untouched } from "../../shared/view/ladder.ts";
import { changesKey, defencesOf } from "../design.ts";
import { statesAround } from "../phases.ts";
import type { StateName } from "../program.ts";
import { programAt, stateOf } from "../signals.ts";

const labels = {
  a: "the curve’s $a$",
  n: "not in use",
  r: "random, for blinding",
  twice: "1 if $k + n$ is too short",
  defences: "one bit for each",
  coins: "random, one for each key bit",
  swapped: "1 if the pairs have traded places",
  alarm: "1 if a point is off the curve",
  constant_time: "read leading zeros too",
  from_infinity: "start from infinity",
};

const factors = { T1: "$t_{1}$, random", T2: "$t_{2}$, random" };

function orderLabel({ curve }: Job, n: bigint): string {
  const order = curve.subgroup?.order ?? 1n;
  if (n % order !== 0n) return "changed by a fault";
  if (n === order) return "the order of $G$";
  return n < 2n ** 32n ? `${n / order} times the order of $G$` : "a multiple of the order of $G$";
}

const stages: readonly (readonly [states: RegExp, atStart: Record<string, string>, legend: string])[] = [
  [/^Step/, untouched, ladderLegend("ladder")],
  [/^Scale/, untouched, "Inside these expressions, $X1$, $Z1$, $X2$ and $Z2$ are the values from the set-up."],
  [/^CheckIn/, {}, "$x$ and $y$ are those of $P$."],
  [/^CheckOut/, { X1: "$x$ of $kP$", X2: "$y$ of $kP$" }, "$X1$ and $X2$ are the $x$ and $y$ of $kP$."],
];

/** `plain` is the parallel ladder's, which stands unless `isOwn` says that a defence adds or changes this state. */
export function expressions(
  job: Job,
  { cycle, before, after }: Frame,
  plain: Expressions,
  isOwn: boolean,
): Expressions {
  const on = defencesOf(job);
  const state = stateOf(before) as StateName;
  const held: Record<string, string> = { ...plain.held, ...labels };
  if (changesKey(on)) Object.assign(held, { k: "the key, plus multiples of $n$", n: orderLabel(job, after("n")) });
  if (on.includes("random-z") && /^(CheckIn|Blind|Pad|Init|Scale)/.test(state)) Object.assign(held, factors);
  const [, atStart, legend] = (isOwn && cycle > 0 && stages.find(([states]) => states.test(state))) || [];
  if (!legend) return { ...plain, held };

  if (state.startsWith("Step")) Object.assign(held, { T1: "spare", T2: "spare" });
  Object.assign(held, atStart);
  const sequence = statesAround(state);
  for (const name of sequence.slice(0, sequence.indexOf(state) + 1)) {
    for (const { dest, holds } of programAt(before)[name] ?? []) if (dest !== "sum") held[dest] = `$${holds}$`;
  }
  return { held, legend };
}
