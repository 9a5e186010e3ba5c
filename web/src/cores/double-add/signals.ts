// The RTL's signals by the names that users see, and the decoding of its enums.

import type { Driver, Read, Register, Signal } from "../core.ts";
import { euclidRegisters } from "../shared/euclid.ts";
import { choice, counter, done, flag, integer, polynomial } from "../shared/shapes.ts";
import { inControl, registersIn, stateEnum, wiresIn } from "../shared/signals.ts";
import { adders, type Block, doubler } from "./blocks.ts";
import type { Variant } from "./design.ts";

/** In the order of the RTL's enums. */
// biome-ignore format: one phase a line
export const states = [
  "Idle", "Start",
  "Double", "Add", "DoubleInstead",
  "LoadInverter", "Invert", "ScaleX", "ScaleY1", "ScaleY2",
  "Done",
] as const;
const sources = ["doubler", "adder", "base", "infinity"] as const;
const dests = ["doubler", "adder", "converter", "nowhere"] as const;
const tasks = ["none", "X", "Y", "negation"] as const;

export type StateName = (typeof states)[number];
export type Source = (typeof sources)[number];

/** The three sets of registers that can hold the running point. */
export const banks = { doubler: ["XD", "YD", "ZD"], adder: ["XA", "YA", "ZA"], converter: ["X", "Y", "Z"] } as const;
export type Bank = keyof typeof banks;

export const { stateOf, stateCode } = stateEnum(states);

export function destOf(read: Read): Bank | null {
  const dest = dests[Number(read("dest_sel"))];
  return !dest || dest === "nowhere" ? null : dest;
}

/** Null when no register takes the point. */
export const sourceOf = (read: Read): Source | null => (destOf(read) && sources[Number(read("source_sel"))]) ?? null;

export const taskOf = (read: Read): (typeof tasks)[number] => tasks[Number(read("task_sel"))] ?? "none";

/** The block whose turn it is. The adder has its turn even when it is bypassed. */
export function activeBlock(read: Read, variant: Variant): Block | null {
  const state = stateOf(read);
  return state === "Add" ? adders[variant] : state === "Double" || state === "DoubleInstead" ? doubler : null;
}

/** A block's result takes the colour of the multipliers, which are most of it. */
export function pointDriver(read: Read): Driver | null {
  const source = sourceOf(read);
  return source && (source === "doubler" || source === "adder" ? "multiplier" : "control");
}

export function writerOf(read: Read, bank: Bank, register: string): Driver | null {
  if (destOf(read) === bank) return pointDriver(read);
  return taskOf(read) === register ? "multiplier" : null;
}

export function registersFor(m: number, variant: Variant): Register[] {
  const element = polynomial(m);
  const bank = (id: Bank, prefix: string, group: string): Register[] =>
    banks[id].map((name, i) => {
      const writer = (read: Read): Driver | null => writerOf(read, id, name);
      return { name, path: `${prefix}${"xyz"[i]}_q`, ...element, group, writer };
    });
  return [
    ...bank("doubler", "dbl_", "Blocks"),
    ...bank("adder", "add_", "Blocks"),
    ...bank("converter", "u_converter.", "Result"),
    ...euclidRegisters(m, "u_converter.u_inverter."),
    ...registersIn(
      { group: "Inputs" },
      {
        x: element,
        y: element,
        ...(variant === "projective" && { Z0: { ...element, path: "g_projective.z_q" } }),
        minus_y: { ...element, writer: (read) => (stateOf(read) === "Start" ? "adder" : null) },
        negate: flag,
      },
    ),
    ...registersIn({ ...inControl, group: "Inputs" }, { k: integer(m) }),
    ...registersIn(inControl, { state: choice(states), index: counter(m) }),
  ];
}

export function wiresFor(m: number, variant: Variant): Signal[] {
  const data = polynomial(m);
  const inside = ({ nodes, instance, title }: Block): Signal[] =>
    nodes.map(({ signal, rtlName, unit }) => {
      return { name: signal, path: `${instance}.${rtlName}`, ...data, group: title, unit, isOutput: true };
    });
  return [
    ...wiresIn(inControl, { key_bit: flag }),
    ...wiresIn({ group: "Control" }, { done, at_infinity: flag, same: flag, inv_load: flag, inv_step: flag }),
    ...wiresIn({ group: "Control" }, { source_sel: choice(sources), dest_sel: choice(dests), task_sel: choice(tasks) }),
    ...wiresIn({ group: "Routing" }, { next_x: data, next_y: data, next_z: data, base_y: data }),
    ...wiresIn({ group: "Routing" }, { next_minus_y: { ...data, path: "minus_y" } }),
    ...inside(doubler),
    ...inside(adders[variant]),
    ...wiresIn({ group: "Converter", scope: "u_converter." }, { mul_a: data, mul_b: data }),
    ...wiresIn({ group: "Converter", unit: "multiplier", isOutput: true }, { product: data }),
  ];
}
