import type { SpanLabel } from "../core.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";

export const loopPhase: SpanLabel = { id: "loop", title: "Double and add", short: "double and add" };

export const phaseTable: PhaseTable = [
  [/^Start/, phases.setup],
  [/^(Double|Add)/, loopPhase],
  [/^(LoadInverter|Invert)/, phases.invert],
  [/^Scale/, phases.convert],
];

export const phaseOf = (state: string): SpanLabel => phaseIn(phaseTable, state);
