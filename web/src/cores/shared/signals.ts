// Declaring a core's signals, a group at a time, and reading its state.
import type { Driver, Read, Register } from "../core.ts";
import type { Declaration } from "./shapes.ts";

type Declarations = Readonly<Record<string, Declaration>>;

/** What the signals of a group have in common. `scope` leads each one's path, as in "u_control.". */
type Group = Pick<Register, "group"> & Partial<Register> & { readonly scope?: string };

export const inControl: Group = { group: "Control", scope: "u_control." };
export const unitTitles = { multiplier: "Multiplier", squarer: "Squarer", adder: "Adder", inverter: "Inverter" };

const declare =
  (usualPath: (name: string) => string) =>
  ({ scope = "", ...common }: Group, declarations: Declarations): Register[] =>
    Object.entries(declarations).map(([name, own]) => {
      const path = scope + (own.path ?? usualPath(name));
      return { name, ...common, ...own, path };
    });

/** Unless it gives a path, a wire has the same name in the RTL, and a register X is x_q. */
export const wiresIn = declare((name) => name);
export const registersIn = declare((name) => `${name.toLowerCase()}_q`);

/** Registers that are one array in the RTL. */
export const registerArray = (
  array: string,
  names: readonly string[],
  element: Declaration,
  writerOf: (read: Read, name: string) => Driver | null,
): Register[] =>
  names.map((name, i) => {
    const writer = (read: Read): Driver | null => writerOf(read, name);
    return { name, path: `${array}[${i}]`, ...element, group: "Working", writer };
  });

export const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);

/** For states in the order of the RTL's enum. A code that names none, which takes a flipped bit, reads as "". */
export const stateEnum = <Name extends string>(states: readonly Name[]) => ({
  stateOf: (read: Read): Name | "" => states[Number(read("state"))] ?? "",
  stateCode: (name: Name): bigint => BigInt(states.indexOf(name)),
});
