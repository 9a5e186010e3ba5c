// One student's exercises. The numbers follow from the seed and the name, so a change here needs a new link version.

import type { SheetOrder } from "../../formats/links/sheets.ts";
import { hex, pointText } from "../../formats/notation.ts";
import { multiplyPoint } from "../../math/affine.ts";
import { carrylessProduct } from "../../math/binary-field.ts";
import type { Subgroup } from "../../math/curves.ts";
import { uniformAt } from "../../math/seeded.ts";
import { type AnswerKind, element, multiples, whole } from "./answer-kinds.ts";
import { curve, run } from "./example.ts";
import { computed, derive, type Fact } from "./fact.ts";
import { type FactSource, withFactSource } from "./fact-source.ts";

export interface Exercise {
  readonly lesson: number;
  /** Prose. */
  readonly task: string;
  readonly answer: Fact;
}

/** From `least` to `most`, both included. */
type Draw = (least: number, most: number) => number;

function drawFor(seed: string, student: string): Draw {
  const text = `${seed}\n${student}`.normalize("NFC");
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5);
  let index = 0;
  return (least, most) => least + Math.floor(uniformAt(hash, index++) * (most - least + 1));
}

const toy = curve("toy-4");
const multiple = (k: number): string => pointText(multiplyPoint(toy, BigInt(k), (toy.subgroup as Subgroup).generator));

function listed<Value>(kind: AnswerKind<Value>, names: readonly string[]): AnswerKind<readonly Value[]> {
  const text = (values: readonly Value[]): string =>
    values.map((value, i) => `${names[i]} = ${kind.text(value)}`).join("; ");
  return { text, matches: (typed, values) => typed === text(values), advice: kind.advice };
}

function product(draw: Draw): Exercise {
  const [a, b] = [BigInt(draw(9, 15)), BigInt(draw(5, 15))];
  const task = `In $\\GF(2^4)$, with $f = z⁴ + z + 1$, multiply ${hex(a)} by ${hex(b)}. Show the product before and after reduction.`;
  const answer = computed(listed(element, ["before", "after"]), () => [
    carrylessProduct(a, b),
    toy.field.multiply(a, b),
  ]);
  return { lesson: 1, task, answer };
}

function square(draw: Draw): Exercise {
  const a = BigInt(draw(0x21, 0xff));
  const task = `In $\\GF(2^8)$, with $f = z⁸ + z⁴ + z³ + z + 1$, square ${hex(a)}.`;
  return { lesson: 1, task, answer: computed(element, () => curve("toy-8").field.square(a)) };
}

function pointSum(draw: Draw): Exercise {
  // Two different multiples below half the order, so that they are neither equal nor opposite.
  const [first, sign] = [draw(1, 4), draw(0, 1)];
  const [i, j] = [first, draw(first + 1, 5)].map((k) => (sign ? 11 - k : k)) as [number, number];
  const task = `On $y² + xy = x³ + ax² + b$ over $\\GF(2^4)$, with $a$ = ${hex(toy.a)} and $b$ = ${hex(toy.b)}, add ${multiple(i)} and ${multiple(j)}.`;
  return { lesson: 2, task, answer: run({ curve: "toy-4", k: (i + j) % 11 }).result() };
}

function ladderPair(draw: Draw): Exercise {
  const [k, bit] = [draw(129, 255), draw(1, 3)];
  const task = `A Montgomery ladder computes $kP$ for $k = ${k}$. List its pairs of multiples, up to the one after key bit ${bit}.`;
  const example = run({ curve: "toy-8", k });
  const moments = ["setup", ...Array.from({ length: 7 - bit }, (_, i) => `bit ${6 - i}`)];
  const pairs = moments.map((moment) => example.multiples(moment));
  return {
    lesson: 3,
    task,
    answer: derive(
      listed(
        multiples,
        moments.map((moment) => `after ${moment}, the pair`),
      ),
      pairs,
      (...all) => all,
    ),
  };
}

