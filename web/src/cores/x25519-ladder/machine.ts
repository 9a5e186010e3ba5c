import type { PrimeField } from "../../math/prime-field.ts";
import type { Job, Read } from "../core.ts";
import { arithmeticOpcodes, type Machine } from "../field-machine/machine.ts";
import { ladderShape, montgomery } from "../montgomery/hardware.ts";
import { type PhaseTable, phases } from "../shared/spans.ts";
import { programOf } from "./model.ts";
import { lineOf, lines, opOf, pairRegisters, workingRegisters } from "./program.ts";

const opcodes = [...arithmeticOpcodes, "exchange", "mask"];

export const phaseTable: PhaseTable = [
  [/^(Clamp|Enter|Init)/, phases.setup],
  [/^(Swap|Step)/, phases.ladder],
  [/^(LastSwap|Prepare)/, phases.prepare],
  [/^Invert/, phases.invert],
  [/^(Divide|Leave)/, phases.convert],
];

export const isExchanging = (read: Read): boolean => opcodes[Number(read("opcode"))] === "exchange";

/** A swap writes both pairs, whether they change places or not. */
export const controlWrites = (read: Read, register: string): boolean =>
  register === "k"
    ? opcodes[Number(read("opcode"))] === "mask"
    : pairRegisters.includes(register) && isExchanging(read);

export function machineOf(job: Job<PrimeField>): Machine {
  const { field, a } = job.curve;
  const multiplier = montgomery(ladderShape(field));
  const inForm = (value: bigint): bigint => field.multiply(value, multiplier.r);
  return {
    multiplier,
    operands: [...workingRegisters, "u", "a24", "R", "R²", "1", "0"],
    opcodes,
    constants: { a24: inForm((a - 2n) / 4n), R: inForm(1n), "R²": inForm(multiplier.r), 1: 1n, 0: 0n },
    lines,
    lineAt: (read) => lineOf(read("state")),
    opAt: (_, line) => opOf(line),
    program: programOf(job, multiplier),
  };
}
