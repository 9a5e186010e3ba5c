import type { Read, SpanLabel, SpanLevel } from "../core.ts";
import { type Program, programFor, type StateName, states } from "./program.ts";
import { stateOf } from "./signals.ts";

const phases = {
  Init: { id: "setup", title: "Set-up", short: "set-up" },
  Step: { id: "ladder", title: "Ladder", short: "ladder" },
  Prepare: { id: "prepare", title: "Prepare the division", short: "prepare" },
  Invert: { id: "invert", title: "Invert", short: "invert", foldable: true },
  Recover: { id: "recover", title: "Recover x and y", short: "recover" },
} as const satisfies Record<string, SpanLabel>;

const stalled: SpanLabel = { id: "stalled", title: "Stalled by a fault", short: "stalled", foldable: true };

const phaseOfState = new Map<StateName | null, SpanLabel | undefined>(
  states.map((state) => [state, Object.entries(phases).find(([prefix]) => state.startsWith(prefix))?.[1]]),
);

export const phaseOf = (state: StateName | null): SpanLabel => phaseOfState.get(state) ?? stalled;

/** The states that run one after another with this one, such as the six of a key bit. */
export function statesAround(state: StateName): StateName[] {
  if (state === "InitInfinity" || phaseOf(state) === stalled) return [state];
  return states.filter((other) => other !== "InitInfinity" && phaseOf(other) === phaseOf(state));
}

/** The variant of the schedule that the RTL's key bit and flags select. */
export const programAt = (read: Read): Program => programFor(read("key_bit") === 1n, read("negate") === 1n);

export const spanLevels: [SpanLevel, SpanLevel] = [
  { id: "phase", title: "phase", landing: "first", watches: ["state"], at: (read) => phaseOf(stateOf(read)) },
  {
    id: "bit",
    title: "key bit",
    // The pairs are points only at the end of a bit.
    landing: "last",
    watches: ["state", "index", "key_bit"],
    at(read) {
      if (phaseOf(stateOf(read)) !== phases.Step) return null;
      return { id: `${read("index")}`, title: `Key bit ${read("index")}`, short: `${read("key_bit")}` };
    },
  },
];
