// The RTL's signals by the names that users see, and the decoding of its enums.
import type { Driver, Read, Register, Signal } from "../core.ts";
import { widthOf } from "../shared/ports.ts";
import { type Port, ports, type Word, words } from "./instruction.ts";
import { moveNames } from "./inversion.ts";
import { states } from "./program.ts";

export const outputs = { multiplier: "product", squarer: "square", adder: "sum" } as const;
export type AluUnit = keyof typeof outputs;
export const aluUnits = Object.keys(outputs) as AluUnit[];

/** Empty for a code that names no state, which only a flipped bit can produce. */
export const stateOf = (read: Read): string => states[Number(read("state"))] ?? "";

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

export const writerOf = (read: Read, word: Word): Driver | null =>
  ports.map((port) => accessOf(read, port)).find((access) => access?.word === word)?.writer ?? null;

export const operandPort = (read: Read): Port => (read("operand_sel") === 0n ? "a" : "b");

const flag = { bits: 1, kind: "integer" } as const;

export function registersFor(m: number): Register[] {
  const word = (name: Word, group: string): Register => ({
    name,
    path: `u_ram.words_q[${words.indexOf(name)}]`,
    bits: m,
    kind: name === "k" ? "integer" : "polynomial",
    group,
    writer: (read) => writerOf(read, name),
  });
  const control = (name: string): Register => ({ name, path: `u_control.${name}_q`, ...flag, group: "Control" });
  const chain = (name: string): Register => ({
    name,
    path: `u_chain.${name}_q`,
    bits: widthOf(m - 1),
    kind: "integer",
    group: "Inversion",
  });
  return [
    ...words.slice(0, 6).map((name) => word(name, "Working")),
    ...words.slice(6, 8).map((name) => word(name, "Inversion")),
    { ...chain("move"), bits: 3, choices: moveNames },
    chain("digit"),
    chain("squares"),
    { ...control("second"), group: "Inversion" },
    ...words.slice(8).map((name) => word(name, "Inputs")),
    ...ports.map(
      (port): Register => ({
        name: `dout_${port}`,
        path: `u_ram.dout_${port}_q`,
        bits: m,
        kind: "polynomial",
        group: "Ports",
      }),
    ),
    { ...control("state"), bits: 6, choices: states },
    { ...control("index"), bits: widthOf(m) },
    ...["key_bit", "constant_time", "infinity", "negate"].map(control),
  ];
}

export function wiresFor(m: number): Signal[] {
  const data = (name: string, group: string): Signal => ({ name, path: name, bits: m, kind: "polynomial", group });
  const choice = (name: string, choices: readonly string[], group: string): Signal => ({
    name,
    path: name,
    bits: widthOf(choices.length - 1),
    kind: "integer",
    choices,
    group,
  });
  return [
    { name: "tested_bit", path: "u_control.tested_bit", ...flag, group: "Control" },
    { name: "done", path: "done_o", ...flag, group: "Control" },
    ...ports.flatMap((port): Signal[] => [
      choice(`addr_${port}`, [...words, "none"], "Ports"),
      { name: `we_${port}`, path: `we_${port}`, ...flag, group: "Ports" },
      data(`din_${port}`, "Ports"),
    ]),
    choice("route_a_sel", ["sum", "constant"], "Routing"),
    choice("route_b_sel", ["result", "host"], "Routing"),
    choice("operand_sel", ["port A", "port B"], "Routing"),
    data("operand", "Routing"),
    choice("result_sel", ["product", "square", "copy"], "Routing"),
    data("result", "Routing"),
    ...aluUnits.map((unit) => ({ ...data(outputs[unit], "Units"), unit, isOutput: true })),
  ];
}
