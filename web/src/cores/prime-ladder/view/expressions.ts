import type { Frame } from "../../core.ts";
import type { Line } from "../../field-machine/program.ts";
import {
  controlLabels,
  FORM_LEGEND,
  linesSince,
  plainValues,
  powerSoFar,
} from "../../field-machine/view/expressions.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Expressions } from "../../presentation.ts";
import { roles } from "../../shared/ladder.ts";
import { hasNoInverse, inputLabels, labelAll, ladderLegend, untouched } from "../../shared/view/ladder.ts";
import type { Ladder } from "../machine.ts";
import { phaseOf } from "../phases.ts";
import { denominator, inputRegisters, numerator, workingRegisters } from "../program.ts";

const fixed = {
  ...inputLabels,
  ...controlLabels,
  a: "the curve’s $a$",
  b: "the curve’s $b$",
  form: "the conversion that is under way",
  ...labelAll(workingRegisters, "spare"),
};

function plainOf(ladder: Ladder, line: Line | null, { cycle, before, after }: Frame): Expressions["plain"] {
  const done = line && cycle > 0 ? linesSince(ladder, "Enter1", line, before) : [];
  const converted = (routine: string): string[] =>
    done.filter((each) => each.routine === routine).map((each) => ladder.opAt(before, each).dest);
  const inForm = (name: string): boolean =>
    inputRegisters.includes(name) ? converted("Enter").includes(name) : !converted("Leave").includes(name);
  return plainValues(ladder, [...workingRegisters, ...inputRegisters], inForm, after);
}

function legendOf(phase: string, { before }: Frame): string {
  if (phase === "setup") return ladderLegend(phase);
  if (phase !== "ladder")
    return `Using the values from the end of the ladder, $W = ${denominator}$ and $N = ${numerator}$.`;
  const { XA, ZA, XD, ZD } = roles(before("key_bit") === 1n);
  return `From the start of this key bit: $S = X1·Z2 + X2·Z1$, $F = ${XA}·${ZD} − ${XD}·${ZA}$, $E = X1·X2 + a·Z1·Z2$.`;
}

export function expressions(ladder: Ladder, view: MultiplierView, frame: Frame): Expressions {
  const { cycle, before, after } = frame;
  const held: Record<string, string> = { ...fixed, ...view.expressions(after) };
  const line = ladder.lineAt(before);
  const plain = ladder.converts ? plainOf(ladder, line, frame) : undefined;
  if (cycle === 0 || !line || line.routine === "Enter") return { held, plain, legend: plain ? FORM_LEGEND : "" };

  const phase = phaseOf(line).id;
  if (phase !== "setup") Object.assign(held, untouched);
  const quotient = (text: string): string => (hasNoInverse(before) && text.includes("/") ? "unused" : text);
  // The writes that still show are those since the set-up, the key bit or the division began.
  const first = { setup: "Init1", ladder: "Add1" }[phase] ?? "Prepare1";
  for (const earlier of linesSince(ladder, first, line, before)) {
    const { dest, holds } = ladder.opAt(before, earlier);
    held[dest] = quotient(earlier.routine === "Invert" ? "$1/W$" : `$${holds}$`);
  }
  if (phase === "invert") held.T2 = quotient(powerSoFar(ladder.multiplier.field, "W", line, before));
  return { held, plain, legend: plain && phase === "setup" ? FORM_LEGEND : legendOf(phase, frame) };
}
