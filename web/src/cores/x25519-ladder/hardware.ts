import type { PrimeField } from "../../math/prime-field.ts";
import type { Driver, Hardware, Job, Read } from "../core.ts";
import { machineHardware, machineWires, waitingRegister } from "../field-machine/hardware.ts";
import { writerOf } from "../field-machine/machine.ts";
import { reset, start } from "../shared/ports.ts";
import { choice, counter, done, flag, integer } from "../shared/shapes.ts";
import { inControl, registerArray, registersIn, wiresIn } from "../shared/signals.ts";
import { givenU, noticesOf, scalarOf } from "./inputs.ts";
import { controlWrites, machineOf, phaseTable } from "./machine.ts";
import { states, workingRegisters } from "./program.ts";

export function createHardware(job: Job<PrimeField>): Hardware {
  const machine = machineOf(job);
  const { bits } = job.curve.field;
  const writer = (read: Read, name: string): Driver | null =>
    controlWrites(read, name) ? "control" : writerOf(machine, read, name);
  const input = (name: string, width: number) => ({ ...integer(width), writer: (read: Read) => writer(read, name) });
  return {
    registers: [
      ...registerArray("working_q", workingRegisters, integer(bits), writer),
      ...machine.multiplier.registers,
      ...registersIn({ group: "Inputs" }, { u: input("u", bits) }),
      ...registersIn({ ...inControl, group: "Inputs" }, { k: input("k", bits + 1) }),
      ...registersIn(inControl, { state: choice(states), index: counter(bits), swapped: flag }),
      ...waitingRegister,
    ],
    wires: [
      ...wiresIn({ group: "Control" }, { key_bit: { ...flag, path: "u_control.key_bit" }, swap: flag, done }),
      ...machineWires(machine),
    ],
    load(pins) {
      reset(pins);
      start(pins, { k_i: job.k, u_i: givenU(job) });
    },
    readResult: (pins) => ({ x: pins.get("u_o"), y: 0n }),
    scalar: scalarOf(job),
    swapsFirst: true,
    notices: () => noticesOf(job),
    ...machineHardware(machine, { phaseTable, writable: [...workingRegisters, "u"], control: ["state"], choosers: [] }),
  };
}
