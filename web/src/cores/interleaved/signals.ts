// A multiplier's signals, which are the same alone and inside a ladder.
import type { Driver, Read, Register, Signal } from "../core.ts";
import { widthOf } from "../shared/ports.ts";
import type { Order } from "./design.ts";

/** In the order of the RTL's `choice`. */
export const candidates = ["V", "V − p", "V − 2p"] as const;

const common = { kind: "integer", unit: "multiplier", group: "Multiplier" } as const;

const inside = (order: Order, path: string): string => `u_multiplier.g_${order}.u_design.${path}`;

export const isStarting = (read: Read): boolean => read("mul_start") === 1n;
export const isIterating = (read: Read): boolean => read("mul_busy") === 1n && !isStarting(read);

const whenWorking = (read: Read): Driver | null => (isStarting(read) || isIterating(read) ? "multiplier" : null);
const whenStarting = (read: Read): Driver | null => (isStarting(read) ? "multiplier" : null);

/** What writes X and Y: the second design changes them as it goes. */
export const operandWriter = (order: Order): typeof whenWorking => (order === "msb" ? whenStarting : whenWorking);

export function multiplierRegisters(order: Order, m: number): Register[] {
  const register = (name: string, path: string, bits: number, writer = whenWorking): Register => ({
    name,
    path: inside(order, path),
    bits,
    writer,
    ...common,
  });
  return [
    register("X", "x_q", m, operandWriter(order)),
    register("Y", "y_q", m, operandWriter(order)),
    register("Z", "z_q", m),
    ...(order === "msb"
      ? [register("i", "index_q", widthOf(m - 1)), register("busy", "busy_q", 1)]
      : [register("first", "first_q", 1)]),
  ];
}

export function multiplierWires(order: Order, m: number): Signal[] {
  const wire = (name: string, path: string, bits: number): Signal => ({
    name,
    path: inside(order, path),
    bits,
    ...common,
  });
  return [
    { name: "mul_start", path: "mul_start", bits: 1, ...common },
    { name: "mul_busy", path: "mul_busy", bits: 1, ...common },
    wire("y_bit", "y_bit", 1),
    wire("U", "doubled", m + 1),
    wire("addend", "addend", order === "msb" ? m : m + 1),
    { ...wire("V", "sum", m + 2), isOutput: true },
    { ...wire("V_minus_p", "u_reduce.minus_p", m + 2), signed: true },
    { ...wire("V_minus_2p", "u_reduce.minus_2p", m + 2), signed: true },
    { ...wire("choice", "u_reduce.choice", 2), choices: candidates },
    ...(order === "lsb"
      ? [
          { ...wire("U_minus_p", "doubled_minus_p", m + 1), signed: true },
          { ...wire("U_choice", "doubled_wraps", 1), choices: ["U", "U − p"] },
        ]
      : []),
  ];
}
