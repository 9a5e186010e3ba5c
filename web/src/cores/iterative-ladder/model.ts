import { type BinaryField, carrylessProduct } from "../../math/binary-field.ts";
import { exponentsOf } from "../../math/bits.ts";
import type { Claim, CycleModel, Job } from "../core.ts";
import { endPass, firstIndex, ladderClaims, startsFromInfinity } from "../shared/ladder.ts";
import { type RegisterName, type Row, type Station, startsProduct } from "./program.ts";
import type { Place, Shape } from "./shape.ts";
import { stateCode } from "./signals.ts";

type Latch = "alu" | "acc" | "staged" | "first" | "second" | "step" | "busy" | "accumulate";
type Control = "state" | "index" | "squarings" | "infinity" | "negate" | "command";
type State = Record<RegisterName | Latch | Control, bigint>;

export function createModel(job: Job<BinaryField>, { m, coreWidth, words, placeOf }: Shape): CycleModel<State> {
  const { curve, k, point } = job;
  const { field } = curve;
  const lastStep = BigInt(words.length - 1);
  const done = stateCode("Done");
  const offsets = (word: bigint): bigint[] => exponentsOf(word).map((segment) => BigInt(segment * coreWidth));
  const table = words.map(({ selection, position }) => ({ taken: offsets(selection), placed: offsets(position) }));

  /** One partial product joins the accumulator. */
  function multiplierCycle(state: State): void {
    const { taken, placed } = table[Number(state.step)] as (typeof table)[number];
    const factor = (operand: bigint): bigint =>
      taken.reduce((sum, offset) => sum ^ BigInt.asUintN(coreWidth, operand >> offset), 0n);
    const partial = carrylessProduct(factor(state.first), factor(state.second));
    const copies = placed.reduce((sum, offset) => sum ^ (partial << offset), 0n);
    // A whole product has 2m − 1 bits, so the partial products' bits above those cancel.
    const reduced = field.reduce(BigInt.asUintN(2 * m - 1, copies));
    state.acc = state.step === 0n && state.accumulate === 0n ? reduced : state.acc ^ reduced;
    state.busy = BigInt(state.step !== lastStep);
    state.step = state.busy ? state.step + 1n : 0n;
  }

  function onBus(state: State, source: Station): bigint {
    if (source === "product" || source === "previous") return state.acc;
    if (source === "0" || source === "none") return 0n;
    return source === "1" ? 1n : state[source];
  }

  function listen(state: State, row: Row, bus: bigint): void {
    if (row.dest !== "none") state[row.dest as RegisterName] = bus;
    if (row.mul === "stage") state.staged = bus;
    if (startsProduct(row)) {
      const accumulate = BigInt(row.mul === "accumulate");
      Object.assign(state, { first: state.staged, second: bus, busy: 1n, accumulate });
    }
    if (row.alu === "load") state.alu = bus;
    if (row.alu === "add") state.alu ^= bus;
    if (row.alu === "square bus") state.alu = field.square(bus);
    if (row.alu === "square") state.alu = field.square(state.alu);
  }

  function advance(state: State, { script, at, row }: Place): Claim[] | null {
    if (row.state === "Prepare1") {
      state.infinity = BigInt(state.Z1 === 0n);
      state.negate = BigInt(state.Z2 === 0n);
    }
    if (row.state === "Double1") state.squarings = BigInt((row.link?.squarings ?? 1) - 1);
    if (row.state === "Double2" && --state.squarings > 0n) return null;

    const next = script[at + 1];
    if (next || row.state.startsWith("Recover")) {
      state.state = next ? stateCode(next.state) : done;
      if (next?.link) state.index = BigInt(next.link.index);
      return null;
    }
    const claims = ladderClaims(job, state.index);
    endPass(state, stateCode("Step1"), stateCode("Prepare1"));
    return claims;
  }

  return {
    // biome-ignore format: one group a line
    initial: () => ({
      X1: 0n, Z1: 0n, X2: 0n, Z2: 0n, alu: 0n, acc: 0n,
      staged: 0n, first: 0n, second: 0n, step: 0n, busy: 0n, accumulate: 0n,
      x: point.x, y: point.y, b: curve.b, k,
      state: stateCode(startsFromInfinity(job) ? "Infinity1" : "Init1"),
      index: firstIndex(job),
      squarings: 0n, infinity: 0n, negate: 0n, command: 0n,
    }),

    step(state) {
      const place = placeOf((name) => (name === "key_bit" ? (k >> state.index) & 1n : state[name as Control])) as Place;
      const bus = onBus(state, place.row.source);
      const wasBusy = state.busy === 1n;
      if (wasBusy) multiplierCycle(state);
      // A product can be read in the cycle after its last, and the next can start in that last one.
      if ((place.row.source === "product" && wasBusy) || (startsProduct(place.row) && state.busy === 1n)) return null;
      listen(state, place.row, bus);
      return advance(state, place);
    },

    finished: (state) => state.state === done,
  };
}
