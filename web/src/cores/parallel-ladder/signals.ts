// The RTL's signals by the names that users see, and the decoding of its enums.
import type { Driver, Read, Register, Signal, Unit } from "../core.ts";
import { widthOf } from "../shared/ports.ts";
import { type StateName, states, workingRegisters } from "./program.ts";

/** In the order of the RTL's operand_e and source_e. */
export const operands = [...workingRegisters, "x", "y", "b", "U", "sum", "none"] as const;
export const writeSources = ["hold", "product", "square", "sum", "x", "1", "0"] as const;

export const operandPorts = [
  { name: "mul_a", unit: "multiplier", position: 0 },
  { name: "mul_b", unit: "multiplier", position: 1 },
  { name: "sqr_a", unit: "squarer", position: 0 },
  { name: "add_a", unit: "adder", position: 0 },
  { name: "add_b", unit: "adder", position: 1 },
] as const;

export const outputs = { multiplier: "product", squarer: "square", adder: "sum", inverter: "U" } as const;

const groups: Record<Unit, string> = {
  multiplier: "Multiplier",
  squarer: "Squarer",
  adder: "Adder",
  inverter: "Inverter",
};

/** Null for a code that names no state, which only a flipped bit can produce. */
export const stateOf = (read: Read): StateName | null => states[Number(read("state"))] ?? null;

/** Null when the multiplexer picks nothing. */
export function selected(read: Read, port: string): string | null {
  const operand = operands[Number(read(`${port}_sel`))] ?? "none";
  return operand === "none" ? null : operand;
}

export function writerOf(read: Read, register: string): Driver | null {
  if (read(`${register}_en`) === 0n) return null;
  const source = writeSources[Number(read(`${register}_sel`))];
  return (["multiplier", "squarer", "adder"] as const).find((unit) => outputs[unit] === source) ?? "control";
}

export function registersFor(m: number): Register[] {
  const element = { bits: m, kind: "polynomial" } as const;
  const flag = { bits: 1, kind: "integer", group: "Control" } as const;
  const counter = { bits: widthOf(2 * m), kind: "integer" } as const;
  const inverter = {
    group: groups.inverter,
    unit: "inverter",
    writer: (read: Read): Driver | null => (read("inv_load") | read("inv_step") ? "inverter" : null),
  } as const;
  return [
    ...workingRegisters.map((name, i) => ({
      name,
      path: `working_q[${i}]`,
      ...element,
      group: "Working",
      writer: (read: Read) => writerOf(read, name),
    })),
    { name: "R", path: "u_inverter.r_q", ...element, ...inverter, bits: m + 1 },
    { name: "S", path: "u_inverter.s_q", ...element, ...inverter, bits: m + 1 },
    { name: "U", path: "u_inverter.u_q", ...element, ...inverter },
    { name: "V", path: "u_inverter.v_q", ...element, ...inverter },
    { name: "d", path: "u_inverter.d_q", ...counter, ...inverter },
    { name: "steps", path: "u_inverter.steps_q", ...counter, ...inverter },
    ...["x", "y", "b"].map((name) => ({ name, path: `${name}_q`, ...element, group: "Inputs" })),
    { name: "k", path: "u_control.k_q", bits: m, kind: "integer", group: "Inputs" },
    { name: "state", path: "u_control.state_q", bits: 5, kind: "integer", choices: states, group: "Control" },
    { name: "index", path: "u_control.index_q", bits: widthOf(m), kind: "integer", group: "Control" },
    { name: "infinity", path: "u_control.infinity_q", ...flag },
    { name: "negate", path: "u_control.negate_q", ...flag },
  ];
}

export function wiresFor(m: number): Signal[] {
  const named = (name: string): { name: string; path: string } => ({ name, path: name });
  const flag = { bits: 1, kind: "integer" } as const;
  const of = (unit: Unit): { unit: Unit; group: string } => ({ unit, group: groups[unit] });
  return [
    { ...named("key_bit"), ...flag, group: "Control" },
    { name: "done", path: "done_o", ...flag, group: "Control" },
    ...(["multiplier", "squarer", "adder"] as const).flatMap((unit): Signal[] => [
      ...operandPorts
        .filter((port) => port.unit === unit)
        .flatMap(({ name }): Signal[] => [
          { ...named(`${name}_sel`), bits: 4, kind: "integer", choices: operands, ...of(unit) },
          { ...named(name), bits: m, kind: "polynomial", ...of(unit) },
        ]),
      { ...named(outputs[unit]), bits: m, kind: "polynomial", isOutput: true, ...of(unit) },
    ]),
    { ...named("inv_load"), ...flag, ...of("inverter") },
    { ...named("inv_step"), ...flag, ...of("inverter") },
    ...workingRegisters.flatMap((name, i): Signal[] => [
      { name: `${name}_en`, path: `write_en[${i}]`, ...flag, group: "Writes" },
      {
        name: `${name}_sel`,
        path: `write_sel[${i}]`,
        bits: 3,
        kind: "integer",
        choices: writeSources,
        group: "Writes",
      },
    ]),
  ];
}
