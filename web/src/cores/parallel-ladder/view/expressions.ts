import type { Frame } from "../../core.ts";
import type { Expressions } from "../../presentation.ts";
import { euclidLabels } from "../../shared/view/euclid.ts";
import { hasNoInverse, labelAll, ladderLabels, ladderLegend, untouched } from "../../shared/view/ladder.ts";
import { phaseOf, programAt, statesAround } from "../phases.ts";
import { type StateName, states, workingRegisters } from "../program.ts";
import { stateOf } from "../signals.ts";

const fixed = { ...euclidLabels, ...ladderLabels, ...labelAll(workingRegisters, "spare") };

/** The states whose writes still show: those since the key bit, the set-up or the conversion began. */
function statesSoFar(state: StateName, converting: boolean): StateName[] {
  const sequence = converting ? states.slice(states.indexOf("Prepare1")) : statesAround(state);
  return sequence.slice(0, sequence.indexOf(state) + 1);
}

export function expressions({ cycle, before, after }: Frame): Expressions {
  const state = stateOf(before);
  const phase = phaseOf(state).id;
  if (cycle === 0 || state === "" || phase === "stalled") return { held: fixed, legend: "" };

  const converting = phase !== "setup" && phase !== "ladder";
  const held: Record<string, string> = { ...fixed, ...(phase === "setup" ? {} : untouched) };
  const noInverse = hasNoInverse(before);
  for (const name of statesSoFar(state, converting)) {
    for (const { dest, holds } of programAt(before)[name] ?? []) {
      if (dest !== "sum") held[dest] = noInverse && holds.includes("/") ? "unused" : `$${holds}$`;
    }
  }
  if (phaseOf(stateOf(after)).id === "recover" || phase === "recover") held.U = noInverse ? "unused" : "$1/(x·Z1·Z2)$";
  return { held, legend: ladderLegend(phase) };
}
