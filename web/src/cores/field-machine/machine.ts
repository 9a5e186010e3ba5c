// A core in which a multiplier and an adder mod p take turns on a few registers.
import type { Driver, Read, Signal } from "../core.ts";
import type { ModularMultiplier } from "../modular-multiplier/multiplier.ts";
import type { Program } from "./model.ts";
import type { Line, Op } from "./program.ts";

export interface Machine {
  readonly multiplier: ModularMultiplier;
  /** In the order of the RTL's operand_e and opcode_e. */
  readonly operands: readonly string[];
  readonly opcodes: readonly string[];
  /** The values of the operands that are no registers. */
  readonly constants: Readonly<Record<string, bigint>>;
  readonly lines: readonly Line[];
  /** Null when the core rests, which within a run only a flipped bit can cause. */
  lineAt(read: Read): Line | null;
  /** In the variant of the program that the RTL's signals select. */
  opAt(read: Read, line: Line): Op;
  readonly program: Program;
}

/** Every machine's opcodes begin with these. */
export const arithmeticOpcodes = ["rest", "multiply", "add", "subtract"] as const;
const signs = [null, "·", "+", "−"] as const;

export const selected = ({ operands }: Machine, read: Read, port: "dest" | "left" | "right"): string =>
  operands[Number(read(`${port}_sel`))] ?? "0";

/** The arithmetic that the RTL's selects spell out. */
export function orderAt(
  machine: Machine,
  read: Read,
): (Pick<Op, "left" | "right"> & { sign: NonNullable<Op["sign"]> }) | null {
  const sign = signs[Number(read("opcode"))];
  return sign ? { sign, left: selected(machine, read, "left"), right: selected(machine, read, "right") } : null;
}

export function unitAt(read: Read): Extract<Signal["unit"], "multiplier" | "adder"> | null {
  const sign = signs[Number(read("opcode"))];
  return sign ? (sign === "·" ? "multiplier" : "adder") : null;
}

export const writerOf = (machine: Machine, read: Read, register: string): Driver | null =>
  read("write_en") === 1n && selected(machine, read, "dest") === register ? unitAt(read) : null;
