// The schedule as data. Each operation carries the expression that it leaves in its register.

import type { Driver } from "../core.ts";
import { programVariants, roles } from "../shared/ladder.ts";

export const workingRegisters = ["X1", "Z1", "X2", "Z2", "T1", "T2"] as const;
export type WorkingRegister = (typeof workingRegisters)[number];
export type Source = WorkingRegister | "x" | "y" | "a" | "b" | "U" | "sum" | "1" | "0";

export interface Op {
  readonly driver: Exclude<Driver, "inverter">;
  /** "sum" is not stored: it feeds the squarer in the same cycle. */
  readonly dest: WorkingRegister | "sum";
  readonly sources: readonly [Source] | readonly [Source, Source];
  readonly holds: string;
}

const withTwoSources =
  (driver: Op["driver"]) =>
  (dest: Op["dest"], a: Source, b: Source, holds: string): Op => ({ driver, dest, sources: [a, b], holds });
export const mul = withTwoSources("multiplier");
export const add = withTwoSources("adder");
export const sqr = (dest: Op["dest"], a: Source, holds: string): Op => ({
  driver: "squarer",
  dest,
  sources: [a],
  holds,
});
export const load = (dest: Op["dest"], a: Source): Op => ({ driver: "control", dest, sources: [a], holds: a });

/** In the order of the RTL's state_e. */
// biome-ignore format: one phase a line
export const states = [
  "Idle",
  "InitInfinity", "Init1", "Init2", "Init3",
  "Step1", "Step2", "Step3", "Step4", "Step5", "Step6",
  "Prepare1", "Prepare2", "Prepare3", "Prepare4", "Prepare5", "Prepare6", "Prepare7",
  "Invert",
  "Recover1", "Recover2", "Recover3", "Recover4",
  "Done",
] as const;
export type StateName = (typeof states)[number];

export type OpsByState = Readonly<Partial<Record<StateName, readonly Op[]>>>;

/** Every read sees the value before the edge. */
// biome-ignore format: a table
function buildProgram(keyBit: boolean, negate: boolean): OpsByState {
  const { XA, ZA, XD, ZD } = roles(keyBit);
  const crossSum = `${XA}·${ZD} + ${XD}·${ZA}`;
  const crossProduct = `${XA}·${ZD}·${XD}·${ZA}`;
  const bracket = "(X1 + x·Z1)·(X2 + x·Z2)";
  return {
    InitInfinity: [load("X1", "1"), load("Z1", "0"), load("X2", "x"), load("Z2", "1")],
    Init1: [sqr("Z2", "x", "x²"), load("X1", "x"), load("Z1", "1")],
    Init2: [sqr("X2", "Z2", "x⁴")],
    Init3: [add("X2", "X2", "b", "x⁴ + b")],

    Step1: [mul(ZA, XD, ZA, `${XD}·${ZA}`), sqr(XD, XD, `${XD}²`)],
    Step2: [mul(XA, XA, ZD, `${XA}·${ZD}`), sqr(ZD, ZD, `${ZD}²`)],
    Step3: [mul(XA, XA, ZA, crossProduct), add("sum", XA, ZA, crossSum), sqr(ZA, "sum", `(${crossSum})²`)],
    Step4: [mul("T1", "x", ZA, `x·(${crossSum})²`), sqr("T2", ZD, `${ZD}⁴`)],
    Step5: [mul("T2", "b", "T2", `b·${ZD}⁴`), sqr("T1", XD, `${XD}⁴`), add(XA, XA, "T1", `x·(${crossSum})² + ${crossProduct}`)],
    Step6: [mul(ZD, XD, ZD, `${XD}²·${ZD}²`), add(XD, "T1", "T2", `${XD}⁴ + b·${ZD}⁴`)],

    Prepare1: [mul("T1", "x", "Z2", "x·Z2")],
    Prepare2: [mul("T2", "T1", "Z1", "x·Z1·Z2"), add("X2", "X2", "T1", "X2 + x·Z2")],
    Prepare3: [mul("T2", "x", "Z1", "x·Z1")],
    Prepare4: [mul("Z1", "Z1", "Z2", "Z1·Z2"), sqr("Z2", "x", "x²"), add("T2", "T2", "X1", "X1 + x·Z1")],
    Prepare5: [mul("X2", "X2", "T2", bracket), add("Z2", "Z2", "y", "x² + y")],
    Prepare6: [mul("Z1", "Z1", "Z2", "(x² + y)·Z1·Z2")],
    Prepare7: [mul("X1", "X1", "T1", "x·X1·Z2"), add("X2", "X2", "Z1", "N")],

    Recover1: [mul("X1", "X1", "U", "X1/Z1")],
    Recover2: [mul("X2", "X2", "U", "N/(x·Z1·Z2)"), add("T1", "X1", "x", "x + X1/Z1")],
    Recover3: negate ? [load("X1", "x"), load("X2", "x")] : [mul("X2", "X2", "T1", "(x + X1/Z1)·N/(x·Z1·Z2)")],
    Recover4: [add("X2", "X2", "y", negate ? "x + y" : "(x + X1/Z1)·N/(x·Z1·Z2) + y")],
  };
}

export const { allPrograms, programFor } = programVariants(buildProgram);
