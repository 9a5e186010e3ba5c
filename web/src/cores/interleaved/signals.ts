// A multiplier's signals, which are the same alone and inside a ladder.

import type { Register, Signal } from "../core.ts";
import { handshakeWires, inMultiplier, whenStarting, whenWorking } from "../modular-multiplier/multiplier.ts";
import { choice, counter, flag, integer } from "../shared/shapes.ts";
import { registersIn, wiresIn } from "../shared/signals.ts";
import type { Order } from "./design.ts";

/** In the order of the RTL's `choice`. */
export const candidates = ["V", "V − p", "V − 2p"] as const;

const inside = (order: Order) => ({ ...inMultiplier, scope: `u_multiplier.g_${order}.u_design.` });

/** What writes X and Y: the second design changes them as it goes. */
export const operandWriter = (order: Order): typeof whenWorking => (order === "msb" ? whenStarting : whenWorking);

export function multiplierRegisters(order: Order, m: number): Register[] {
  const operand = { ...integer(m), writer: operandWriter(order) };
  const group = { ...inside(order), writer: whenWorking };
  return [
    ...registersIn(group, { X: operand, Y: operand, Z: integer(m) }),
    ...registersIn(
      group,
      order === "msb" ? { i: { ...counter(m - 1), path: "index_q" }, busy: flag } : { first: flag },
    ),
  ];
}

export const multiplierWires = (order: Order, m: number): Signal[] => [
  ...handshakeWires,
  ...wiresIn(inside(order), {
    y_bit: flag,
    U: { ...integer(m + 1), path: "doubled" },
    addend: integer(order === "msb" ? m : m + 1),
    V: { ...integer(m + 2), path: "sum", isOutput: true },
    V_minus_p: { ...integer(m + 2), path: "u_reduce.minus_p", signed: true },
    V_minus_2p: { ...integer(m + 2), path: "u_reduce.minus_2p", signed: true },
    choice: { ...choice(candidates), path: "u_reduce.choice" },
    ...(order === "lsb" && {
      U_minus_p: { ...integer(m + 1), path: "doubled_minus_p", signed: true },
      U_choice: { ...choice(["U", "U − p"]), path: "doubled_wraps" },
    }),
  }),
];
