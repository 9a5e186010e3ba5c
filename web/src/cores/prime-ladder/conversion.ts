// What the ladder on Montgomery's multiplier adds to the program.
import { type Line, mul, type Op } from "../field-machine/program.ts";
import { programVariants } from "../shared/ladder.ts";
import { buildProgram, inputRegisters, linesOf, type OpsByRoutine } from "./program.ts";

// biome-ignore format: a table
function buildConverting(keyBit: boolean, negate: boolean): OpsByRoutine {
  const { Init = [], Recover = [], ...middle } = buildProgram(keyBit, negate);
  const entering = (name: string): Op =>
    mul(name, name, "R²", name, `The multiplier divides by $R$, so a product with $R²$ gives $${name}·R$, the Montgomery form of $${name}$.`);
  const one = (op: Op, why: string): Op => mul(op.dest, "1", "R²", "1", why);
  const [x1, z1, x2, z2] = Init as [Op, Op, Op, Op];
  const [first, second, third, last] = Recover as [Op, Op, Op, Op];
  return {
    Enter: inputRegisters.map(entering),
    Init: [
      one(x1, "That is $R$, the Montgomery form of 1. The first point starts as $(1 : 0)$, the point at infinity."),
      z1,
      x2,
      one(z2, "That is 1 in Montgomery form. The ladder now holds $0P$ and $P$, and its points will always differ by $P$."),
    ],
    ...middle,
    Recover: [first, second, third, { ...last, why: `${negate ? "That completes $−P = (x, −y)$" : "The step subtracts $y$ only when $kP = −P$"}. The result is still in Montgomery form.` }],
    Leave: [
      mul("X1", "X1", "1", third.holds, "A product with a plain 1 divides by $R$, which leaves the plain $x$ of $kP$."),
      mul("X2", "X2", "1", last.holds, "This leaves the plain $y$ of $kP$, and the core is done once it is written."),
    ],
  };
}

export const converting = programVariants(buildConverting);

/** The lines of the conversion itself have a register of their own, and the others keep their states. */
export const [enterLines, leaveLines] = ["Enter", "Leave"].map((name) =>
  linesOf(converting.programFor(false, false)).filter(({ routine }) => routine === name),
) as [Line[], Line[]];

const conversionLines = [...enterLines, ...leaveLines];

/** In the order of the RTL's form_e. */
export const formSteps: readonly string[] = ["None", ...conversionLines.map(({ name }) => name)];

export const conversionLineOf = (form: bigint): Line | undefined => conversionLines[Number(form) - 1];
