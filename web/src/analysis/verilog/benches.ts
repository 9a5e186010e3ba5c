// The benches of logic that has no clock. What is wanted comes from the BigInt arithmetic.
import type { Pins } from "../../cores/core.ts";
import { type BinaryField, carrylessProduct } from "../../math/binary-field.ts";
import type { Curve } from "../../math/curves.ts";
import { binaryCurves } from "../../math/named-curves.ts";
import { PrimeField } from "../../math/prime-field.ts";
import type { Bench, Fault, Values } from "./exercise.ts";
import { everyPair, everyValue, type Pair, somePairs } from "./inputs.ts";

/** Up to this width, two operands have few enough values for all to be tried. */
export const EXHAUSTIVE_BITS = 8;
const SEEDED = 2000;

export const binaryField = (m: number): BinaryField =>
  (binaryCurves.find(({ field }) => field.bits === m) as Curve<BinaryField>).field;

export function compareOutputs(pins: Pins, wanted: Values, problem?: string): Fault | null {
  const names = Object.keys(wanted);
  if (names.every((name) => pins.get(name) === wanted[name])) return null;
  return { problem, wanted, gave: Object.fromEntries(names.map((name) => [name, pins.get(name)])) };
}

function combinational(bench: Omit<Bench, "trial"> & Required<Pick<Bench, "wanted">>): Bench {
  return {
    ...bench,
    trial(pins, input) {
      for (const port in input) pins.set(port, input[port] as bigint);
      return compareOutputs(pins, bench.wanted(input));
    },
  };
}

const pairsBelow = (limit: bigint, m: number): Iterable<Pair> =>
  m <= EXHAUSTIVE_BITS ? everyPair(limit) : somePairs(limit, SEEDED);

export const squarerBench = combinational({
  m: 4,
  title: "4 bits",
  isExhaustive: true,
  inputs: () => everyValue(16n).map((a_i) => ({ a_i })),
  operands: ["a_i"],
  wanted: ({ a_i = 0n }) => ({ square_o: binaryField(4).square(a_i) }),
});

export const reductionBench = combinational({
  m: 4,
  title: "7 bits",
  isExhaustive: true,
  inputs: () => everyValue(128n).map((wide_i) => ({ wide_i })),
  operands: ["wide_i"],
  wanted: ({ wide_i = 0n }) => ({ reduced_o: binaryField(4).reduce(wide_i) }),
});

function productBench(m: number, title: string, product: (a: bigint, b: bigint) => Values): Bench {
  return combinational({
    m,
    title,
    isExhaustive: m <= EXHAUSTIVE_BITS,
    *inputs() {
      for (const [a_i, b_i] of pairsBelow(1n << BigInt(m), m)) yield { a_i, b_i };
    },
    operands: ["a_i", "b_i"],
    wanted: ({ a_i = 0n, b_i = 0n }) => product(a_i, b_i),
  });
}

export const carrylessBench = (m: number): Bench =>
  productBench(m, `${m} bits`, (a, b) => ({ p_o: carrylessProduct(a, b) }));

export function fieldProductBench(m: number): Bench {
  const field = binaryField(m);
  return productBench(m, `M = ${m}`, (a, b) => ({ product_o: field.multiply(a, b) }));
}

/** Primes of one width. */
export interface Primes {
  readonly m: number;
  readonly title: string;
  readonly primes: readonly bigint[];
}

export function modularAdderBench({ m, title, primes }: Primes): Bench {
  return combinational({
    m,
    title,
    isExhaustive: m <= EXHAUSTIVE_BITS,
    *inputs() {
      for (const subtract_i of [0n, 1n])
        for (const p_i of primes) for (const [a_i, b_i] of pairsBelow(p_i, m)) yield { p_i, subtract_i, a_i, b_i };
    },
    operands: ["a_i", "b_i"],
    wanted({ p_i = 0n, subtract_i, a_i = 0n, b_i = 0n }) {
      const field = new PrimeField(p_i);
      return { sum_o: subtract_i ? field.subtract(a_i, b_i) : field.add(a_i, b_i) };
    },
  });
}
