import type { PrimeField } from "../../math/prime-field.ts";
import type { Hardware, Job, Read, Register } from "../core.ts";
import { machineHardware, machineWires, waitingRegister } from "../field-machine/hardware.ts";
import { writerOf } from "../field-machine/machine.ts";
import { ladderInputs, reset, resultAtPorts, start } from "../shared/ports.ts";
import { choice, counter, done, flag, integer } from "../shared/shapes.ts";
import { inControl, registerArray, registersIn, wiresIn } from "../shared/signals.ts";
import { formSteps } from "./conversion.ts";
import type { Variant } from "./design.ts";
import { type Ladder, ladderOf } from "./machine.ts";
import { convertingPhases, plainPhases } from "./phases.ts";
import { inputRegisters, states, workingRegisters } from "./program.ts";

function registersOf(ladder: Ladder, keyBits: number): Register[] {
  const { converts, multiplier } = ladder;
  const element = integer(multiplier.field.bits);
  const writer = (read: Read, name: string): ReturnType<typeof writerOf> => writerOf(ladder, read, name);
  const array = registerArray(
    converts ? "register_q" : "working_q",
    [...workingRegisters, ...inputRegisters],
    element,
    writer,
  );
  const inputs = converts
    ? array.slice(workingRegisters.length).map((register) => ({ ...register, group: "Inputs" }))
    : registersIn({ group: "Inputs" }, { x: element, y: element, a: element, b: element });
  return [
    ...array.slice(0, workingRegisters.length),
    ...multiplier.registers,
    ...inputs,
    ...registersIn({ ...inControl, group: "Inputs" }, { k: integer(keyBits) }),
    ...registersIn(inControl, { state: choice(states), index: counter(keyBits - 1) }),
    ...waitingRegister,
    ...(converts ? registersIn({ ...inControl, scope: "u_conversion." }, { form: choice(formSteps) }) : []),
  ];
}

export const hardwareWith =
  (variant: Variant) =>
  (job: Job<PrimeField>): Hardware => {
    const ladder = ladderOf(variant, job);
    const { converts, multiplier, constants } = ladder;
    const flags = { key_bit: flag, infinity: { ...flag, path: "infinity_o" }, negate: flag, done };
    return {
      registers: registersOf(ladder, job.keyBits),
      wires: [...wiresIn({ group: "Control" }, flags), ...machineWires(ladder)],
      load(pins) {
        reset(pins);
        if (converts) pins.set("r_squared_i", constants["R²"] as bigint);
        start(pins, { ...ladderInputs(job), a_i: job.curve.a, ...multiplier.constants });
      },
      readResult: resultAtPorts,
      ...machineHardware(ladder, {
        phaseTable: converts ? convertingPhases : plainPhases,
        writable: converts ? [...workingRegisters, ...inputRegisters] : workingRegisters,
        control: converts ? ["state", "form"] : ["state"],
        choosers: ["key_bit", "negate"],
      }),
    };
  };
