// The RTL's signals by the names that users see, and the decoding of its enums.

import type { Driver, Read, Register, Signal } from "../core.ts";
import { choice, counter, done, flag, integer, polynomial } from "../shared/shapes.ts";
import { inControl, registerArray, registersIn, stateEnum, wiresIn } from "../shared/signals.ts";
import { type Port, ports, type Word, words } from "./instruction.ts";
import { moveNames } from "./inversion.ts";
import { states } from "./program.ts";

export const outputs = { multiplier: "product", squarer: "square", adder: "sum" } as const;
export type AluUnit = keyof typeof outputs;
export const aluUnits = Object.keys(outputs) as AluUnit[];

export const { stateOf, stateCode } = stateEnum(states);

export interface Access {
  readonly word: Word;
  /** Null for a read. */
  readonly writer: Driver | null;
}

/** Null if the port rests. */
export function accessOf(read: Read, port: Port): Access | null {
  const word = words[Number(read(`addr_${port}`))];
  if (!word) return null;
  if (read(`we_${port}`) === 0n) return { word, writer: null };
  if (port === "a") return { word, writer: read("route_a_sel") === 0n ? "adder" : "control" };
  return { word, writer: (["multiplier", "squarer"] as const)[Number(read("result_sel"))] ?? "control" };
}

/** What makes the word that is written in this cycle. */
export const driverOf = (read: Read): Driver | null =>
  accessOf(read, "a")?.writer ?? accessOf(read, "b")?.writer ?? null;

export const writerOf = (read: Read, word: string): Driver | null =>
  ports.map((port) => accessOf(read, port)).find((access) => access?.word === word)?.writer ?? null;

export const operandPort = (read: Read): Port => (read("operand_sel") === 0n ? "a" : "b");

export const moveName = (read: Read): string => moveNames[Number(read("move"))] ?? "LastSquare";

export function registersFor(m: number): Register[] {
  const ram = registerArray("u_ram.words_q", words, polynomial(m), writerOf);
  const inversion = { group: "Inversion", scope: "u_chain." };
  return [
    ...ram.slice(0, 6),
    ...ram.slice(6, 8).map((word) => ({ ...word, group: "Inversion" })),
    ...registersIn(inversion, { move: choice(moveNames), digit: counter(m - 1), squares: counter(m - 1) }),
    ...registersIn({ ...inControl, group: "Inversion" }, { second: flag }),
    ...ram.slice(8).map((word) => ({ ...word, ...(word.name === "k" && integer(m)), group: "Inputs" })),
    ...registersIn({ group: "Ports", scope: "u_ram." }, { dout_a: polynomial(m), dout_b: polynomial(m) }),
    ...registersIn(inControl, { state: choice(states), index: counter(m), key_bit: flag, constant_time: flag }),
    ...registersIn(inControl, { infinity: flag, negate: flag }),
  ];
}

export function wiresFor(m: number): Signal[] {
  const data = polynomial(m);
  const address = choice([...words, "none"]);
  return [
    ...wiresIn(inControl, { tested_bit: flag }),
    ...wiresIn({ group: "Control" }, { done }),
    ...wiresIn(
      { group: "Ports" },
      { addr_a: address, we_a: flag, din_a: data, addr_b: address, we_b: flag, din_b: data },
    ),
    ...wiresIn(
      { group: "Routing" },
      {
        route_a_sel: choice(["sum", "constant"]),
        route_b_sel: choice(["result", "host"]),
        operand_sel: choice(["port A", "port B"]),
        operand: data,
        result_sel: choice(["product", "square", "copy"]),
        result: data,
      },
    ),
    ...aluUnits.flatMap((unit) => wiresIn({ group: "Units", unit, isOutput: true }, { [outputs[unit]]: data })),
  ];
}
