// The bench of a multiplier that takes many cycles: its product, and the handshake that the prime ladder relies on.
import type { Pins } from "../../cores/core.ts";
import { reset, start } from "../../cores/shared/ports.ts";
import { compareOutputs, EXHAUSTIVE_BITS, type Primes } from "./benches.ts";
import type { Bench, Fault, Values } from "./exercise.ts";
import { everyPair, somePairs } from "./inputs.ts";

const SEEDED = 200;
const IDLE = { busy_o: 0n };

/** Starts a product, and waits for it. With `changes`, the operands are other values from the next cycle on. */
function multiply(pins: Pins, m: number, input: Values, changes: boolean): Fault | null {
  const { p_i = 0n, x_i = 0n, y_i = 0n } = input;
  start(pins, input);
  if (changes) {
    pins.set("x_i", (x_i + 1n) % p_i);
    pins.set("y_i", (y_i + 1n) % p_i);
  }
  const most = 2 * m + 2;
  let cycles = 0;
  for (; pins.get("busy_o") === 1n; cycles++) {
    if (cycles === most) return compareOutputs(pins, IDLE, `It is still busy after ${most} cycles.`);
    pins.tick();
  }
  if (cycles >= m - 1) return null;
  const problem =
    cycles === 0
      ? "It is not busy in the cycle after the start."
      : `It stops being busy too soon: one bit a cycle takes at least ${m - 1} cycles.`;
  return compareOutputs(pins, { busy_o: 1n }, problem);
}

/** The same product three times, so that each way of going wrong shows alone and can be named. */
function trial(pins: Pins, m: number, input: Values): Fault | null {
  const { p_i = 0n, x_i = 0n, y_i = 0n } = input;
  const product = { product_o: (x_i * y_i) % p_i };
  const after = (act: (pins: Pins) => void, wanted: Values, problem: string): Fault | null => {
    act(pins);
    return compareOutputs(pins, wanted, problem);
  };
  const checked = (changes: boolean, problem: string): Fault | null =>
    multiply(pins, m, input, changes) ??
    compareOutputs(pins, product, problem) ??
    after(
      () => pins.tick(),
      { ...IDLE, ...product },
      "It does not stay idle and keep its product until the next start.",
    );
  const interrupt = (): void => {
    start(pins, input);
    reset(pins);
  };
  pins.set("p_i", p_i);
  return (
    after(reset, IDLE, "It is busy after a reset.") ??
    checked(false, "The product is wrong when it stops being busy.") ??
    checked(false, "The first product is right, but the same one again is wrong: something is left over.") ??
    checked(true, "The product is wrong if the operands change after the start.") ??
    after(interrupt, IDLE, "A reset does not stop a product that has begun.")
  );
}

export function handshakeBench({ m, title, primes }: Primes): Bench {
  const isExhaustive = m <= EXHAUSTIVE_BITS;
  return {
    m,
    title,
    isExhaustive,
    *inputs() {
      for (const p_i of primes)
        for (const [x_i, y_i] of isExhaustive ? everyPair(p_i) : somePairs(p_i, SEEDED)) yield { p_i, x_i, y_i };
    },
    operands: ["x_i", "y_i"],
    trial: (pins, input) => trial(pins, m, input),
  };
}
