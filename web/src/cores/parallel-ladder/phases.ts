import type { Read, SpanLabel } from "../core.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";
import { type OpsByState, programFor, type StateName, states } from "./program.ts";

export const phaseTable: PhaseTable = [
  [/^Init/, phases.setup],
  [/^Step/, phases.ladder],
  [/^Prepare/, phases.prepare],
  [/^Invert/, phases.invert],
  [/^Recover/, phases.recover],
];

export const phaseOf = (state: string): SpanLabel => phaseIn(phaseTable, state);

/** The states that run one after another with this one, such as the six of a key bit. */
export function statesAround(state: StateName): StateName[] {
  if (state === "InitInfinity" || phaseOf(state) === phases.stalled) return [state];
  return states.filter((other) => other !== "InitInfinity" && phaseOf(other) === phaseOf(state));
}

/** The variant of the schedule that the RTL's key bit and flags select. */
export const programAt = (read: Read): OpsByState => programFor(read("key_bit") === 1n, read("negate") === 1n);
