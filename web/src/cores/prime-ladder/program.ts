// The program as data. Each field operation carries the expression that it leaves in its register, and its purpose.
import { programVariants, roles } from "../shared/ladder.ts";

export const workingRegisters = ["X1", "Z1", "X2", "Z2", "T1", "T2", "T3"] as const;

/** In the order of the RTL's operand_e. */
export const operands = [...workingRegisters, "x", "y", "a", "b", "0", "1"] as const;

export type WorkingRegister = (typeof workingRegisters)[number];
export type Source = (typeof operands)[number];

export const isConstant = (source: Source): source is "0" | "1" => source === "0" || source === "1";

export interface Op {
  readonly sign: "·" | "+" | "−";
  readonly dest: WorkingRegister;
  readonly left: Source;
  readonly right: Source;
  readonly holds: string;
  /** Prose that can follow the result and a comma. */
  readonly why: string;
}

const withSign =
  (sign: Op["sign"]) =>
  (dest: WorkingRegister, left: Source, right: Source, holds: string, why: string): Op => ({
    sign,
    dest,
    left,
    right,
    holds,
    why,
  });
const [mul, add, sub] = [withSign("·"), withSign("+"), withSign("−")];

export type Routine = "Init" | "Add" | "Double" | "Prepare" | "Invert" | "Recover";
export type OpsByRoutine = Readonly<Record<Routine, readonly Op[]>>;

export const numerator = "((x·Z1 + X1)·(x·X1 + a·Z1) + 2·b·Z1²)·Z2 − X2·(x·Z1 − X1)²";
export const denominator = "2·y·Z1²·Z2";

