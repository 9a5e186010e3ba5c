// The RTL's signals by the names that users see, and the decoding of its enums.

import type { Driver, Read, Register, Signal, Work } from "../core.ts";
import { choice, counter, done, flag, integer, polynomial } from "../shared/shapes.ts";
import { inControl, registerArray, registersIn, stateEnum, wiresIn } from "../shared/signals.ts";
import { aluOps, mulOps, registerNames, squares, states, stations, type Transfer } from "./program.ts";
import type { Shape } from "./shape.ts";

export const { stateOf, stateCode } = stateEnum(states);

/** What the RTL really orders in this cycle, which is nothing while a row waits. */
export const transferOf = (read: Read): Transfer => ({
  source: stations[Number(read("source"))] ?? "none",
  dest: stations[Number(read("dest"))] ?? "none",
  mul: mulOps[Number(read("mul_op"))] ?? "none",
  alu: aluOps[Number(read("alu_op"))] ?? "none",
});

export const endsProduct = ({ words }: Shape, read: Read): boolean =>
  read("busy") === 1n && Number(read("step")) === words.length - 1;

export function aluWriter(transfer: Transfer): Driver | null {
  if (transfer.alu === "none") return null;
  return squares(transfer) ? "squarer" : transfer.alu === "add" ? "adder" : "control";
}

export function work(shape: Shape, read: Read): Work {
  const alu = aluOps[Number(read("alu_op"))];
  const [squarer, adder] = [Number(alu === "square" || alu === "square bus"), Number(alu === "add")];
  const multiplier = Number(endsProduct(shape, read));
  return {
    busy: { multiplier: Number(read("busy")), squarer, adder },
    completed: {
      multiplier,
      squarer,
      adder: adder + multiplier * Number(read("accumulate")),
      inverter: squarer * Number(stateOf(read) === "LastSquare"),
    },
  };
}

const inMultiplier = { group: "Multiplier", scope: "u_multiplier.", unit: "multiplier" } as const;

export function registersFor({ m, words }: Shape): Register[] {
  const element = polynomial(m);
  const busWriter = (read: Read, name: string): Driver | null =>
    stations[Number(read("dest"))] === name ? "control" : null;
  const onBus = registerArray("registers_q", registerNames, element, busWriter);
  const alu = { ...element, writer: (read: Read) => aluWriter(transferOf(read)) };
  const acc = { ...element, group: "Working", writer: (read: Read) => (read("busy") ? "multiplier" : null) };
  return [
    ...onBus.slice(0, 4),
    ...registersIn({ group: "Working", scope: "u_alu." }, { alu }),
    ...registersIn(inMultiplier, {
      acc,
      staged: element,
      first: { ...element, path: "a_q" },
      second: { ...element, path: "b_q" },
      step: counter(words.length - 1),
      busy: flag,
      accumulate: flag,
    }),
    ...onBus.slice(4).map((input) => ({ ...input, ...(input.name === "k" && integer(m)), group: "Inputs" })),
    ...registersIn(inControl, { state: choice(states), index: counter(m), squarings: counter(m) }),
    ...registersIn(inControl, { infinity: flag, negate: flag }),
    ...registersIn({ group: "Control", scope: "u_apb." }, { command: integer(6) }),
  ];
}

export function wiresFor({ m, segments, coreWidth }: Shape): Signal[] {
  const data = polynomial(m);
  const output = { ...data, isOutput: true };
  return [
    ...wiresIn({ group: "Control" }, { key_bit: flag, stall: flag, done }),
    ...wiresIn({ group: "Bus" }, { source: choice(stations), dest: choice(stations) }),
    ...wiresIn({ group: "Bus" }, { mul_op: choice(mulOps), alu_op: choice(aluOps), bus: data }),
    ...wiresIn(inMultiplier, {
      selection: integer(segments),
      position: integer(2 * segments - 1),
      a_factor: polynomial(coreWidth),
      b_factor: polynomial(coreWidth),
      partial: { ...output, bits: 2 * coreWidth - 1 },
      reduced: data,
      keep: flag,
      acc_d: data,
    }),
    ...wiresIn({ group: "ALU", scope: "u_alu.", unit: "squarer" }, { sqr_a: data, square: output }),
    ...wiresIn({ group: "ALU", scope: "u_alu.", unit: "adder" }, { sum: output }),
  ];
}
