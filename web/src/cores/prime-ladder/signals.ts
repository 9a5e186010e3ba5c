// The RTL's signals by the names that users see, and the decoding of its enums.
import type { Driver, Read, Register, Signal } from "../core.ts";
import type { Order } from "../interleaved/design.ts";
import { multiplierRegisters, multiplierWires } from "../interleaved/signals.ts";
import { widthOf } from "../shared/ports.ts";
import {
  inputRegisters,
  type Line,
  lineOf,
  type Op,
  operands,
  type Program,
  programFor,
  type Source,
  states,
  workingRegisters,
} from "./program.ts";

/** In the order of the RTL's opcode_e. */
const opcodes = ["rest", "multiply", "add", "subtract"] as const;
const signs = [null, "·", "+", "−"] as const;

/** Null when the core rests, which within a run only a flipped bit can cause. */
export const lineAt = (read: Read): Line | null => lineOf(read("state"));

/** The variant of the program that the RTL's key bit and Z2 select. */
export const programAt = (read: Read): Program => programFor(read("key_bit") === 1n, read("negate") === 1n);

export const selected = (read: Read, port: "dest" | "left" | "right"): Source =>
  operands[Number(read(`${port}_sel`))] ?? "0";

/** The operation that the RTL's selects spell out. */
export function orderAt(read: Read): Pick<Op, "sign" | "left" | "right"> | null {
  const sign = signs[Number(read("opcode"))];
  return sign ? { sign, left: selected(read, "left"), right: selected(read, "right") } : null;
}

export function unitAt(read: Read): "multiplier" | "adder" | null {
  const sign = signs[Number(read("opcode"))];
  return sign ? (sign === "·" ? "multiplier" : "adder") : null;
}

export const writerOf = (read: Read, register: string): Driver | null =>
  read("write_en") === 1n && selected(read, "dest") === register ? unitAt(read) : null;

export function registersFor(order: Order, m: number): Register[] {
  const kind = "integer";
  return [
    ...workingRegisters.map(
      (name, i): Register => ({
        name,
        path: `working_q[${i}]`,
        bits: m,
        kind,
        group: "Working",
        writer: (read) => writerOf(read, name),
      }),
    ),
    ...multiplierRegisters(order, m),
    ...inputRegisters.map((name): Register => ({ name, path: `${name}_q`, bits: m, kind, group: "Inputs" })),
    { name: "k", path: "u_control.k_q", bits: m, kind, group: "Inputs" },
    { name: "state", path: "u_control.state_q", bits: 7, kind, choices: states, group: "Control" },
    { name: "index", path: "u_control.index_q", bits: widthOf(m - 1), kind, group: "Control" },
    { name: "waiting", path: "u_control.waiting_q", bits: 1, kind, group: "Control" },
  ];
}

export function wiresFor(order: Order, m: number): Signal[] {
  const wire = (name: string, bits: number, group: string, more?: Partial<Signal>): Signal => ({
    name,
    path: name,
    bits,
    kind: "integer",
    group,
    ...more,
  });
  return [
    wire("key_bit", 1, "Control"),
    wire("infinity", 1, "Control", { path: "infinity_o" }),
    wire("negate", 1, "Control"),
    wire("done", 1, "Control", { path: "done_o" }),
    wire("opcode", 2, "Operation", { choices: opcodes }),
    ...["dest", "left", "right"].map((port) => wire(`${port}_sel`, 4, "Operation", { choices: operands })),
    wire("left", m, "Operation"),
    wire("right", m, "Operation"),
    wire("write_en", 1, "Operation"),
    ...multiplierWires(order, m),
    wire("sum", m, "Adder", { unit: "adder", isOutput: true }),
    wire("wraps", 1, "Adder", { unit: "adder", path: "u_adder.wraps" }),
  ];
}
