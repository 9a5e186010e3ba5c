// The RTL's signals by the names that users see, and the decoding of its enums.
import type { Driver, Read, Register, Signal } from "../core.ts";
import { widthOf } from "../shared/ports.ts";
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

/** Null for a code that names no state, which only a flipped bit can produce. */
export const stateOf = (read: Read): StateName | null => states[Number(read("state"))] ?? null;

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

const flag = { bits: 1, kind: "integer" } as const;

export function registersFor(m: number, variant: Variant): Register[] {
  const element = { bits: m, kind: "polynomial" } as const;
  const counter = { bits: widthOf(2 * m), kind: "integer" } as const;
  const bank = (id: Bank, prefix: string, group: string): Register[] =>
    banks[id].map((name, i) => ({
      name,
      path: `${prefix}${"xyz"[i]}_q`,
      ...element,
      group,
      writer: (read) => writerOf(read, id, name),
    }));
  const inverter = (name: string, shape: Pick<Signal, "bits" | "kind">): Register => ({
    name,
    path: `u_converter.u_inverter.${name.toLowerCase()}_q`,
    ...shape,
    group: "Inverter",
    unit: "inverter",
    writer: (read) => (read("inv_load") | read("inv_step") ? "inverter" : null),
  });
  const input = (name: string, path = `${name}_q`): Register => ({ name, path, ...element, group: "Inputs" });
  return [
    ...bank("doubler", "dbl_", "Blocks"),
    ...bank("adder", "add_", "Blocks"),
    ...bank("converter", "u_converter.", "Result"),
    ...["R", "S"].map((name) => inverter(name, { ...element, bits: m + 1 })),
    ...["U", "V"].map((name) => inverter(name, element)),
    ...["d", "steps"].map((name) => inverter(name, counter)),
    input("x"),
    input("y"),
    ...(variant === "projective" ? [input("Z0", "g_projective.z_q")] : []),
    { ...input("minus_y"), writer: (read) => (stateOf(read) === "Start" ? "adder" : null) },
    { ...input("negate"), ...flag },
    { ...input("k", "u_control.k_q"), kind: "integer" },
    { name: "state", path: "u_control.state_q", bits: 4, kind: "integer", choices: states, group: "Control" },
    { name: "index", path: "u_control.index_q", bits: widthOf(m), kind: "integer", group: "Control" },
  ];
}

export function wiresFor(m: number, variant: Variant): Signal[] {
  const data = (name: string, group: string, path = name): Signal => ({
    name,
    path,
    bits: m,
    kind: "polynomial",
    group,
  });
  const control = (name: string, path = name): Signal => ({ name, path, ...flag, group: "Control" });
  const choice = (name: string, choices: readonly string[]): Signal => ({ ...control(name), bits: 2, choices });
  const inside = ({ nodes, instance, title }: Block): Signal[] =>
    nodes.map(({ signal, rtlName, unit }) => ({
      ...data(signal, title, `${instance}.${rtlName}`),
      unit,
      isOutput: true,
    }));
  return [
    control("key_bit", "u_control.key_bit"),
    control("done", "done_o"),
    ...["at_infinity", "same", "inv_load", "inv_step"].map((name) => control(name)),
    choice("source_sel", sources),
    choice("dest_sel", dests),
    choice("task_sel", tasks),
    ...["next_x", "next_y", "next_z", "base_y"].map((name) => data(name, "Routing")),
    data("next_minus_y", "Routing", "minus_y"),
    ...inside(doubler),
    ...inside(adders[variant]),
    ...["mul_a", "mul_b"].map((name) => data(name, "Converter", `u_converter.${name}`)),
    { ...data("product", "Converter"), unit: "multiplier", isOutput: true },
  ];
}
