import type { SpanLabel } from "../core.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";
import type { Defence } from "./design.ts";
import { type StateName, states } from "./program.ts";

const phase = (id: string, title: string, short: string): SpanLabel => ({ id, title, short });

/** Each with the defence that adds it, if one does. */
const allPhases: readonly (readonly [RegExp, SpanLabel, Defence?])[] = [
  [/^CheckIn/, phase("check-input", "Check P", "check"), "check-point"],
  [/^Blind/, { ...phase("blind", "Blind k", "blind k"), foldable: true }, "blind-k"],
  [/^Pad/, phase("pad", "Fix the length", "pad"), "fixed-length"],
  [/^Init/, phases.setup],
  [/^Scale/, phase("randomise", "Randomise Z", "random Z"), "random-z"],
  [/^Step/, phases.ladder],
  [/^Prepare/, phases.prepare],
  [/^Invert/, phases.invert],
  [/^Recover/, phases.recover],
  [/^CheckOut/, phase("check-result", "Check kP", "check"), "check-point"],
];

/** A flipped bit can lead into the states of a defence that is off. */
export const phaseTable: PhaseTable = allPhases.map(([names, label]) => [names, label]);

export const statesAround = (state: StateName): StateName[] =>
  states.filter((other) => phaseIn(phaseTable, other) === phaseIn(phaseTable, state));

export const phasesWith = (on: readonly Defence[]): SpanLabel[] =>
  allPhases.filter(([, , defence]) => !defence || on.includes(defence)).map(([, label]) => label);
