// The addition chain as the moves of an inversion. B(n) is the inverted word to the power 2^n − 1.

import { additionChain, type ChainStep } from "../../math/addition-chain.ts";
import { widthOf } from "../shared/shapes.ts";
import { type Instruction, mul, sqr, type Word } from "./instruction.ts";

/** In the order of the RTL's move_e. */
export const moveNames = ["DoubleSquare", "DoubleMultiply", "IncrementSquare", "IncrementMultiply", "LastSquare"];

export interface Move {
  readonly name: string;
  readonly kind: "square" | "multiply" | "last";
  /** The last move has the last step, which it follows. */
  readonly step: ChainStep;
  /** From 1. */
  readonly stepNumber: number;
  /** The position of the digit of m − 1 that the step serves. */
  readonly digit: number;
  readonly cycles: number;
  /** Cycles of the inversion before it. */
  readonly offset: number;
}

export function movesOf(m: number): Move[] {
  const chain = additionChain(m);
  let offset = 0;
  return chain.flatMap((step, i) => {
    const prefix = step.kind === "double" ? "Double" : "Increment";
    const move = (name: string, kind: Move["kind"], cycles: number): Move => {
      offset += cycles;
      const digit = widthOf(m - 1) - widthOf(step.to);
      return { name, kind, step, stepNumber: i + 1, digit, cycles, offset: offset - cycles };
    };
    return [
      move(`${prefix}Square`, "square", step.squarings),
      move(`${prefix}Multiply`, "multiply", 1),
      ...(i === chain.length - 1 ? [move("LastSquare", "last", 1)] : []),
    ];
  });
}

export const findMove = (moves: readonly Move[], code: bigint, digit: bigint): Move | undefined =>
  moves.find((move) => move.name === moveNames[Number(code)] && move.digit === Number(digit));

export const invertedWord = (second: bigint): Word => (second ? "Z2" : "Z1");

/** `squares` is how many squarings of the move are done. */
export function instructionOfMove({ kind, step }: Move, squares: bigint, second: bigint): Instruction {
  const holding = (n: number): Word => (n === 1 ? invertedWord(second) : "T4");
  if (kind === "last") return sqr("T4", null, "T4", second ? "1/(x·Z1·Z2)" : "1/Z1");
  if (kind === "multiply") return mul("T4", holding(step.squarings), "T3", `B(${step.to})`);
  return sqr("T3", null, squares === 0n ? holding(step.from) : "T3", `B(${step.from})`);
}
