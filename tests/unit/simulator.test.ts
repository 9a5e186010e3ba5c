// Lockstep on an engine that is not Verilator's: a 40-bit accumulator in plain TypeScript.
import { expect, test } from "vitest";
import { Lockstep, STRETCH } from "../../web/src/sim/lockstep.ts";

const CYCLES = 2 * STRETCH + 100;
const ADDEND = 0x123456789n;
const widths = { addend_i: 40, sum_q: 40, count_q: 12, done_o: 1 };

class PlainSimulator {
  #values = { addend_i: 0n, sum_q: 0n, count_q: 0n };

  get(path) {
    return path === "done_o" ? BigInt(this.#values.count_q === BigInt(CYCLES)) : this.#values[path];
  }

  set(port, value) {
    this.#values[port] = value;
  }

  tick() {
    this.#values.sum_q = BigInt.asUintN(40, this.#values.sum_q + this.#values.addend_i);
    this.#values.count_q += 1n;
  }

  probe(path) {
    return { bits: widths[path], path };
  }

  #wordsOf(probes) {
    return probes.flatMap(({ bits, path }) =>
      Array.from({ length: Math.ceil(bits / 32) }, (_, i) =>
        Number(BigInt.asUintN(32, this.get(path) >> BigInt(32 * i))),
      ),
    );
  }

  sample(probes, row) {
    row.set(this.#wordsOf(probes));
  }

  record(cycles, stop, probes, rows) {
    let ran = 0;
    for (; ran < cycles && !this.get(stop.path); ran++) {
      this.tick();
      const words = this.#wordsOf(probes);
      rows.set(words, ran * words.length);
    }
    return ran;
  }

  flip({ path }, bit) {
    this.#values[path] ^= 1n << BigInt(bit);
  }

  snapshot() {
    return { ...this.#values };
  }

  restore(snapshot) {
    this.#values = { ...snapshot };
  }
}

const signal = (name, path) => ({ name, path, bits: widths[path], kind: "integer", group: "All" });
const sumAfter = (cycles) => BigInt.asUintN(40, ADDEND * BigInt(cycles));

const accumulator = {
  registers: [signal("sum", "sum_q"), signal("count", "count_q")],
  wires: [signal("done", "done_o")],
  donePort: "done_o",
  load: (pins) => pins.set("addend_i", ADDEND),
  model: {
    initial: () => ({ sum: 0n, count: 0n }),
    step(state) {
      state.count += 1n;
      state.sum = sumAfter(state.count);
      return null;
    },
    finished: ({ count }) => count === BigInt(CYCLES),
  },
};

function runToEnd(flips) {
  const lockstep = new Lockstep(new PlainSimulator(), accumulator, flips);
  let stretch = lockstep.advance();
  while (!stretch.isLast) stretch = lockstep.advance();
  expect([stretch.rtlFinished, stretch.window.data.to]).toEqual([true, CYCLES]);
  return lockstep;
}

test("lockstep runs on any simulator, and goes back to any cycle", () => {
  const lockstep = runToEnd([]);
  expect(lockstep.readOut((pins) => pins.get("sum_q"))).toBe(sumAfter(CYCLES));
  for (const cycle of [CYCLES, STRETCH + 1, STRETCH, 1]) {
    const window = lockstep.window(cycle - 1, cycle);
    expect([window.frame(cycle).after("sum"), window.agrees(cycle)]).toEqual([sumAfter(cycle), true]);
    expect(lockstep.probe(cycle, ["count_q"])).toEqual([BigInt(cycle)]);
  }
});

test("a flip goes through the simulator's own handle, and shows in its cycle", () => {
  const window = runToEnd([{ register: "sum", bit: 35, cycle: 1500 }]).window(1498, 1500);
  expect([window.mismatches(1499), window.mismatches(1500)]).toEqual([[], ["sum"]]);
  expect(window.frame(1500).after("sum")).toBe(sumAfter(1500) ^ (1n << 35n));
});
