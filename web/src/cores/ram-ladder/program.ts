// The program as data: for each state, the word written, then the operands on ports A and B.
import { programVariants, roles } from "../shared/ladder.ts";
import { numbered } from "../shared/signals.ts";
import { add, copy, fetch, type Instruction, lookAtKey, mul, set, sqr } from "./instruction.ts";

export const INSTRUCTIONS_PER_BIT = 14;

/** Runs of states that follow one another. */
export const sequences = {
  fromPoint: ["Idle", "Scan", ...numbered("Init", 5)],
  fromInfinity: ["Idle", "Scan", ...numbered("InitInfinity", 4)],
  bit: ["TestBit", ...numbered("", INSTRUCTIONS_PER_BIT).flatMap((n) => [`Read${n}`, `Write${n}`])],
  fetch: ["FetchZ1"],
  convert: numbered("Convert", 14),
  finish: numbered("Finish", 3),
} as const;

/** In the order of the RTL's state_e. */
export const states: readonly string[] = [
  ...new Set([...sequences.fromPoint, ...sequences.fromInfinity]),
  ...[...sequences.bit, ...sequences.fetch, ...sequences.convert, "Invert", ...sequences.finish, "Done"],
];

export type InstructionsByState = Readonly<Partial<Record<string, Instruction>>>;

// biome-ignore format: a table
function buildProgram(keyBit: boolean, negate: boolean): InstructionsByState {
  const { XA, ZA, XD, ZD } = roles(keyBit);
  const crossSum = `${XA}·${ZD} + ${XD}·${ZA}`;
  const crossProduct = `${XA}·${ZD}·${XD}·${ZA}`;
  return {
    Scan: lookAtKey,
    Init1: sqr("Z2", null, "x", "x²"),
    Init2: sqr("X2", null, "Z2", "x⁴"),
    Init3: add("X2", "b", "X2", "x⁴ + b"),
    Init4: copy("X1", null, "x", "x"),
    Init5: set("Z1", "1"),

    InitInfinity1: copy("X2", null, "x", "x"),
    InitInfinity2: set("Z2", "1"),
    InitInfinity3: set("X1", "1"),
    InitInfinity4: set("Z1", "0"),

    TestBit: lookAtKey,
    Write1: mul(ZA, XD, ZA, `${XD}·${ZA}`),
    Write2: mul(XA, XA, ZD, `${XA}·${ZD}`),
    Write3: add("T1", XA, ZA, crossSum),
    Write4: mul(XA, XA, ZA, crossProduct),
    Write5: sqr(ZA, null, "T1", `(${crossSum})²`),
    Write6: mul("T1", "x", ZA, `x·(${crossSum})²`),
    Write7: add(XA, XA, "T1", `x·(${crossSum})² + ${crossProduct}`),
    Write8: sqr(ZD, null, ZD, `${ZD}²`),
    Write9: sqr("T1", null, ZD, `${ZD}⁴`),
    Write10: mul("T1", "b", "T1", `b·${ZD}⁴`),
    Write11: sqr(XD, null, XD, `${XD}²`),
    Write12: mul(ZD, XD, ZD, `${XD}²·${ZD}²`),
    Write13: sqr(XD, null, XD, `${XD}⁴`),
    Write14: add(XD, XD, "T1", `${XD}⁴ + b·${ZD}⁴`),

    Convert1: mul("X1", "X1", "T4", "X1/Z1"),
    Convert2: add("T1", "x", "X1", "x + X1/Z1"),
    Convert3: mul("T2", "T1", "Z1", "(x + X1/Z1)·Z1"),
    Convert5: mul("T3", "x", "Z2", "x·Z2"),
    Convert6: add("X2", "X2", "T3", "X2 + x·Z2"),
    Convert7: mul("X2", "X2", "T2", "(X1 + x·Z1)·(X2 + x·Z2)"),
    Convert8: sqr("T2", "x", null, "x²"),
    Convert9: add("T2", "y", "T2", "x² + y"),
    Convert10: mul("T2", "T2", "Z1", "(x² + y)·Z1"),
    Convert11: mul("T2", "Z2", "T2", "(x² + y)·Z1·Z2"),
    Convert12: add("X2", "X2", "T2", "N"),
    Convert14: mul("Z2", "T3", "Z1", "x·Z1·Z2"),

    Finish1: mul("X2", "X2", "T4", "N/(x·Z1·Z2)"),
    Finish2: negate ? copy("X2", "x", null, "x") : mul("X2", "T1", "X2", "(x + X1/Z1)·N/(x·Z1·Z2)"),
    Finish3: add("X2", "y", "X2", negate ? "x + y" : "(x + X1/Z1)·N/(x·Z1·Z2) + y"),
  };
}

const { programFor } = programVariants(buildProgram);

/** A state that the table leaves out only reads. */
export function instructionOf(state: string, keyBit: bigint, negate: bigint): Instruction {
  return programFor(keyBit === 1n, negate === 1n)[state] ?? fetch;
}
