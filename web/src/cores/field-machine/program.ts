// The program of a core that does one operation mod p at a time, as data.

/** Each operation carries the expression that it leaves in its register, and its purpose. */
export interface Op {
  /** Null for a cycle of the control alone, whose `holds` says in prose what it does. */
  readonly sign: "·" | "+" | "−" | null;
  readonly dest: string;
  readonly left: string;
  readonly right: string;
  readonly holds: string;
  /** A sentence that follows the operation, both as it starts and as it is written. */
  readonly why: string;
}

const withSign =
  (sign: Op["sign"]) =>
  (dest: string, left: string, right: string, holds: string, why: string): Op => ({
    sign,
    dest,
    left,
    right,
    holds,
    why,
  });

export const mul = withSign("·");
export const add = withSign("+");
export const sub = withSign("−");
export const control = (does: string): Op => withSign(null)("0", "0", "0", does, "");

/** A place in the program. */
export interface Line {
  readonly routine: string;
  /** From 0. */
  readonly step: number;
  readonly name: string;
  /** It runs once for each value of the register index. */
  readonly isInLoop: boolean;
}

/** Names one execution of a line. */
export const visit = ({ name, isInLoop }: Line, index: bigint): string => (isInLoop ? `${name} ${index}` : name);

type Formula = Pick<Op, "sign" | "left" | "right">;

/** A product with R² or 1 changes the form of a value. In all others, the registers' names stand for plain values. */
export const isConversion = ({ sign, left, right }: Formula): boolean =>
  sign === "·" && (right === "1" || left === "R²" || right === "R²");

/** The right-hand side of an operation, as mathematics. */
export function formula(op: Formula): string {
  const { sign, left, right } = op;
  if (sign !== "·") return `${left} ${sign} ${right}`;
  return left === right ? `${left}²` : `${left}·${right}${isConversion(op) ? "/R" : ""}`;
}
