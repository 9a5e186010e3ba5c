// The four puzzles of the leakage lab. Each hides a key that follows from a seed.

import type { Options } from "../cores/options.ts";
import { bitLength } from "../math/bits.ts";
import type { Curve } from "../math/curves.ts";
import { findCurve } from "../math/named-curves.ts";
import { uniformAt } from "../math/seeded.ts";
import { type Setup, setupOn } from "../sim/setup.ts";
import type { Probe } from "./power.ts";

export interface Puzzle {
  readonly id: string;
  readonly title: string;
  readonly design: string;
  readonly options?: Options;
  readonly probe: Probe;
  readonly asks: "key" | "length";
  /** How many key bits the chart covers, counted from the last; null for the run from its start. */
  readonly lastBits: number | null;
  /** Whether the chart marks where each key bit begins, as an attacker who knows the design could. */
  readonly marksBits: boolean;
  readonly task: string;
  readonly hint: string;
  readonly moral: string;
}

export const puzzles: readonly [Puzzle, ...Puzzle[]] = [
  {
    id: "double-and-add",
    title: "Double-and-add",
    design: "double-add-mixed",
    probe: "all",
    asks: "key",
    lastBits: null,
    marksBits: false,
    task: "This chip reads $k$ in binary, from the left. For each bit after the leading 1, it doubles a point in one cycle. If the bit is 1, it then adds $P$ in a second cycle. An addition draws more power than a doubling. What is $k$?",
    hint: "Write 1 for the leading bit, and skip the two small bars. Then a medium bar followed by a tall bar is a 1, and a medium bar on its own is a 0.",
    moral:
      "The sequence of operations reveals the key, in a single trace. A Montgomery ladder avoids this: it does the same operations for a 0 as for a 1.",
  },
  {
    id: "time",
    title: "Timing the ladder",
    design: "parallel-ladder",
    probe: "all",
    asks: "length",
    lastBits: null,
    marksBits: false,
    task: "This chip uses a Montgomery ladder, which does the same operations for a 0 as for a 1. It takes 3 cycles to set up, and then 6 cycles for each bit after the leading 1. The chart ends after the last bit. How many bits does $k$ have?",
    hint: "Subtract the 3 set-up cycles from the number of the last cycle, and divide by 6. Then add one for the leading 1.",
    moral:
      "The running time reveals the key’s length. A constant-time ladder avoids this by reading the leading zeros too.",
  },
  {
    id: "leading-zeros",
    title: "Constant time",
    design: "parallel-ladder",
    options: { constantTime: true },
    probe: "all",
    asks: "length",
    lastBits: 16,
    marksBits: true,
    task: "This ladder also reads the leading zeros of $k$, so every key takes the same time. The chart shows its last 16 key bits, numbered down to 0. During leading zeros, much of its arithmetic is on the values 0 and 1. How many bits does $k$ have?",
    hint: "Every leading zero gives the same pattern of six bars. The first group that differs is the leading 1. If that is bit 7, the key has 8 bits.",
    moral:
      "Constant time is not constant power. Arithmetic on 0 and 1 toggles few bits, so the trace still reveals the key’s length.",
  },
  {
    id: "register-pair",
    title: "One register pair",
    design: "parallel-ladder",
    probe: "pair1",
    asks: "key",
    lastBits: null,
    marksBits: true,
    task: "Now a small probe measures only two registers, $X1$ and $Z1$. Each key bit after the leading 1 takes six cycles. For a 1, these registers are written in cycles 1, 2, 3 and 5 of the six. For a 0, they are written in cycles 1, 2 and 6. What is $k$?",
    hint: "Write 1 for the leading bit, which has no group of bars. Then look at the last of each group’s six cycles: a bar there means 0, and no bar means 1.",
    moral:
      "The operations are the same for a 0 and a 1, but they write different registers. A real design must also hide which register is written.",
  },
];

export const puzzleById = (id: string): Puzzle => puzzles.find((puzzle) => puzzle.id === id) ?? puzzles[0];

export const MAX_SEED = 999_999;

/** At random, and never the same one. */
export const anotherSeed = (seed: number): number => (seed + 1 + Math.floor(Math.random() * MAX_SEED)) % (MAX_SEED + 1);

/** From 8 to 12 bits: long enough not to guess, and short enough to read. */
export function hiddenSetup(puzzle: Puzzle, seed: number): Setup {
  const draw = (index: number): number => uniformAt(seed, 2 * puzzles.indexOf(puzzle) + index);
  const k = Math.floor(2 ** (7 + Math.floor(5 * draw(0))) * (1 + draw(1)));
  return setupOn(puzzle.design, findCurve("K-163") as Curve, BigInt(k), puzzle.options);
}

/** Null for the right answer, and otherwise what is wrong with it, without giving the key away. */
export function answerFeedback({ asks }: Puzzle, k: bigint, answer: bigint): string | null {
  const right = asks === "key" ? k : BigInt(bitLength(k));
  if (answer === right) return null;
  if (asks === "length")
    return answer + 1n === right || answer - 1n === right ? "That is off by one." : "That is not the key’s length.";
  return bitsFeedback(answer, k);
}

/** For a wrong key. */
export function bitsFeedback(answer: bigint, k: bigint): string {
  const [given, wanted] = [answer.toString(2), k.toString(2)];
  if (given.length !== wanted.length) return `That has too ${given.length < wanted.length ? "few" : "many"} bits.`;
  return `The length is right, and the first wrong bit is number ${[...given].findIndex((bit, i) => bit !== wanted[i]) + 1} from the left.`;
}
