// The signals of rtl/field/gf2m_euclid_inverter.sv.

import type { EuclidState } from "../../math/euclid.ts";
import type { Driver, Read, Register } from "../core.ts";
import { counter, polynomial } from "./shapes.ts";
import { registersIn } from "./signals.ts";

export type EuclidRegister = keyof EuclidState | "steps";

export const inverterDriver = (read: Read): Driver | null => (read("inv_load") | read("inv_step") ? "inverter" : null);

export function euclidRegisters(m: number, scope: string): Register[] {
  const remainder = polynomial(m + 1);
  return registersIn(
    { group: "Inverter", scope, unit: "inverter", writer: inverterDriver },
    { R: remainder, S: remainder, U: polynomial(m), V: polynomial(m), d: counter(2 * m), steps: counter(2 * m) },
  );
}
