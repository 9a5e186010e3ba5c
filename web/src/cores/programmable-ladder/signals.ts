// The RTL's units and registers, and which of them a program uses.
import type { Register } from "../core.ts";
import { type Instance, instanceOf, RegisterMachine } from "../shared/register-machine.ts";
import { counter, integer } from "../shared/shapes.ts";
import { inControl, registersIn, unitTitles } from "../shared/signals.ts";
import { states } from "./built-in.ts";
import { operands, WORD_BITS, workingRegisters } from "./control-word.ts";
import {
  hardware,
  type Program,
  resourcesOf,
  STORE_DEPTH,
  temporariesOf,
  type UnitKind,
  unitKinds,
} from "./program.ts";

/** A unit is numbered only where there are several. */
export const unitTitle = (unit: UnitKind, index: number, count: number): string =>
  count > 1 ? `${unitTitles[unit]} ${index + 1}` : unitTitles[unit];

const instancesOf = (counts: Readonly<Record<UnitKind, number>>): Instance[] =>
  unitKinds.flatMap((unit) => {
    // The set-up and the conversion use the first of each kind.
    const count = Math.max(counts[unit], 1);
    return Array.from({ length: count }, (_, index) => instanceOf(unit, index, unitTitle(unit, index, count)));
  });

export const machine = new RegisterMachine(workingRegisters, operands, instancesOf(hardware));

export const instancesInUse = (program: Program): Instance[] => instancesOf(resourcesOf(program));

export function registersInUse(program: Program): string[] {
  const used: readonly string[] = temporariesOf(program);
  return workingRegisters.filter((name) => /^[XZT][12]$/.test(name) || used.includes(name));
}

/** The working registers that are in use come first. */
export function registersFor(m: number, program: Program): Register[] {
  const inUse = registersInUse(program);
  const registers = machine.registers(m, states);
  return [
    ...registers.filter(({ name }) => inUse.includes(name)),
    ...registers.filter(({ name }) => !inUse.includes(name)),
    ...registersIn({ ...inControl, scope: "u_store." }, { pc: counter(STORE_DEPTH - 1) }),
    ...Array.from({ length: STORE_DEPTH }, (_, pc) => ({
      name: `word${pc}`,
      path: `u_store.words_q[${pc}]`,
      ...integer(WORD_BITS),
      group: "Control",
    })),
  ];
}
