// The ladder as a machine, on the multiplier of one variant.
import type { PrimeField } from "../../math/prime-field.ts";
import type { Job } from "../core.ts";
import { arithmeticOpcodes, type Machine } from "../field-machine/machine.ts";
import type { Op } from "../field-machine/program.ts";
import { interleaved } from "../interleaved/hardware.ts";
import { ladderShape, montgomery } from "../montgomery/hardware.ts";
import { conversionLineOf, converting, enterLines, leaveLines } from "./conversion.ts";
import type { Variant } from "./design.ts";
import { programOf } from "./model.ts";
import { inputRegisters, lineOf, lines, opOf, plain, workingRegisters } from "./program.ts";

export interface Ladder extends Machine {
  /** Its values are in Montgomery form. */
  readonly converts: boolean;
  /** Of every variant of its program. */
  readonly ops: readonly Op[];
}

export function ladderOf(variant: Variant, job: Job<PrimeField>): Ladder {
  const { field } = job.curve;
  const converts = variant === "word";
  const multiplier = converts ? montgomery(ladderShape(field)) : interleaved(variant, field);
  const { programFor, allPrograms } = converts ? converting : plain;
  const constants = { 0: 0n, 1: 1n, ...(converts && { "R²": field.square(multiplier.r) }) };
  return {
    converts,
    multiplier,
    operands: [...workingRegisters, ...inputRegisters, ...Object.keys(constants)],
    opcodes: arithmeticOpcodes,
    constants,
    lines: converts ? [...enterLines, ...lines, ...leaveLines] : lines,
    ops: allPrograms.flatMap((program) => Object.values(program).flat()),
    lineAt: (read) => (converts && conversionLineOf(read("form"))) || lineOf(read("state")),
    opAt: (read, line) => opOf(programFor(read("key_bit") === 1n, read("negate") === 1n), line),
    program: programOf(job, multiplier, programFor),
  };
}
