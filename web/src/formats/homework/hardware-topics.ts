// Exercises whose answers are read from the RTL of the parallel ladder.
import { cycleNamed, multiplesAt } from "../../analysis/moments.ts";
import type { Frame } from "../../cores/core.ts";
import { readProgram } from "../../cores/programmable-ladder/listing.ts";
import { type Op, standardSchedule } from "../../cores/programmable-ladder/program.ts";
import { multiplyPoint, type Point } from "../../math/affine.ts";
import type { Curve, Subgroup } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { multiples, whole } from "../answers/answer-kinds.ts";
import { elementIn, pointIn } from "../answers/field-kinds.ts";
import { hex, pointText } from "../notation.ts";
import { parseSetup } from "../typed-setup.ts";
import { sumWorking } from "../working/sum.ts";
import { multipleName } from "../working/terms.ts";
import { chain, type Line } from "../working/working.ts";
import { blank, type RunOf, type Topic } from "./exercise.ts";

const toy = findCurve("toy-4") as Curve;
const multiple = (k: number): Point => multiplyPoint(toy, BigInt(k), (toy.subgroup as Subgroup).generator);
const TOY_CURVE = `$y² + xy = x³ + ax² + b$ over $\\GF(2^4)$, with $a$ = ${hex(toy.a)} and $b$ = ${hex(toy.b)}`;

const ladderOn = (run: RunOf, curve: string, k: number | bigint, point?: string): ReturnType<RunOf> =>
  run(parseSetup({ design: "parallel-ladder", curve, k: `${k}`, point }));

const pointSum: Topic = {
  id: "binary-sum",
  title: "Add two points on toy-4",
  lesson: 2,
  choose(draw) {
    // Two different multiples below half the order, so that they are neither equal nor opposite.
    const first = draw(1, 4);
    const isNegated = draw(0, 1);
    const [i, j] = [first, draw(first + 1, 5)].map((k) => (isNegated ? 11 - k : k)) as [number, number];
    return async ({ run }) => ({
      task: `On ${TOY_CURVE}, add ${pointText(multiple(i))} and ${pointText(multiple(j))}.`,
      blanks: [blank("", pointIn(toy.field), (await ladderOn(run, toy.name, (i + j) % 11)).summary.result)],
      working: () => sumWorking({ curve: toy }, { name: "P", point: multiple(i) }, { name: "Q", point: multiple(j) }),
    });
  },
};

/** What one key bit does to the pair (jP, (j + 1)P). */
function pairLine(k: number, bit: number): Line {
  const [low, high] = [0, 1].map((more) => multipleName(BigInt((k >> (bit + 1)) + more), "P")) as [string, string];
  const digit = (k >> bit) & 1;
  const pair = digit ? `(${low} + ${high}, 2 · ${high})` : `(2 · ${low}, ${low} + ${high})`;
  return { formula: chain(pair, multiples.text([k >> bit, (k >> bit) + 1])), remark: `since bit ${bit} is ${digit}` };
}

const ladderPairs: Topic = {
  id: "ladder-pairs",
  title: "The ladder’s pairs of multiples",
  lesson: 3,
  choose(draw) {
    const k = draw(129, 255);
    const last = draw(1, 3);
    const bits = Array.from({ length: 7 - last }, (_, i) => 6 - i);
    return async ({ run }) => {
      const { summary } = await ladderOn(run, "toy-8", k);
      return {
        task: `A Montgomery ladder computes $kP$ for $k = ${k}$. List its pairs of multiples, up to the one after key bit ${last}.`,
        blanks: ["setup", ...bits.map((bit) => `bit ${bit}`)].map((moment) =>
          blank(`after ${moment}, the pair`, multiples, multiplesAt(summary, moment)),
        ),
        working: () => [
          {
            words: `In binary, $k = ${k.toString(2)}_{2}$. The leading one gives $(P, 2P)$.`,
            lines: bits.map((bit) => pairLine(k, bit)),
          },
        ],
      };
    };
  },
};

/** One operation of the schedule, with the values that the RTL read and wrote. */
function operationLine({ unit, dest, sources }: Op, keyBit: number, { before, after }: Frame): Line {
  const register = (name: string): string => name.charAt(0) + (name.endsWith("A") === (keyBit === 1) ? 1 : 2);
  const written = (terms: readonly string[]): string =>
    unit === "multiplier" ? terms.join(" · ") : `${terms.length > 1 ? `(${terms.join(" + ")})` : terms[0]}^{2}`;
  const names = sources.map(register);
  const values = written(names.map((name) => hex(before(name))));
  return { formula: chain(`${register(dest)} ← ${written(names)}`, values, hex(after(register(dest)))) };
}

const scheduleSteps: Topic = {
  id: "schedule-steps",
  title: "Three steps of the six-cycle schedule",
  lesson: 5,
  choose(draw) {
    const k = draw(8, 9);
    const point = pointText(multiple(draw(1, 10)));
    return async ({ run, numberOf }) => {
      const { summary, trace } = await ladderOn(run, toy.name, k, point);
      const frames = await Promise.all(
        [1, 2, 3].map((step) => trace.frame(cycleNamed(summary, `bit 0, step ${step}`))),
      );
      const [first, , third] = frames as [Frame, Frame, Frame];
      const names = ["X1", "Z1", "X2", "Z2"];
      const held = names.map((name) => `$${name}$ = ${hex(first.before(name))}`).join("; ");
      const curve = numberOf(pointSum.id) ? `the curve of exercise ${numberOf(pointSum.id)}` : TOY_CURVE;
      return {
        task: `On ${curve}, the parallel ladder holds ${held}, and the next key bit is ${k % 2}. What do these registers hold after step 3 of the six?`,
        blanks: names.map((name) => blank(`$${name}$`, elementIn(toy.field), third.after(name))),
        working: () =>
          frames.map((frame, i) => ({
            words: `${i === 0 ? `For a ${k % 2}, pair ${2 - (k % 2)} is replaced by the sum. ` : ""}Step ${i + 1}:`,
            lines: (readProgram(standardSchedule)[i] ?? []).map((op) => operationLine(op, k % 2, frame)),
          })),
      };
    };
  },
};

const cycleCount: Topic = {
  id: "cycle-count",
  title: "Count the cycles on B-163",
  lesson: 5,
  choose(draw) {
    const bits = draw(40, 162);
    return async ({ run }) => {
      const { summary } = await ladderOn(run, "B-163", 1n << BigInt(bits - 1));
      const phases = summary.spans.phase.map(({ first, last }) => last - first + 1);
      const labels = ["set-up", "ladder", "prepare", "invert", "recover", "in all"];
      return {
        task: `How many cycles does the parallel ladder take on B-163 for a key of ${bits} bits, if it starts at the leading one? Give each phase.`,
        blanks: [...phases, summary.cycles].map((cycles, i) => blank(labels[i] as string, whole, cycles)),
        working: () => [
          {
            words: "Each bit after the leading one takes six cycles. The other phases do not depend on the key.",
            lines: [
              { formula: `6(t − 1) = 6 · ${bits - 1} = ${phases[1]}`, remark: "for the ladder" },
              { formula: `2m = 2 · 163 = ${phases[3]}`, remark: "to invert" },
              { formula: `${phases.join(" + ")} = ${summary.cycles}` },
            ],
          },
        ],
      };
    };
  },
};

export const hardwareTopics = [pointSum, ladderPairs, scheduleSteps, cycleCount];
