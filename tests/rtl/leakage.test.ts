// Every leak that the lab and its lesson claim, shown on the RTL's own toggles and cycle counts.
import { describe, expect, test } from "vitest";
import { samplesOf, signalsAt } from "../../web/src/analysis/power.ts";
import { answerFeedback, hiddenSetup, puzzles } from "../../web/src/analysis/puzzles.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { bitLength, exponentsOf } from "../../web/src/math/bits.ts";
import { togglesByCycle } from "../../web/src/sim/activity.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { framesOf, runOn } from "../support/runs.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const puzzleRun = (id, seed) =>
  simulate(
    hiddenSetup(
      puzzles.find((puzzle) => puzzle.id === id),
      seed,
    ),
    loadModule,
  );

/** One total for each cycle, with cycle 1 first. */
function traceOf(run, probe, deviation = 0) {
  const toggles = togglesByCycle(run, 0, run.summary.cycles, signalsAt(run, probe));
  return samplesOf(toggles, 1, deviation).map(({ registers, outputs }) => registers + outputs);
}
const byBit = (run, trace) => run.summary.spans.bit.map(({ first, last }) => trace.slice(first - 1, last));

test("a cycle's toggles are those of its edge in the registers, and those during it on the wires", async () => {
  const run = await runOn("B-163", (1n << 162n) + 45n);
  const frames = framesOf(run);
  const ones = (value) => exponentsOf(value).length;
  const [registers, outputs] = togglesByCycle(run, 960, 1030, [["X1", "U"], ["product"]]);
  const inRange = frames.slice(960, 1030);
  expect([...registers]).toEqual(
    inRange.map(({ before, after }) => ones(before("X1") ^ after("X1")) + ones(before("U") ^ after("U"))),
  );
  expect([...outputs]).toEqual(
    inRange.map(({ cycle, before }) => ones(before("product") ^ frames[cycle - 2].before("product"))),
  );
});

test("noise has the deviation that is asked for, and is the same each time", () => {
  const noisy = () => samplesOf([new Uint32Array(4000).fill(1000)], 1, 20).map(({ registers }) => registers - 1000);
  expect(Math.sqrt(noisy().reduce((sum, error) => sum + error ** 2, 0) / 4000)).toBeCloseTo(20, -0.3);
  expect(noisy()).toEqual(noisy());
});

describe("double-and-add", () => {
  async function rangesOf(probe) {
    const run = await runOn("K-163", 0xb5d3a96cn, { design: "double-add-mixed" });
    const [trace, states] = [traceOf(run, probe), run.core.registers.find(({ name }) => name === "state").choices];
    // The first bits work on z = 1, which is quieter.
    const frames = framesOf(run).filter(({ cycle }) => cycle > run.summary.spans.bit[2].last);
    const during = (state) =>
      frames.filter(({ before }) => states[before("state")] === state).map(({ cycle }) => trace[cycle - 1]);
    return { lowestAddition: Math.min(...during("Add")), highestDoubling: Math.max(...during("Double")) };
  }

  test("tells an addition from a doubling at the units' outputs", async () => {
    const { lowestAddition, highestDoubling } = await rangesOf("all");
    expect(lowestAddition).toBeGreaterThan(highestDoubling);
  });

  test("does not in the registers of its point alone", async () => {
    const { lowestAddition, highestDoubling } = await rangesOf("pair1");
    expect(lowestAddition).toBeLessThan(highestDoubling);
  });
});

describe("the ladder", () => {
  test("keeps the same units busy, in the same order, for any two keys of one length", async () => {
    const sequence = async (k) => {
      const run = await runOn("K-163", k);
      return framesOf(run).map(({ before }) => run.core.work(before).busy);
    };
    expect(await sequence(0b100000000n)).toEqual(await sequence(0b111011011n));
  });

  test.each(SEEDS)("gives away the key's length through time, for seed %i", async (seed) => {
    const { summary, job } = await puzzleRun("time", seed);
    expect((summary.spans.bit.at(-1).last - 3) / 6 + 1).toBe(bitLength(job.k));
  });

  test.each(SEEDS)("gives it away in constant time too, through quiet leading zeros, for seed %i", async (seed) => {
    const run = await puzzleRun("leading-zeros", seed);
    const groups = byBit(run, traceOf(run, "all")).slice(-16);
    const sum = (group) => group.reduce((total, toggles) => total + toggles);
    // The bit counter's own toggles make the zeros differ by a few.
    const leadingOne = groups.findIndex((group) =>
      group.some((toggles, step) => Math.abs(toggles - groups[0][step]) > 30),
    );
    expect(16 - leadingOne).toBe(bitLength(run.job.k));
    expect(sum(groups[0])).toBeLessThan(sum(groups.at(-1)) / 2);
  });

  test.each(SEEDS)("gives away each bit through the pair that toggles, even in noise, for seed %i", async (seed) => {
    const run = await puzzleRun("register-pair", seed);
    const bits = byBit(run, traceOf(run, "pair1", 10)).map((group) => Number(group[5] < 40));
    expect(BigInt(`0b1${bits.join("")}`)).toBe(run.job.k);
  });
});

test("the low-bit-first prime multiplier makes the time depend on the key, where the other does not", async () => {
  const timesOf = (design) =>
    Promise.all([128n, 173n, 201n].map(async (k) => (await runOn("toy-p251", k, { design })).summary.cycles));
  expect(new Set(await timesOf("prime-ladder-msb")).size).toBe(1);
  expect(new Set(await timesOf("prime-ladder-lsb")).size).toBe(3);
});

test("a wrong answer is told what is wrong with it", () => {
  const [key, length] = puzzles;
  expect([0b1011n, 0b101n, 0b1001n].map((answer) => answerFeedback(key, 0b1011n, answer))).toEqual([
    null,
    "That has too few bits.",
    expect.stringMatching(/number 3 from the left/),
  ]);
  expect([4n, 5n].map((answer) => answerFeedback(length, 0b1011n, answer))).toEqual([null, "That is off by one."]);
});
