import type { Frame } from "../../core.ts";
import type { Machine } from "../../field-machine/machine.ts";
import {
  controlLabels,
  FORM_LEGEND,
  linesSince,
  plainValues,
  powerSoFar,
} from "../../field-machine/view/expressions.ts";
import type { MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Expressions } from "../../presentation.ts";
import { inputLabels, labelAll } from "../../shared/view/ladder.ts";
import { opOf, pairRegisters, workingRegisters } from "../program.ts";

const fixed = {
  ...inputLabels,
  ...controlLabels,
  u: "$u$ of $P$",
  swapped: "pair 2 is the higher multiple",
  ...labelAll(workingRegisters, "spare"),
};

const legends: Readonly<Record<string, string>> = {
  Setup: FORM_LEGEND,
  Bit: "From just after the swap: $A = X2 + Z2$, $B = X2 − Z2$, $C = X3 + Z3$, $D = X3 − Z3$, $E = A² − B²$.",
};

export function expressions(machine: Machine, view: MultiplierView, { cycle, before, after }: Frame): Expressions {
  const held: Record<string, string> = { ...fixed, ...view.expressions(after) };
  const line = cycle > 0 ? machine.lineAt(before) : null;
  const passed = line ? linesSince(machine, "Clamp", line, before).map(({ name }) => name) : [];
  const inForm = (name: string): boolean =>
    name === "u" ? passed.includes("Enter") : name !== "X2" || !passed.includes("Leave");
  const plain = plainValues(machine, [...workingRegisters, "u"], inForm, after);
  if (!line) return { held, plain, legend: FORM_LEGEND };

  const { routine } = line;
  held.k = "the key, clamped";
  if (routine !== "Setup") for (const name of pairRegisters) held[name] = `$${name}$`;
  const quotient = (text: string): string => (before("Z2") === 0n && text.includes("/") ? "0, for infinity" : text);
  for (const earlier of linesSince(machine, { Setup: "Init1", Bit: "Step1" }[routine] ?? "Prepare", line, before)) {
    const { dest, holds } = opOf(earlier);
    held[dest] = quotient(`$${holds}$`);
  }
  if (routine === "Invert") held.T1 = quotient(powerSoFar(machine.multiplier.field, "Z2", line, before));
  return { held, plain, legend: legends[routine] ?? "$X2$ and $Z2$ are the values from the end of the ladder." };
}
