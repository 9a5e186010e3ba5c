import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { nextBreak } from "../../web/src/sim/breakpoints.ts";
import { Lockstep } from "../../web/src/sim/lockstep.ts";
import { moduleLoader, Run, simulate } from "../../web/src/sim/run.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { framesOf, runOn, setupOn } from "../support/runs.ts";

const LONG_K = (1n << 162n) + 0x123456789abcdefn;
const flipped = (name, k, register, bit, cycle) => runOn(name, k, { flips: [{ register, bit, cycle }] });

describe("a flipped bit", () => {
  test("reaches the logic in the very next cycle, and fails all three checks", async () => {
    const run = await flipped("B-163", 45n, "X1", 0, 20);
    const frames = framesOf(run);
    expect(frames[19].after("X1") ^ frames[19].model("X1")).toBe(1n);
    const { field } = run.job.curve;
    for (const { before: wire } of frames) expect(wire("product")).toBe(field.multiply(wire("mul_a"), wire("mul_b")));
    expect(run.summary.checks).toEqual({ cycle: false, invariant: false, result: false });

    const [, second] = framesOf(await flipped("toy-4", 9n, "Z2", 0, 1));
    expect([second.before("sqr_a"), second.after("X2")]).toEqual([0xdn, 0xen]);
  });

  test("in a register that is no longer needed fails only the cycle check", async () => {
    const { summary } = await flipped("toy-4", 9n, "T1", 0, 1);
    expect([summary.checks, summary.agrees]).toEqual([{ cycle: false, invariant: true, result: true }, false]);
  });

  test("that keeps the RTL from finishing stops at the model's count", async () => {
    const { summary } = await flipped("B-163", 45n, "index", 7, 10);
    expect([summary.cycles, summary.finished, summary.checks.result]).toEqual([370, false, false]);
  });

  test("that shortens the run ends it when the RTL is done", async () => {
    const { summary } = await flipped("B-163", 45n, "index", 2, 4);
    expect([summary.cycles, summary.finished]).toEqual([370 - 4 * 6, true]);
  });

  test.each([
    ["Q", 0, 1, /no register “Q”/],
    ["X1", 4, 1, /no bit 4/],
    ["X1", 0, 0, /no cycle 0/],
    ["X1", 0, 41, /this run has 40 cycles/],
  ])("%s:%i@%i is refused", (register, bit, cycle, cause) =>
    expect(flipped("toy-4", 9n, register, bit, cycle)).rejects.toThrow(cause),
  );
});

test("going back to any cycle gives what going forward gave, across checkpoints and flips", async () => {
  const flips = [1023, 1024, 1025].map((cycle) => ({ register: "U", bit: cycle - 1000, cycle }));
  const run = await runOn("B-163", LONG_K, { flips });
  const values = (frame) => [
    ...run.core.registers.flatMap(({ name }) => [frame.after(name), frame.model(name)]),
    frame.before("product"),
  ];
  const forward = framesOf(run);
  for (const cycle of [1312, 1026, 1025, 1024, 1023, 500, 1]) {
    expect(values(run.lockstep.window(cycle - 1, cycle).frame(cycle))).toEqual(values(forward[cycle - 1]));
  }
  expect(forward.at(-1).after("X1")).toBe(run.summary.result.x);
});

test("breakpoints find the next phase, key bit, write, busy unit and mismatch", async () => {
  const run = await flipped("B-163", LONG_K, "V", 3, 1100);
  const after = (cycle, ...breakpoints) => nextBreak(run, cycle, breakpoints)?.cycle ?? null;
  expect(after(0, { kind: "span", level: "phase", id: "invert" })).toBe(983);
  expect(after(4, { kind: "span", level: "phase", id: null })).toBe(976);
  expect(after(4, { kind: "span", level: "bit", id: null })).toBe(10);
  expect(after(0, { kind: "span", level: "bit", id: "0" })).toBe(970);
  expect(after(0, { kind: "write", register: "T2" })).toBe(7);
  expect(after(983, { kind: "busy", unit: "multiplier" })).toBe(1309);
  expect(after(0, { kind: "mismatch" })).toBe(1100);
  expect(after(1100, { kind: "mismatch" })).toBeNull();
  expect(after(0, { kind: "mismatch" }, { kind: "write", register: "R" })).toBe(978);
});

test("a truncated module is named, and can be tried again", async () => {
  let length = 5000;
  const load = moduleLoader(async (name) => (await readFile(`wasm/modules/${name}.wasm`)).subarray(0, length));
  await expect(simulate(setupOn("toy-4", 9n), load)).rejects.toThrow(
    /parallel_ladder-4.wasm could not be loaded: the file is damaged/,
  );
  length = Number.POSITIVE_INFINITY;
  expect((await simulate(setupOn("toy-4", 9n), load)).summary.agrees).toBe(true);
});

test("a run can be replayed while it goes on, and ends as it would have @slow", async () => {
  const setup = setupOn("B-571", (1n << 570n) + 12345n);
  const whole = await simulate(setup, loadModule);
  const run = await Run.start(setup, loadModule);
  while (run.advance()) {
    const { cycles, isWhole, agrees } = run.summary;
    expect([isWhole, agrees]).toEqual([false, false]);
    for (const from of [cycles - 5, 3])
      expect(run.lockstep.window(from, from + 2).data).toEqual(whole.lockstep.window(from, from + 2).data);
  }
  expect(run.summary).toEqual(whole.summary);
});

test("thinning the checkpoints loses no cycle @slow", async () => {
  const { core, lockstep, summary } = await runOn("B-571", (1n << 570n) + 12345n);
  const thinned = new Lockstep(await VerilatedSimulator.create(await loadModule("parallel_ladder-571")), core, [], 2);
  while (!thinned.advance().isLast);
  expect(thinned.checkpoints.map(({ cycle }) => cycle)).toEqual([0, 4096]);
  for (const from of [summary.cycles - 1, 4095, 4096, 1024, 3000, 0])
    expect(thinned.window(from, from + 1).data).toEqual(lockstep.window(from, from + 1).data);
});
