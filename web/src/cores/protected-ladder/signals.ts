// The RTL's registers and units, and the decoding of its enums.
import type { Read, Register } from "../core.ts";
import { workingRegisters } from "../parallel-ladder/program.ts";
import { instances } from "../parallel-ladder/signals.ts";
import { RegisterMachine } from "../shared/register-machine.ts";
import { type Declaration, flag, integer, polynomial } from "../shared/shapes.ts";
import { inControl, registersIn, stateEnum } from "../shared/signals.ts";
import { defences } from "./design.ts";
import { blindingBits, scalarBits } from "./inputs.ts";
import { type OpsByState, type Places, programFor, states } from "./program.ts";

/** In the order of the RTL's operand_e. */
const operands = [...workingRegisters, "x", "y", "b", "a", "U", "sum", "none"];

export const machine = new RegisterMachine(workingRegisters, operands, instances, ["T1", "T2"]);

export const { stateOf, stateCode } = stateEnum(states);

export const isShuffling = (read: Read): boolean =>
  ((read("defences") >> BigInt(defences.indexOf("random-registers"))) & 1n) === 1n;

export const placesAt = (read: Read): Places => ({
  before: read("key_bit") !== read("swapped"),
  after: read("key_bit") !== read("swap_next"),
});

/** The variant of the schedule that the RTL's signals select. */
export const programAt = (read: Read): OpsByState =>
  programFor(read("key_bit") === 1n, read("negate") === 1n, isShuffling(read) ? placesAt(read) : null);

const writtenIn = (names: RegExp, shape: Declaration): Declaration => ({
  ...shape,
  writer: (read) => (names.test(stateOf(read)) ? "control" : null),
});

export function registersOf(m: number): Register[] {
  const scalar = integer(scalarBits(m));
  const shared = machine.registers(m, states, scalarBits(m)).filter(({ name }) => name !== "k");
  const key = {
    k: writtenIn(/Blind|Pad2/, scalar),
    n: writtenIn(/Blind/, scalar),
    r: writtenIn(/Blind/, integer(blindingBits(m))),
    twice: writtenIn(/Pad1/, flag),
  };
  return [
    ...shared.filter(({ group }) => group !== "Control"),
    ...registersIn({ group: "Inputs" }, { a: polynomial(m) }),
    ...registersIn({ group: "Key", scope: "u_key." }, key),
    ...registersIn({ ...inControl, group: "Key" }, { coins: scalar, swapped: flag }),
    ...shared.filter(({ group }) => group === "Control"),
    ...registersIn(inControl, {
      alarm: flag,
      defences: integer(defences.length),
      constant_time: flag,
      from_infinity: flag,
    }),
  ];
}
