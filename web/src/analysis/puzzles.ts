// The four puzzles of the leakage lab. Each hides a key that follows from a seed.

import type { Options } from "../cores/options.ts";
import { bitLength } from "../math/bits.ts";
import { type Curve, findCurve } from "../math/curves.ts";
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
    task: "This core doubles for every bit of $k$ after the leading one, and then adds $P$ if that bit is 1. Each operation is one cycle, and an addition uses more multipliers than a doubling. Read $k$ off the bars.",
    hint: "The key begins with a 1. After the first small bars, a middling bar followed by a tall one is a 1, and a middling bar on its own is a 0.",
    moral:
      "The sequence of operations spells the key, and one trace is enough. A ladder does the same operations for a 0 as for a 1.",
  },
  {
    id: "time",
    title: "The ladder’s time",
    design: "parallel-ladder",
    probe: "all",
    asks: "length",
    lastBits: null,
    marksBits: false,
    task: "The ladder spends the same six cycles on a 0 as on a 1, so the bars no longer spell the key. But it starts at the leading one, with 3 cycles of set-up, and the chart ends where the ladder does. How many bits has $k$?",
    hint: "Take the set-up off the last cycle’s number and divide by six. The leading one is a bit too, though it gets no step.",
    moral: "A stopwatch gives the key’s length. That is why the constant-time start reads the leading zeros too.",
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
    task: "In constant time every key takes the same cycles. These are the ladder’s last 16 key bits, numbered underneath. While it reads leading zeros it holds only infinity and $P$. How many bits has $k$?",
    hint: "Every leading zero draws the very same six bars. The first group that differs is the leading one, and a key whose top bit is number 7 has 8 bits.",
    moral: "Constant time is not constant power: arithmetic on 0 and 1 is quiet, so the length shows anyway.",
  },
  {
    id: "register-pair",
    title: "One register pair",
    design: "parallel-ladder",
    probe: "pair1",
    asks: "key",
    lastBits: null,
    marksBits: true,
    task: "Now the probe sits over $X1$ and $Z1$ alone. For a 1 this pair takes the sum, and is written in steps 1, 2, 3 and 5. For a 0 it is doubled, in steps 1, 2 and 6. Read $k$.",
    hint: "Start with the leading one, which has no group. Then look at the last of each group’s six cycles: a bar there means a 0.",
    moral:
      "The operations are the same for both bits, but their addresses are not. Real designs must also hide which register is written.",
  },
];

export const MAX_SEED = 999_999;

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
    return answer + 1n === right || answer - 1n === right ? "That is off by one." : "That is not the length.";
  const [given, wanted] = [answer.toString(2), k.toString(2)];
  if (given.length !== wanted.length) return `That has too ${given.length < wanted.length ? "few" : "many"} bits.`;
  return `The length is right, and the first wrong bit is number ${[...given].findIndex((bit, i) => bit !== wanted[i]) + 1} from the left.`;
}
