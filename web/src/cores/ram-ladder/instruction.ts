// What one cycle can do, and the rule by which the RAM's ports serve it.
import type { Driver } from "../core.ts";

/** In the order of their addresses. */
export const words = ["X1", "Z1", "X2", "Z2", "T1", "T2", "T3", "T4", "x", "y", "b", "k"] as const;
export type Word = (typeof words)[number];

export const ports = ["a", "b"] as const;
export type Port = (typeof ports)[number];
export type ByPort = Readonly<Record<Port, Word | null>>;

export interface Instruction {
  /** The words that the ports must show during the cycle. */
  readonly operands: ByPort;
  readonly write: {
    readonly word: Word;
    readonly port: Port;
    /** "control" copies its operand or, if it has none, stores the constant that `holds` names. */
    readonly driver: Exclude<Driver, "inverter">;
    /** The expression that it leaves in the word. */
    readonly holds: string;
  } | null;
}

const writing =
  (driver: Exclude<Driver, "inverter">, port: Port) =>
  (word: Word, a: Word | null, b: Word | null, holds: string): Instruction => ({
    operands: { a, b },
    write: { word, port, driver, holds },
  });

export const mul = writing("multiplier", "b");
export const sqr = writing("squarer", "b");
export const copy = writing("control", "b");
export const add = writing("adder", "a");
export const set = (word: Word, constant: "0" | "1"): Instruction =>
  writing("control", "a")(word, null, null, constant);

/** A cycle whose only work is to read the next one's operands. */
export const fetch: Instruction = { operands: { a: null, b: null }, write: null };
export const lookAtKey: Instruction = { operands: { a: null, b: "k" }, write: null };

/** A port that writes will show its result. Any other reads what the next instruction needs of it. */
export function readsFor({ write }: Instruction, { operands }: Instruction): ByPort {
  return { a: write?.port === "a" ? null : operands.a, b: write?.port === "b" ? null : operands.b };
}

/** The right-hand side, in the names of the words. */
export function formulaOf({ operands: { a, b }, write }: Instruction): string {
  if (write?.driver === "multiplier") return `${a}·${b}`;
  if (write?.driver === "adder") return `${a} + ${b}`;
  return write?.driver === "squarer" ? `${a ?? b}²` : (a ?? b ?? write?.holds ?? "");
}
