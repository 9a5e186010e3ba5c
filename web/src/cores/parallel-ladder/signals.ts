// The RTL's units, and the decoding of its enums.

import type { TreeShape } from "../core.ts";
import { instanceOf, RegisterMachine } from "../shared/register-machine.ts";
import { stateEnum } from "../shared/signals.ts";
import { states, workingRegisters } from "./program.ts";

/** In the order of the RTL's operand_e. */
const operands = [...workingRegisters, "x", "y", "b", "U", "sum", "none"];

export const instances = [instanceOf("multiplier"), instanceOf("squarer"), instanceOf("adder")];
export const machine = new RegisterMachine(workingRegisters, operands, instances);

export const treeShape = (m: number): TreeShape => ({
  method: "karatsuba",
  bits: m,
  leafWidth: m < 163 ? Math.ceil(m / 4) : 41,
});

export const { stateOf, stateCode } = stateEnum(states);
