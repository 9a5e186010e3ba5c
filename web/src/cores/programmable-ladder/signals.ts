// The RTL's signals by the names that users see, and the decoding of its enums.
import type { Driver, Read, Register, Signal } from "../core.ts";
import { registersFor as parallelRegisters } from "../parallel-ladder/signals.ts";
import { widthOf } from "../shared/ports.ts";
import { states } from "./built-in.ts";
import { inputCount, OPERAND_BITS, operands, WORD_BITS, workingRegisters } from "./control-word.ts";
import {
  hardware,
  type Program,
  resourcesOf,
  STORE_DEPTH,
  temporariesOf,
  type UnitKind,
  unitKinds,
} from "./program.ts";

/** One multiplier, squarer or adder. */
export interface Instance {
  readonly unit: UnitKind;
  readonly index: number;
  readonly title: string;
  /** The signals at its inputs, each with a select of the same name and `_sel`. */
  readonly inputs: readonly string[];
  readonly output: string;
}

const stems = {
  multiplier: { input: "mul", output: "product", title: "Multiplier" },
  squarer: { input: "sqr", output: "square", title: "Squarer" },
  adder: { input: "add", output: "sum", title: "Adder" },
} as const;

/** A unit is numbered only where there are several. */
export const unitTitle = (unit: UnitKind, index: number, count: number): string =>
  count > 1 ? `${stems[unit].title} ${index + 1}` : stems[unit].title;

const instancesOf = (counts: Readonly<Record<UnitKind, number>>): Instance[] =>
  unitKinds.flatMap((unit) => {
    // The set-up and the conversion use the first of each kind.
    const count = Math.max(counts[unit], 1);
    return Array.from({ length: count }, (_, index) => ({
      unit,
      index,
      title: unitTitle(unit, index, count),
      inputs: ["a", "b"].slice(0, inputCount(unit)).map((port) => `${stems[unit].input}${index + 1}_${port}`),
      output: `${stems[unit].output}${index + 1}`,
    }));
  });

const allInstances = instancesOf(hardware);

export const instancesInUse = (program: Program): Instance[] => instancesOf(resourcesOf(program));

export function registersInUse(program: Program): string[] {
  const used: readonly string[] = temporariesOf(program);
  return workingRegisters.filter((name) => /^[XZT][12]$/.test(name) || used.includes(name));
}

/** In the order of the RTL's source_e. */
const writeSources = ["hold", ...allInstances.map(({ output }) => output), "x", "1", "0"];

/** Null when the multiplexer picks nothing. */
export function selected(read: Read, input: string): string | null {
  const operand = operands[Number(read(`${input}_sel`))] ?? "none";
  return operand === "none" ? null : operand;
}

export const isBusy = (read: Read, { inputs }: Instance): boolean => inputs.some((input) => selected(read, input));

/** What a working register takes at the coming edge, or null if it keeps its value. */
export const sourceOf = (read: Read, register: string): string | null =>
  read(`${register}_en`) === 0n ? null : (writeSources[Number(read(`${register}_sel`))] ?? null);

export function writerOf(read: Read, register: string): Driver | null {
  const source = sourceOf(read, register);
  return source === null ? null : (allInstances.find(({ output }) => output === source)?.unit ?? "control");
}

export function registersFor(m: number, program: Program): Register[] {
  const inUse = registersInUse(program);
  const working = workingRegisters.map(
    (name, i): Register => ({
      name,
      path: `working_q[${i}]`,
      bits: m,
      kind: "polynomial",
      group: "Working",
      writer: (read) => writerOf(read, name),
    }),
  );
  const control = { kind: "integer", group: "Control" } as const;
  return [
    ...working.filter(({ name }) => inUse.includes(name)),
    ...working.filter(({ name }) => !inUse.includes(name)),
    ...parallelRegisters(m)
      .filter(({ group }) => group !== "Working")
      .map((register) => (register.name === "state" ? { ...register, choices: states } : register)),
    { name: "pc", path: "u_control.pc_q", bits: widthOf(STORE_DEPTH - 1), ...control },
    ...Array.from({ length: STORE_DEPTH }, (_, pc) => ({
      name: `word${pc}`,
      path: `u_store.words_q[${pc}]`,
      bits: WORD_BITS,
      ...control,
    })),
  ];
}

export function wiresFor(m: number, instances: readonly Instance[]): Signal[] {
  const flag = { bits: 1, kind: "integer" } as const;
  const inverter = { ...flag, unit: "inverter", group: "Inverter" } as const;
  return [
    { name: "key_bit", path: "key_bit", ...flag, group: "Control" },
    { name: "done", path: "done_o", ...flag, group: "Control" },
    ...instances.flatMap(({ unit, index, title, inputs, output }): Signal[] => {
      const wire = (name: string): Signal => {
        const path = `${name.replace(/\d/, "")}[${index}]`;
        return { name, path, bits: m, kind: "polynomial", unit, group: title };
      };
      const select = { bits: OPERAND_BITS, kind: "integer", choices: operands } as const;
      return [
        ...inputs.flatMap((input) => [{ ...wire(`${input}_sel`), ...select }, wire(input)]),
        { ...wire(output), isOutput: true },
      ];
    }),
    { name: "inv_load", path: "inv_load", ...inverter },
    { name: "inv_step", path: "inv_step", ...inverter },
    ...workingRegisters.flatMap((name, i): Signal[] => [
      { name: `${name}_en`, path: `write_en[${i}]`, ...flag, group: "Writes" },
      {
        name: `${name}_sel`,
        path: `write_sel[${i}]`,
        bits: 4,
        kind: "integer",
        choices: writeSources,
        group: "Writes",
      },
    ]),
  ];
}