async function scheduleStep(draw: Draw, source: FactSource): Promise<Exercise> {
  const k = draw(8, 9);
  const example = run({ curve: "toy-4", k, point: multiple(draw(1, 10)) });
  const registers = (names: readonly string[], moment: string): Fact<readonly bigint[]> =>
    example.readAt(
      moment,
      listed(
        element,
        names.map((name) => `$${name}$`),
      ),
      ({ after }) => names.map(after),
    );
  const names = ["X1", "Z1", "X2", "Z2"];
  const given = registers(names, "bit 1");
  const task = `On the curve of exercise 3, the parallel ladder holds ${given.kind.text(await given.find(source))}, and the next key bit is ${k % 2}. What do these registers hold after step 3 of the six?`;
  return { lesson: 5, task, answer: registers(names, "bit 0, step 3") };
}

function cycleCount(draw: Draw): Exercise {
  const bits = draw(40, 162);
  const task = `How many cycles does the parallel ladder take on B-163 for a key of ${bits} bits, if it starts at the leading one? Give each phase.`;
  const phases = ["set-up", "ladder", "prepare", "invert", "recover", "in all"];
  const answer = run({ curve: "B-163", k: 1n << BigInt(bits - 1) }).read(listed(whole, phases), ({ summary }) => [
    ...summary.spans.phase.map(({ first, last }) => last - first + 1),
    summary.cycles,
  ]);
  return { lesson: 5, task, answer };
}

function karatsuba(draw: Draw): Exercise {
  const [aH, aL, bH, bL] = [0, 1, 2, 3].map(() => BigInt(draw(2, 15))) as [bigint, bigint, bigint, bigint];
  const [a, b] = [(aH << 4n) | aL, (bH << 4n) | bL];
  const task = `Multiply the polynomials ${hex(a)} and ${hex(b)} with one level of Karatsuba. Give $L$, $M$, $H$ and the unreduced product.`;
  const factors = [
    [aL, bL],
    [aH ^ aL, bH ^ bL],
    [aH, bH],
    [a, b],
  ] as const;
  const kind = listed(element, ["$L$", "$M$", "$H$", "product"]);
  return { lesson: 6, task, answer: computed(kind, () => factors.map(([x, y]) => carrylessProduct(x, y))) };
}

function interleaved(draw: Draw): Exercise {
  const [x, y] = [draw(130, 250), draw(17, 31)];
  const task = `Multiply $X = ${x}$ by $Y = ${y}$ modulo 251 by the interleaved method, from the leading one of $Y$. Give $Z$ after each bit.`;
  const bits = [4, 3, 2, 1, 0];
  const { field } = curve("toy-p251");
  const kind = listed(
    whole,
    bits.map((bit) => `after bit ${bit}, $Z$`),
  );
  return {
    lesson: 9,
    task,
    answer: computed(kind, () => bits.map((bit) => Number(field.multiply(BigInt(x), BigInt(y >> bit))))),
  };
}

export function exercisesFor(seed: string, student: string, source: FactSource): Promise<Exercise[]> {
  const draw = drawFor(seed, student);
  const makers = [product, square, pointSum, ladderPair, scheduleStep, cycleCount, karatsuba, interleaved];
  return Promise.all(makers.map((make) => make(draw, source)));
}

export interface Sheet {
  readonly student: string;
  readonly items: readonly { readonly lesson: number; readonly task: string; readonly answer?: string }[];
}

/** Frees its runs after each student, so that a large class never holds many. */
export async function sheetsFor({ seed, students, print }: SheetOrder, signal: AbortSignal): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for (const student of students) {
    const items = await withFactSource(signal, async (source) =>
      Promise.all(
        (await exercisesFor(seed, student, source)).map(async ({ answer, ...item }) =>
          print === "answers" ? { ...item, answer: answer.kind.text(await answer.find(source)) } : item,
        ),
      ),
    );
    sheets.push({ student, items });
  }
  return sheets;
}
