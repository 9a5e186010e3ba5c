// The program as data.
import { add, type Line, mul, type Op, sub } from "../field-machine/program.ts";
import { programVariants, roles } from "../shared/ladder.ts";
import { stateEnum } from "../shared/signals.ts";

/** In the order of the RTL's operand_e. */
export const workingRegisters = ["X1", "Z1", "X2", "Z2", "T1", "T2", "T3"];
export const inputRegisters = ["x", "y", "a", "b"];

export type OpsByRoutine = Readonly<Record<string, readonly Op[]>>;
export type ProgramFor = (keyBit: boolean, negate: boolean) => OpsByRoutine;

export const numerator = "((x·Z1 + X1)·(x·X1 + a·Z1) + 2·b·Z1²)·Z2 − X2·(x·Z1 − X1)²";
export const denominator = "2·y·Z1²·Z2";

// biome-ignore format: a table
export function buildProgram(keyBit: boolean, negate: boolean): OpsByRoutine {
  const { XA, ZA, XD, ZD } = roles(keyBit);
  const doubledZ = `${XD}·${ZD}·(${XD}² + a·${ZD}²) + b·${ZD}⁴`;
  const bracket = "(x·Z1 + X1)·(x·X1 + a·Z1)";
  const byAdding = "Adding a value to itself is much faster than multiplying it by 2.";
  return {
    Init: [
      add("X1", "1", "0", "1", "The first point starts as $(1 : 0)$, which is the point at infinity, $0P$."),
      add("Z1", "0", "0", "0", "$Z = 0$ marks the first point as the point at infinity. It is $0P$, since no bit of $k$ has been read yet."),
      add("X2", "x", "0", "x", "The second point starts as $P$. The ladder uses only the $x$ of a point, and recovers $y$ at the end."),
      add("Z2", "1", "0", "1", "The ladder now holds $0P$ and $P$, and its two points will always differ by $P$."),
    ],
    Add: [
      mul("T1", XA, ZD, `${XA}·${ZD}`, `This bit adds the two points into $(${XA} : ${ZA})$. That starts with a cross product, as in adding fractions.`),
      mul("T2", XD, ZA, `${XD}·${ZA}`, "This is the second cross product of the point addition."),
      mul(XA, XA, XD, "X1·X2", `This is the first term of $E = X1·X2 + a·Z1·Z2$, which the new $${XA}$ needs.`),
      mul(ZA, ZA, ZD, "Z1·Z2", "This is the common denominator of the two points’ $x$ coordinates, $X1/Z1$ and $X2/Z2$."),
      mul("T3", "a", ZA, "a·Z1·Z2", "This is the second term of $E = X1·X2 + a·Z1·Z2$, where $a$ is a constant of the curve."),
      add(XA, XA, "T3", "E", `This completes $E = X1·X2 + a·Z1·Z2$, which the new $${XA}$ needs.`),
      add("T3", "T1", "T2", "S", `This is $S$, the sum of the two cross products, which the new $${XA}$ needs.`),
      mul(XA, "T3", XA, "S·E", `This is $S·E$. Twice this value is the first term of the new $${XA}$.`),
      mul("T3", "b", ZA, "b·Z1·Z2", `This starts the second term of the new $${XA}$, where $b$ is a constant of the curve.`),
      mul("T3", "T3", ZA, "b·(Z1·Z2)²", `Four times this value is the second term of the new $${XA}$.`),
      add("T3", "T3", "T3", "2·b·(Z1·Z2)²", byAdding),
      add(XA, XA, "T3", "S·E + 2·b·(Z1·Z2)²", "Both terms must be doubled, so adding them first saves a step."),
      add(XA, XA, XA, "2·S·E + 4·b·(Z1·Z2)²", byAdding),
      sub("T1", "T1", "T2", "F", `This is $F$, the difference of the two cross products. Its square will be the new $${ZA}$.`),
      mul(ZA, "T1", "T1", "F²", `This is the new $${ZA}$. It is 0 only if the sum of the two points is the point at infinity.`),
      mul("T1", "x", ZA, "x·F²", `This is the last term of the new $${XA}$. It needs the $x$ of $P$, because the two points always differ by $P$.`),
      sub(XA, XA, "T1", "2·S·E + 4·b·(Z1·Z2)² − x·F²", `This completes the point addition: $(${XA} : ${ZA})$ is now the sum of the two points.`),
    ],
    Double: [
      mul("T1", XD, ZD, `${XD}·${ZD}`, `This starts the doubling of the point $(${XD} : ${ZD})$. Both of its new coordinates need this product.`),
      mul(XD, XD, XD, `${XD}²`, "The doubling needs this square. In a prime field, a square takes as long as any other product."),
      mul(ZD, ZD, ZD, `${ZD}²`, "This is the second square that the doubling needs."),
      mul("T2", "a", ZD, `a·${ZD}²`, `The next two steps add this value to $${XD}$ and subtract it from $${XD}$. $a$ is a constant of the curve.`),
      add("T3", XD, "T2", `${XD}² + a·${ZD}²`, `This sum is a factor in the first term of the new $${ZD}$.`),
      sub(XD, XD, "T2", `${XD}² − a·${ZD}²`, `This difference will be squared, to give the first term of the new $${XD}$.`),
      mul(XD, XD, XD, `(${XD}² − a·${ZD}²)²`, `This is the first term of the new $${XD}$.`),
      mul("T3", "T1", "T3", `${XD}·${ZD}·(${XD}² + a·${ZD}²)`, `Four times this value is the first term of the new $${ZD}$.`),
      mul("T2", "b", ZD, `b·${ZD}²`, `The second terms of the new $${XD}$ and $${ZD}$ both need this value. $b$ is a constant of the curve.`),
      mul(ZD, "T2", ZD, `b·${ZD}⁴`, `Four times this value is the second term of the new $${ZD}$.`),
      add(ZD, "T3", ZD, doubledZ, "Both terms must be multiplied by 4, so adding them first saves two steps."),
      add(ZD, ZD, ZD, `2·(${doubledZ})`, byAdding),
      add(ZD, ZD, ZD, `4·(${doubledZ})`, `The value has now been multiplied by 4, which completes the new $${ZD}$.`),
      mul("T1", "T1", "T2", `b·${XD}·${ZD}³`, `Eight times this value is the second term of the new $${XD}$.`),
      add("T1", "T1", "T1", `2·b·${XD}·${ZD}³`, "This is the first of three additions that each double the value, to multiply it by 8."),
      add("T1", "T1", "T1", `4·b·${XD}·${ZD}³`, "This is the second of three additions that each double the value, to multiply it by 8."),
      add("T1", "T1", "T1", `8·b·${XD}·${ZD}³`, "This is the last of three additions that each double the value, to multiply it by 8."),
      sub(XD, XD, "T1", `(${XD}² − a·${ZD}²)² − 8·b·${XD}·${ZD}³`, "This completes the doubling. The key bit is done, and the two points again differ by exactly $P$."),
    ],
    Prepare: [
      mul("T1", "x", "Z1", "x·Z1", "$(X1 : Z1)$ is now $kP$. Its $y$ will be recovered as a fraction $N/W$, and this starts the numerator $N$."),
      sub("T2", "T1", "X1", "x·Z1 − X1", "This is the $x$ of $P$ minus the $x$ of $kP$, times $Z1$. The numerator $N$ needs its square."),
      mul("T2", "T2", "T2", "(x·Z1 − X1)²", "The last term of $N$, the numerator of $y$, needs this square."),
      mul("X2", "X2", "T2", "X2·(x·Z1 − X1)²", "This term will be subtracted at the end, to give $N$, the numerator of $y$."),
      add("T1", "T1", "X1", "x·Z1 + X1", "This is the first factor in the main term of $N$, the numerator of $y$."),
      mul("T2", "x", "X1", "x·X1", "This is one part of the second factor in the main term of the numerator $N$."),
      mul("T3", "a", "Z1", "a·Z1", "This is the other part of the second factor in the main term of the numerator $N$."),
      add("T2", "T2", "T3", "x·X1 + a·Z1", "This completes the second factor in the main term of the numerator $N$."),
      mul("T1", "T1", "T2", bracket, "Multiplying the two factors gives the main term of $N$, the numerator of $y$."),
      mul("T2", "Z1", "Z1", "Z1²", "This starts $2·b·Z1²$, the next term of the numerator $N$."),
      mul("T2", "b", "T2", "b·Z1²", "Twice this value is the next term of the numerator $N$."),
      add("T2", "T2", "T2", "2·b·Z1²", byAdding),
      add("T1", "T1", "T2", `${bracket} + 2·b·Z1²`, "Both terms of the numerator $N$ must be multiplied by $Z2$, so adding them first saves a product."),
      mul("T1", "T1", "Z2", "N + X2·(x·Z1 − X1)²", "This puts both terms over the same denominator as the last term of $N$, which is in $X2$."),
      sub("X2", "T1", "X2", "N", "This completes $N$, the numerator of $y$."),
      add("T1", "y", "y", "2·y", "This starts the denominator $W = 2·y·Z1²·Z2$. It is the first use of the $y$ of $P$."),
      mul("T1", "T1", "Z2", "2·y·Z2", "This multiplies the next factor into the denominator $W = 2·y·Z1²·Z2$."),
      mul("T1", "T1", "Z1", "2·y·Z1·Z2", "The denominator $W = 2·y·Z1²·Z2$ now lacks only one factor $Z1$."),
      mul("X1", "X1", "T1", "2·y·Z1·Z2·X1", "Dividing this by $W$ will give $X1/Z1$. Division is slow, so $x$ and $y$ share one denominator."),
      mul("T1", "T1", "Z1", "W", "This completes the denominator $W$, the only value that must be inverted."),
      add("T2", "T1", "0", "W", "This copies $W$, to be raised to the power $p − 2$. By Fermat’s little theorem, that gives $1/W$."),
    ],
    Invert: [
      mul("T2", "T2", "T2", "", "Squaring doubles the exponent of $W$. When the exponent reaches $p − 2$, the result is $1/W$."),
      mul("T2", "T2", "T1", "", "This bit of $p − 2$ is 1, so multiplying by $W$ adds 1 to the exponent. At $p − 2$, the result is $1/W$."),
    ],
    Recover: [
      mul("X1", "X1", "T2", "X1/Z1", "$T2$ is now $1/W$, so multiplying by it divides. This gives the $x$ of $kP$."),
      mul("X2", "X2", "T2", "N/W", "This divides the numerator $N$ by the same $W$, which gives the $y$ of $kP$."),
      ...(negate
        ? [
            add("X1", "X1", "x", "x", "$(k + 1)P$ is the point at infinity, so $kP = −P$, which has the same $x$ as $P$."),
            sub("X2", "X2", "y", "−y", "The core is done, with the result $−P = (x, −y)$ in $X1$ and $X2$."),
          ]
        : [
            add("X1", "X1", "0", "X1/Z1", "This changes nothing. The step adds $x$ only when $kP = −P$, and runs for every key."),
            sub("X2", "X2", "0", "N/W", "The step subtracts $y$ only when $kP = −P$. The core is done: the $x$ of $kP$ is in $X1$, and its $y$ is in $X2$."),
          ]),
    ],
  };
}

export const plain = programVariants(buildProgram);

export const linesOf = (program: OpsByRoutine): Line[] =>
  Object.entries(program).flatMap(([routine, ops]) => {
    const isInLoop = ["Add", "Double", "Invert"].includes(routine);
    return ops.map((_, step) => ({ routine, step, name: `${routine}${step + 1}`, isInLoop }));
  });

export const lines: readonly Line[] = linesOf(plain.programFor(false, false));

/** In the order of the RTL's state_e. */
export const states: readonly string[] = ["Idle", ...lines.map(({ name }) => name), "Done"];

export const { stateCode } = stateEnum(states);

/** Null for a state that has no operation. */
export const lineOf = (state: bigint): Line | null => lines[Number(state) - 1] ?? null;

export const opOf = (program: OpsByRoutine, { routine, step }: Line): Op => program[routine]?.[step] as Op;
