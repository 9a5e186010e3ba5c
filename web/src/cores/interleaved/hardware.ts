import type { PrimeField } from "../../math/prime-field.ts";
import type { ModularMultiplier } from "../modular-multiplier/multiplier.ts";
import type { Order } from "./design.ts";
import { multiplierModel } from "./model.ts";
import { multiplierRegisters, multiplierWires } from "./signals.ts";

export const interleaved = (order: Order, field: PrimeField): ModularMultiplier => ({
  field,
  r: 1n,
  product: (x, y) => field.multiply(x, y),
  constants: { modulus_i: field.modulus },
  registers: multiplierRegisters(order, field.bits),
  wires: multiplierWires(order, field.bits),
  model: multiplierModel(order, field),
});
