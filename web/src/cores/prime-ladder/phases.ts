import type { SpanLabel } from "../core.ts";
import type { Line } from "../field-machine/program.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";

export const plainPhases: PhaseTable = [
  [/^Init/, phases.setup],
  [/^(Add|Double)/, phases.ladder],
  [/^Prepare/, phases.prepare],
  [/^Invert/, phases.invert],
  [/^Recover/, phases.recover],
];

export const convertingPhases: PhaseTable = [
  [/^Enter/, { id: "enter", title: "Into Montgomery form", short: "enter" }],
  ...plainPhases,
  [/^Leave/, { id: "leave", title: "Out of Montgomery form", short: "leave" }],
];

export const phaseOf = (line: Line): SpanLabel => phaseIn(convertingPhases, line.name);
