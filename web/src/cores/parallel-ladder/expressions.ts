import type { Frame } from "../core.ts";
import type { Presentation } from "../presentation.ts";
import { euclidLabels } from "../shared/euclid.ts";
import { phaseOf, programAt, statesAround } from "./phases.ts";
import { numerator, type StateName, states } from "./program.ts";
import { stateOf } from "./signals.ts";

const fixed = {
  ...euclidLabels,
  x: "$x$ of $P$",
  y: "$y$ of $P$",
  b: "the curve’s $b$",
  k: "the key",
  state: "what the next cycle does",
  index: "position in $k$",
  infinity: "$kP$ is infinity",
  negate: "$kP$ is $−P$",
};

const untouched = { X1: "$X1$", Z1: "$Z1$", X2: "$X2$", Z2: "$Z2$" };
const spare = { X1: "spare", Z1: "spare", X2: "spare", Z2: "spare", T1: "spare", T2: "spare" };

/** The states whose writes still show: those since the key bit, the set-up or the conversion began. */
function statesSoFar(state: StateName, converting: boolean): StateName[] {
  const sequence = converting ? states.slice(states.indexOf("Prepare1")) : statesAround(state);
  return sequence.slice(0, sequence.indexOf(state) + 1);
}

export function expressions({ cycle, before, after }: Frame): ReturnType<Presentation["expressions"]> {
  const state = stateOf(before);
  const phase = phaseOf(state).id;
  if (cycle === 0 || state === null || phase === "stalled") return { held: { ...fixed, ...spare }, legend: "" };

  const converting = phase !== "setup" && phase !== "ladder";
  const held: Record<string, string> = { ...fixed, ...spare, ...(phase === "setup" ? {} : untouched) };
  const noInverse = (before("infinity") | before("negate")) === 1n;
  for (const name of statesSoFar(state, converting)) {
    for (const { dest, holds } of programAt(before)[name] ?? []) {
      if (dest !== "sum") held[dest] = noInverse && holds.includes("/") ? "unused" : `$${holds}$`;
    }
  }
  if (phaseOf(stateOf(after)).id === "recover" || phase === "recover") held.U = noInverse ? "unused" : "$1/(x·Z1·Z2)$";

  if (phase === "setup") return { held, legend: "$x$ is the $x$ of $P$." };
  if (phase === "ladder")
    return {
      held,
      legend: "Inside these expressions, $X1$, $Z1$, $X2$ and $Z2$ are the values from when this key bit began.",
    };
  return { held, legend: `With the values at the ladder’s end, $N = ${numerator}$.` };
}
