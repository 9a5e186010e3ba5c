import type { Read, SpanLabel } from "../core.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";
import { visit } from "./model.ts";
import { formula, type Line, opOf } from "./program.ts";
import { lineAt, programAt } from "./signals.ts";

export const phaseTable: PhaseTable = [
  [/^Init/, phases.setup],
  [/^(Add|Double)/, phases.ladder],
  [/^Prepare/, phases.prepare],
  [/^Invert/, phases.invert],
  [/^Recover/, phases.recover],
];

export const phaseOf = (line: Line): SpanLabel => phaseIn(phaseTable, line.name);

export function operationAt(read: Read): SpanLabel | null {
  const line = lineAt(read);
  if (!line) return null;
  const op = opOf(programAt(read), line);
  return { id: visit(line, read("index")), title: `${op.dest} ← ${formula(op)}`, short: op.sign };
}
