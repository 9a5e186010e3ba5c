import { describe, expect, test } from "vitest";
import { probes, signalsAt } from "../../web/src/analysis/power.ts";
import { acquire, freshRun, MAX_SAMPLES } from "../../web/src/analysis/traces.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { readNoise, readTraceCount } from "../../web/src/formats/typed-traces.ts";
import { isOnCurve, multiplyPoint, pointKey } from "../../web/src/math/affine.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { togglesByCycle } from "../../web/src/sim/activity.ts";
import { Batch } from "../../web/src/sim/batch.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { setupOn } from "../../web/src/sim/setup.ts";
import { toyOf } from "../support/curves.ts";

async function tracesOf(setup, changes) {
  const steps = acquire(await Batch.open(setup, loadModule), { count: 2, noise: 0, probe: "all", seed: 1, ...changes });
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const b163 = setupOn("parallel-ladder", findCurve("B-163"), 0x2dn);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each(designs.map((design) => [design.id, design]))(
  "%s: a trace is what the Power view shows of a checked run",
  async (id, design) => {
    const curve = toyOf(design);
    const isProtected = id === "protected-ladder";
    const setup = setupOn(id, curve, 45n, isProtected ? { defend: "all" } : {});
    for (const probe of probes.filter((each) => each !== "pair2" || !id.startsWith("double-add"))) {
      const { rows, points, lengths } = await tracesOf(setup, { probe });
      const options = isProtected ? freshRun(setup, 1, 1).options : {};
      const run = await simulate({ ...setup, options, point: points[1] }, loadModule);
      const [registers, outputs] = togglesByCycle(run, 0, run.summary.cycles, signalsAt(run, probe));
      expect([...rows[1].slice(0, lengths[1])], probe).toEqual(
        [...registers].map((toggles, i) => toggles + outputs[i]),
      );
    }
  },
);

test("a range of cycles is that part of the whole traces, noise included", async () => {
  const whole = await tracesOf(b163, { noise: 30 });
  for (const [first, last] of [
    [1, 1],
    [2, 257],
    [3, 258],
    [100, 227],
    [300, null],
  ]) {
    const part = await tracesOf(b163, { noise: 30, range: { first, last } });
    expect(part.rows).toEqual(whole.rows.map((row) => row.slice(first - 1, last ?? undefined)));
  }
});

test("each trace has its own point of the subgroup, and a seed decides them", async () => {
  const { points } = await tracesOf(b163, { count: 40 });
  const { curve } = b163;
  expect(new Set(points.map(pointKey)).size).toBe(40);
  expect(points.every((point) => isOnCurve(curve, point))).toBe(true);
  expect(multiplyPoint(curve, curve.subgroup.order, points[39])).toBeNull();
  expect((await tracesOf(b163)).points).toEqual(points.slice(0, 2));
  expect((await tracesOf(b163, { seed: 2 })).points[0]).not.toEqual(points[0]);
});

test("noise has the deviation that was asked for, and is independent, so a mean of 100 traces has a tenth of it", async () => {
  const [clean, noisy] = await Promise.all([0, 40].map((noise) => tracesOf(b163, { count: 100, noise })));
  const noises = noisy.rows.map((row, i) => [...row].map((value, cycle) => value - clean.rows[i][cycle]));
  const deviation = (values) => Math.sqrt(mean(values.map((value) => value ** 2)));
  expect(deviation(noises.flat()) / 40).toBeCloseTo(1, 1);
  expect(Math.abs(deviation(noises[0].map((_, cycle) => mean(noises.map((row) => row[cycle])))) - 4)).toBeLessThan(0.5);
});

test("runs of unlike lengths are filled up to the longest", async () => {
  const { rows, lengths } = await tracesOf(
    setupOn("protected-ladder", findCurve("toy-8"), 45n, { defend: "blind-k" }),
    { count: 30 },
  );
  expect(new Set(lengths).size).toBeGreaterThan(1);
  for (const [i, row] of rows.entries())
    expect([...row.slice(lengths[i])]).toEqual(Array(Math.max(...lengths) - lengths[i]).fill(0));
});

test("too many samples are refused before a second trace is run, and so is a probe that sees nothing", async () => {
  const batch = await Batch.open(b163, loadModule);
  const first = (changes) => () => acquire(batch, { noise: 0, probe: "all", seed: 1, ...changes }).next();
  const cycles = batch.run(batch.core()).cycles;
  const most = Math.floor(MAX_SAMPLES / cycles);
  expect(first({ count: most })().value).toBe(1);
  expect(first({ count: most + 1 })).toThrow(/limit of 25,000,000 samples/);
  expect(first({ count: 1000, range: { first: 1, last: 25_001 } })).toThrow(/up to 25,000 cycles each/);
  await expect(tracesOf(setupOn("double-add-mixed", findCurve("K-163"), 5n), { probe: "pair2" })).rejects.toThrow(
    /no pair2/,
  );
});

describe("as people type them", () => {
  test.each(["1000", " 1,000 ", "1 000", "1e3", "1000 traces"])("%j is 1,000 traces", (text) =>
    expect(readTraceCount(text, 1, 5000)).toBe(1000),
  );
  test.each(["", "0", "-3", "2.5", "5001", "1,00"])("%j is no count", (text) =>
    expect(() => readTraceCount(text, 1, 5000)).toThrow(/whole number from 1 to 5,000/),
  );
  test.each(["2.5", "2,5", "± 2.5", "2.5 toggles"])("%j is a noise of 2.5", (text) =>
    expect(readNoise(text)).toBe(2.5),
  );
  test.each(["", "-1", "NaN", "10001", "5%"])("%j is no noise", (text) =>
    expect(() => readNoise(text)).toThrow(/from 0 to 10,000/),
  );
});
