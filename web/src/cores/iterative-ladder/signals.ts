// The RTL's signals by the names that users see, and the decoding of its enums.
import type { Driver, Read, Register, Signal, Work } from "../core.ts";
import { widthOf } from "../shared/ports.ts";
import { aluOps, mulOps, registerNames, squares, states, stations, type Transfer } from "./program.ts";
import type { Shape } from "./shape.ts";

/** Empty for a code that names no state, which only a flipped bit can produce. */
export const stateOf = (read: Read): string => states[Number(read("state"))] ?? "";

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

const flag = { bits: 1, kind: "integer" } as const;
const multiplier = { unit: "multiplier", group: "Multiplier" } as const;

export function registersFor({ m, words }: Shape): Register[] {
  const element = { bits: m, kind: "polynomial" } as const;
  const counter = { bits: widthOf(m), kind: "integer", group: "Control" } as const;
  const onBus = registerNames.map((name, i): Register => {
    const writer = (read: Read): Driver | null => (Number(read("dest")) === i ? "control" : null);
    const kind = name === "k" ? "integer" : "polynomial";
    return { name, path: `registers_q[${i}]`, bits: m, kind, group: i < 4 ? "Working" : "Inputs", writer };
  });
  return [
    ...onBus.slice(0, 4),
    { name: "alu", path: "u_alu.alu_q", ...element, group: "Working", writer: (read) => aluWriter(transferOf(read)) },
    {
      name: "acc",
      path: "u_multiplier.acc_q",
      ...element,
      unit: "multiplier",
      group: "Working",
      writer: (read) => (read("busy") ? "multiplier" : null),
    },
    { name: "staged", path: "u_multiplier.staged_q", ...element, ...multiplier },
    { name: "first", path: "u_multiplier.a_q", ...element, ...multiplier },
    { name: "second", path: "u_multiplier.b_q", ...element, ...multiplier },
    { name: "step", path: "u_multiplier.step_q", bits: widthOf(words.length - 1), kind: "integer", ...multiplier },
    { name: "busy", path: "u_multiplier.busy_q", ...flag, ...multiplier },
    { name: "accumulate", path: "u_multiplier.accumulate_q", ...flag, ...multiplier },
    ...onBus.slice(4),
    { name: "state", path: "u_control.state_q", bits: 7, kind: "integer", choices: states, group: "Control" },
    { name: "index", path: "u_control.index_q", ...counter },
    { name: "squarings", path: "u_control.squarings_q", ...counter },
    { name: "infinity", path: "u_control.infinity_q", ...flag, group: "Control" },
    { name: "negate", path: "u_control.negate_q", ...flag, group: "Control" },
    { name: "command", path: "u_apb.command_q", bits: 6, kind: "integer", group: "Control" },
  ];
}

export function wiresFor({ m, segments, coreWidth }: Shape): Signal[] {
  const choice = (name: string, choices: readonly string[]): Signal => {
    return { name, path: name, bits: widthOf(choices.length - 1), kind: "integer", choices, group: "Bus" };
  };
  const inMultiplier = (name: string, bits: number, kind: Signal["kind"] = "polynomial"): Signal => {
    return { name, path: `u_multiplier.${name}`, bits, kind, ...multiplier };
  };
  const inAlu = (name: string, unit: "squarer" | "adder"): Signal => {
    return { name, path: `u_alu.${name}`, bits: m, kind: "polynomial", unit, group: "ALU" };
  };
  return [
    { name: "key_bit", path: "key_bit", ...flag, group: "Control" },
    { name: "stall", path: "stall", ...flag, group: "Control" },
    { name: "done", path: "done_o", ...flag, group: "Control" },
    choice("source", stations),
    choice("dest", stations),
    choice("mul_op", mulOps),
    choice("alu_op", aluOps),
    { name: "bus", path: "bus", bits: m, kind: "polynomial", group: "Bus" },
    inMultiplier("selection", segments, "integer"),
    inMultiplier("position", 2 * segments - 1, "integer"),
    inMultiplier("a_factor", coreWidth),
    inMultiplier("b_factor", coreWidth),
    { ...inMultiplier("partial", 2 * coreWidth - 1), isOutput: true },
    inMultiplier("reduced", m),
    inMultiplier("keep", 1, "integer"),
    inMultiplier("acc_d", m),
    inAlu("sqr_a", "squarer"),
    { ...inAlu("square", "squarer"), isOutput: true },
    { ...inAlu("sum", "adder"), isOutput: true },
  ];
}
