import type { Unit } from "../../core.ts";
import type { Operand, Operation } from "../../presentation.ts";

/** The work of a unit over a binary field. `instance` matters only to a multiplier. */
export function fieldOperation(unit: Unit, operands: readonly Operand[], result: bigint, instance: string): Operation {
  const [a, b] = operands as [Operand, Operand];
  if (unit === "squarer") return { kind: "square", a, result };
  return unit === "adder" ? { kind: "add", a, b, result } : { kind: "multiply", a, b, result, instance };
}
