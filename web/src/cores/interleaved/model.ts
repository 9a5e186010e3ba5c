// The two algorithms, one clock edge at a time. A ladder spends nearly all of its millions of cycles in `iterate`.
import { bitLength } from "../../math/bits.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import type { MultiplierModel } from "../modular-multiplier/multiplier.ts";
import type { Order } from "./design.ts";

/** The first design uses `i` and `busy`, and the second `first`. */
type State = Record<"X" | "Y" | "Z" | "i" | "busy" | "first", bigint>;

const afterReset: State = { X: 0n, Y: 0n, Z: 0n, i: 0n, busy: 0n, first: 0n };

export function multiplierModel(order: Order, { modulus: p, bits }: PrimeField): MultiplierModel<State> {
  const twiceP = 2n * p;
  const reduce = (value: bigint): bigint => (value < p ? value : value < twiceP ? value - p : value - twiceP);

  if (order === "msb") {
    return {
      afterReset,
      start: (state, X, Y) => Object.assign(state, { X, Y, Z: 0n, i: BigInt(bits - 1), busy: 1n }),
      isBusy: (state) => state.busy === 1n,
      iterate(state) {
        const doubled = state.Z + state.Z;
        state.Z = reduce((state.Y >> state.i) & 1n ? doubled + state.X : doubled);
        if (state.i === 0n) state.busy = 0n;
        else state.i -= 1n;
      },
      cycles: () => bits + 1,
    };
  }
  return {
    afterReset,
    start: (state, X, Y) => Object.assign(state, { X, Y, Z: 0n, first: 1n }),
    isBusy: (state) => state.Y !== 0n,
    iterate(state) {
      const doubled = state.first === 1n ? state.X : state.X + state.X;
      if (state.Y & 1n) state.Z = reduce(state.Z + doubled);
      state.X = reduce(doubled);
      state.Y >>= 1n;
      state.first = 0n;
    },
    cycles: (y) => bitLength(y) + 1,
  };
}
