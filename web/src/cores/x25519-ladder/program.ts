// The program as data. The capital letters are the names of RFC 7748, section 5.
import { add, control, type Line, mul, type Op, sub } from "../field-machine/program.ts";
import { stateEnum } from "../shared/signals.ts";

export const pairRegisters = ["X2", "Z2", "X3", "Z3"];
export const workingRegisters = [...pairRegisters, "T1", "T2"];

const numbered = (name: string, ops: readonly Op[]): Record<string, Op> =>
  Object.fromEntries(ops.map((op, i) => [`${name}${i + 1}`, op]));

// biome-ignore format: a table
const routines: Readonly<Record<string, Readonly<Record<string, Op>>>> = {
  Setup: {
    Clamp: control("Clamp k"),
    Enter: mul("u", "R²", "u", "u", "This reduces $u$ mod $p$, and gives $u·R$, the Montgomery form that the multiplier works in."),
    ...numbered("Init", [
      add("X2", "R", "0", "1", "$R$ is 1 in Montgomery form. Pair 2, which is $(X2 : Z2)$, starts as $(1 : 0)$: the point at infinity, $0P$."),
      add("Z2", "0", "0", "0", "$Z = 0$ marks pair 2 as the point at infinity. It is $0P$, since no bit of $k$ has been read yet."),
      add("X3", "u", "0", "u", "Pair 3, which is $(X3 : Z3)$, starts as $P$. X25519 uses only the $u$ of a point, and never needs its $v$."),
      add("Z3", "R", "0", "1", "The ladder now holds $0P$ and $P$, and its two points will always differ by $P$."),
    ]),
  },
  Bit: {
    Swap: control("Swap, if the key bit has changed"),
    ...numbered("Step", [
      add("T1", "X2", "Z2", "A", "This is $A$. The addition and the doubling both need it."),
      sub("T2", "X2", "Z2", "B", "This is $B$. The addition and the doubling both need it too."),
      add("X2", "X3", "Z3", "C", "This is $C$, for the addition. $A$ and $B$ now stand for pair 2, so its registers are free."),
      sub("Z2", "X3", "Z3", "D", "This is $D$, for the addition."),
      mul("Z2", "Z2", "T1", "D·A", "This is the first cross product of the point addition."),
      mul("X2", "X2", "T2", "C·B", "This is the second cross product of the point addition."),
      add("X3", "Z2", "X2", "D·A + C·B", "The square of this sum will be the new $X3$."),
      sub("Z3", "Z2", "X2", "D·A − C·B", "The new $Z3$ needs the square of this difference."),
      mul("X3", "X3", "X3", "(D·A + C·B)²", "This is the new $X3$."),
      mul("Z3", "Z3", "Z3", "(D·A − C·B)²", "The new $Z3$ lacks only one factor after this."),
      mul("Z3", "u", "Z3", "u·(D·A − C·B)²", "Pair 3 is then the sum of the two points. That needs $u$, because they always differ by $P$."),
      mul("T1", "T1", "T1", "A²", "This starts the doubling of pair 2, which needs two squares."),
      mul("T2", "T2", "T2", "B²", "This is the second square that the doubling needs."),
      mul("X2", "T1", "T2", "A²·B²", "This is the new $X2$."),
      sub("T2", "T1", "T2", "E", "This is $E = A² − B²$, which equals 4 times the old $X2$ times the old $Z2$."),
      mul("Z2", "a24", "T2", `a24·E`, `$a24 = (a − 2)/4$. This is the only step that depends on the curve’s $a$.`),
      add("Z2", "T1", "Z2", `A² + a24·E`, "This is the second factor of the new $Z2$."),
      mul("Z2", "T2", "Z2", `E·(A² + a24·E)`, "This completes the doubling and the key bit. The two points again differ by exactly $P$."),
    ]),
  },
  Prepare: {
    LastSwap: control("Swap back, if the last bit was 1"),
    Prepare: add("T1", "Z2", "0", "Z2", "$(X2 : Z2)$ is $kP$. This copies $Z2$, to be raised to the power $p − 2$. By Fermat’s little theorem, that gives $1/Z2$."),
  },
  Invert: numbered("Invert", [
    mul("T1", "T1", "T1", "1/Z2", "Squaring doubles the exponent of $Z2$. When the exponent reaches $p − 2$, the result is $1/Z2$."),
    mul("T1", "T1", "Z2", "1/Z2", "This bit of $p − 2$ is 1, so multiplying by $Z2$ adds 1 to the exponent."),
  ]),
  Finish: {
    Divide: mul("X2", "X2", "T1", "X2/Z2", "$T1$ is now $1/Z2$, so this gives the $u$ of $kP$, still in Montgomery form."),
    Leave: mul("X2", "X2", "1", "X2/Z2", "A product with a plain 1 divides by $R$, which leaves the plain $u$ of $kP$."),
  },
};

export const ops: Readonly<Record<string, Op>> = Object.assign({}, ...Object.values(routines));

export const lines: readonly Line[] = Object.entries(routines).flatMap(([routine, named]) =>
  Object.keys(named).map((name, step) => ({
    routine,
    step,
    name,
    isInLoop: routine === "Bit" || routine === "Invert",
  })),
);

/** In the order of the RTL's state_e. */
export const states: readonly string[] = ["Idle", ...lines.map(({ name }) => name), "Done"];

export const { stateCode } = stateEnum(states);

/** Null for a state that has no operation. */
export const lineOf = (state: bigint): Line | null => lines[Number(state) - 1] ?? null;

export const opOf = ({ name }: Line): Op => ops[name] as Op;