// biome-ignore format: a table
function buildProgram(keyBit: boolean, negate: boolean): OpsByRoutine {
  const { XA, ZA, XD, ZD } = roles(keyBit);
  const doubledZ = `${XD}·${ZD}·(${XD}² + a·${ZD}²) + b·${ZD}⁴`;
  const bracket = "(x·Z1 + X1)·(x·X1 + a·Z1)";
  const byAdding = "since adding a value to itself is far quicker than multiplying it by 2";
  return {
    Init: [
      add("X1", "1", "0", "1", "since the first pair starts as $(1 : 0)$, the point at infinity"),
      add("Z1", "0", "0", "0", "which marks the first pair as infinity: no bit of $k$ has been read, so it is $0·P$"),
      add("X2", "x", "0", "x", "since the second pair starts as $P$; the ladder works without $y$"),
      add("Z2", "1", "0", "1", "so the ladder starts from infinity and $P$, two points that are exactly $P$ apart"),
    ],
    Add: [
      mul("T1", XA, ZD, `${XA}·${ZD}`, `a cross product, as in adding fractions: $(${XA} : ${ZA})$ will take the sum of the two points`),
      mul("T2", XD, ZA, `${XD}·${ZA}`, "the other cross product"),
      mul(XA, XA, XD, "X1·X2", "the first term of $E$"),
      mul(ZA, ZA, ZD, "Z1·Z2", "the denominator that the two points’ $x$ values share"),
      mul("T3", "a", ZA, "a·Z1·Z2", "which brings in the curve’s $a$ as the second term of $E$"),
      add(XA, XA, "T3", "E", "which completes $E$"),
      add("T3", "T1", "T2", "S", "which is $S$, the sum of the cross products"),
      mul(XA, "T3", XA, "S·E", `the main term of the new $${XA}$`),
      mul("T3", "b", ZA, "b·Z1·Z2", "which brings in the curve’s $b$"),
      mul("T3", "T3", ZA, "b·(Z1·Z2)²", `the second term of the new $${XA}$, which needs it four times`),
      add("T3", "T3", "T3", "2·b·(Z1·Z2)²", byAdding),
      add(XA, XA, "T3", "S·E + 2·b·(Z1·Z2)²", "which joins the two terms, so that one doubling serves both"),
      add(XA, XA, XA, "2·S·E + 4·b·(Z1·Z2)²", byAdding),
      sub("T1", "T1", "T2", "R", "which is $R$, the difference of the cross products"),
      mul(ZA, "T1", "T1", "R²", `the new $${ZA}$, which is 0 only if the sum is the point at infinity`),
      mul("T1", "x", ZA, "x·R²", "where $x$ comes in because the two points always differ by $P$"),
      sub(XA, XA, "T1", "2·S·E + 4·b·(Z1·Z2)² − x·R²", `which ends the addition: $(${XA} : ${ZA})$ is the sum`),
    ],
    Double: [
      mul("T1", XD, ZD, `${XD}·${ZD}`, `which begins the doubling of $(${XD} : ${ZD})$ and serves both of its new values`),
      mul(XD, XD, XD, `${XD}²`, "a square, which in a prime field costs as much as any product"),
      mul(ZD, ZD, ZD, `${ZD}²`, "the other square that the doubling needs"),
      mul("T2", "a", ZD, `a·${ZD}²`, "which brings in the curve’s $a$, to be both added and subtracted"),
      add("T3", XD, "T2", `${XD}² + a·${ZD}²`, `a factor for the new $${ZD}$`),
      sub(XD, XD, "T2", `${XD}² − a·${ZD}²`, `to be squared for the new $${XD}$`),
      mul(XD, XD, XD, `(${XD}² − a·${ZD}²)²`, `the first term of the new $${XD}$`),
      mul("T3", "T1", "T3", `${XD}·${ZD}·(${XD}² + a·${ZD}²)`, `the first term of the new $${ZD}$`),
      mul("T2", "b", ZD, `b·${ZD}²`, "which brings in the curve’s $b$, for both second terms"),
      mul(ZD, "T2", ZD, `b·${ZD}⁴`, `the second term of the new $${ZD}$`),
      add(ZD, "T3", ZD, doubledZ, `a quarter of the new $${ZD}$`),
      add(ZD, ZD, ZD, `2·(${doubledZ})`, byAdding),
      add(ZD, ZD, ZD, `4·(${doubledZ})`, `which completes the new $${ZD}$`),
      mul("T1", "T1", "T2", `b·${XD}·${ZD}³`, `the second term of the new $${XD}$, which needs it eight times`),
      add("T1", "T1", "T1", `2·b·${XD}·${ZD}³`, "the first of three doublings that multiply by 8"),
      add("T1", "T1", "T1", `4·b·${XD}·${ZD}³`, "the second of three doublings that multiply by 8"),
      add("T1", "T1", "T1", `8·b·${XD}·${ZD}³`, "the last of three doublings that multiply by 8"),
      sub(XD, XD, "T1", `(${XD}² − a·${ZD}²)² − 8·b·${XD}·${ZD}³`, "so both pairs are points again, still exactly $P$ apart"),
    ],
    Prepare: [
      mul("T1", "x", "Z1", "x·Z1", "the start of $N$: $(X1 : Z1)$ is now $kP$, and winning back its $y$ takes both pairs and $P$"),
      sub("T2", "T1", "X1", "x·Z1 − X1", "the distance in $x$ from $kP$ to $P$, times $Z1$"),
      mul("T2", "T2", "T2", "(x·Z1 − X1)²", "the square of that distance"),
      mul("X2", "X2", "T2", "X2·(x·Z1 − X1)²", "the term that will be taken away to give $N$, the numerator for $y$"),
      add("T1", "T1", "X1", "x·Z1 + X1", "the first factor of the main term of $N$"),
      mul("T2", "x", "X1", "x·X1", "a part of the second factor"),
      mul("T3", "a", "Z1", "a·Z1", "the other part of the second factor"),
      add("T2", "T2", "T3", "x·X1 + a·Z1", "which completes the second factor"),
      mul("T1", "T1", "T2", bracket, "the main term of $N$"),
      mul("T2", "Z1", "Z1", "Z1²", "for the term of $N$ that holds $b$"),
      mul("T2", "b", "T2", "b·Z1²", "which $N$ needs twice"),
      add("T2", "T2", "T2", "2·b·Z1²", byAdding),
      add("T1", "T1", "T2", `${bracket} + 2·b·Z1²`, "which joins the two terms"),
      mul("T1", "T1", "Z2", "N + X2·(x·Z1 − X1)²", "which puts them over the same denominator as the term in $X2$"),
      sub("X2", "T1", "X2", "N", "which completes $N$, the numerator for $y$"),
      add("T1", "y", "y", "2·y", "the first use of the $y$ of $P$, and the start of the denominator $W$"),
      mul("T1", "T1", "Z2", "2·y·Z2", "a further factor of the denominator $W$"),
      mul("T1", "T1", "Z1", "2·y·Z1·Z2", "all of $W$ but one factor $Z1$"),
      mul("X1", "X1", "T1", "2·y·Z1·Z2·X1", "so that $x$ can share the denominator $W$, since division is slow"),
      mul("T1", "T1", "Z1", "W", "which completes $W$, the one value to invert"),
      add("T2", "T1", "0", "W", "the first power of $W$: by Fermat’s little theorem, $1/W$ is $W^{p − 2}$"),
    ],
    Invert: [
      mul("T2", "T2", "T2", "", "which doubles the power of $W$ on the way to $W^{p − 2} = 1/W$"),
      mul("T2", "T2", "T1", "", "which adds 1 to the power of $W$, because this bit of $p − 2$ is 1"),
    ],
    Recover: [
      mul("X1", "X1", "T2", "X1/Z1", "the affine $x$ of $kP$, since $T2$ is now $1/W$"),
      mul("X2", "X2", "T2", "N/W", "the affine $y$ of $kP$, from the same inverse"),
      ...(negate
        ? [
            add("X1", "X1", "x", "x", "since $(k + 1)P$ is the point at infinity, so that $kP$ must be $−P$"),
            sub("X2", "X2", "y", "−y", "which gives $−P = (x, −y)$ in $X1$ and $X2$, and the core is done"),
          ]
        : [
            add("X1", "X1", "0", "X1/Z1", "which changes nothing: this step is there for the case $kP = −P$"),
            sub("X2", "X2", "0", "N/W", "which changes nothing either: $kP$ is in $X1$ and $X2$, and the core is done"),
          ]),
    ],
  };
}

export const { allPrograms, programFor } = programVariants(buildProgram);

/** A place in the program. */
export interface Line {
  readonly routine: Routine;
  /** From 0. */
  readonly step: number;
  readonly name: string;
}

export const lines: readonly Line[] = Object.entries(programFor(false, false)).flatMap(([routine, ops]) =>
  ops.map((_, step) => ({ routine: routine as Routine, step, name: `${routine}${step + 1}` })),
);

/** In the order of the RTL's state_e. */
export const states: readonly string[] = ["Idle", ...lines.map(({ name }) => name), "Done"];

/** Null for a state that has no operation. */
export const lineOf = (state: bigint): Line | null => lines[Number(state) - 1] ?? null;

export const opOf = (program: OpsByRoutine, { routine, step }: Line): Op => program[routine][step] as Op;

/** The right-hand side of an operation, as mathematics. */
export function formula({ sign, left, right }: Pick<Op, "sign" | "left" | "right">): string {
  if (sign === "·") return left === right ? `${left}²` : `${left}·${right}`;
  return `${left} ${sign} ${right}`;
}
