// The Ladder page's logic, on the real engine and without a screen.
import { expect, test, vi } from "vitest";
import { createPosition } from "../../web/src/app/runs/loader.ts";
import { landingAfter } from "../../web/src/app/runs/player.ts";
import { formOf, readForm, withCurve } from "../../web/src/app/stores/ladder-form.ts";
import { Engine } from "../../web/src/app/workers/engine.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { timelineScale } from "../../web/src/ui/views/transport/timeline-scale.ts";
import { segmentsOf } from "../../web/src/ui/views/waveform/wave-geometry.ts";
import { runOn, setupOn } from "../support/runs.ts";

const LONG_K = (1n << 162n) + 0x123456789abcdefn;

function newPosition() {
  const engine = new Engine(loadModule);
  return createPosition(async (call) => call(engine)).getState;
}

test("the newest request wins, even if an older one would finish later", async () => {
  const state = newPosition();
  const opened = await Promise.all([state().open(setupOn("B-571", LONG_K), 0), state().open(setupOn("toy-4", 9n), 99)]);
  expect([opened, state().shown.run.setup.curve, state().shown.frame.cycle]).toEqual([[false, true], "toy-4", 40]);
});

test("a jump made while a run is under way lands in that run", async () => {
  const state = newPosition();
  await state().open(setupOn("toy-4", 9n), 0);
  const opening = state().open(setupOn("B-163", LONG_K), 0);
  state().goTo(Number.POSITIVE_INFINITY);
  await opening;
  expect(state().shown.frame.cycle).toBe(1312);
});

test("a run that fails leaves the last good one in use", async () => {
  const state = newPosition();
  await state().open(setupOn("B-163", LONG_K), 0);
  await state().open(setupOn("toy-4", 16n), 0);
  expect(state().failure.error.message).toMatch(/k is too wide/);
  state().goTo(1312);
  await vi.waitFor(() => expect(state().shown.frame.cycle).toBe(1312), 30_000);
  expect(state().shown.frame.after("X1")).toBe(state().shown.run.summary.result.x);
});

test("stepping by key bit lands where the pairs are points, and by phase on its first cycle", async () => {
  const run = await runOn("toy-4", 9n);
  const walk = (level, direction, from) => {
    const next = landingAfter(run, level, from, direction);
    return next === from ? [] : [next, ...walk(level, direction, next)];
  };
  expect(walk(1, 1, 0)).toEqual([3, 9, 15, 21, 28, 36, 40]);
  expect(walk(1, -1, 18)).toEqual([15, 9, 3, 0]);
  expect(walk(0, 1, 0)).toEqual([1, 4, 22, 29, 37, 40]);
});

test("the timeline folds the inversion, and every cycle can still be scrubbed to", async () => {
  const { summary } = await runOn("B-163", 45n);
  const scale = timelineScale(summary.spans[0]);
  expect(summary.spans[0].filter(scale.isFolded).map(({ id }) => id)).toEqual(["invert"]);
  expect(scale.positionOf(33) - scale.positionOf(3)).toBeGreaterThan(0.5);
  for (let cycle = 1; cycle <= summary.cycles; cycle++)
    expect(scale.cycleAt((scale.positionOf(cycle - 1) + scale.positionOf(cycle)) / 2)).toBe(cycle);
  expect([scale.cycleAt(-1), scale.cycleAt(2)]).toEqual([0, 370]);
});

test("the waveform's segments tile the range across windows, and merge when too narrow", async () => {
  const { lockstep } = await runOn("B-163", LONG_K);
  const windows = [lockstep.window(0, 1024), lockstep.window(1024, 1312)];
  expect(segmentsOf(windows, "inv_step", { start: 900, span: 413 }, 1)).toEqual([
    { from: 900, to: 982, value: 0n },
    { from: 982, to: 1308, value: 1n },
    { from: 1308, to: 1313, value: 0n },
  ]);
  expect(segmentsOf(windows, "state", { start: 0, span: 1313 }, 5).map(({ to, value }) => [to, value])).toEqual([
    [982, null],
    [1308, 18n],
    [1313, null],
  ]);
});

test("the form puts each complaint at its own field, and a change of curve keeps what fits", () => {
  const form = formOf(setupOn("B-163", 0x2dn));
  const { remarks, setup } = readForm({ ...form, k: "-1", b: "0" });
  expect([setup, remarks.a.isError, remarks.b.text, remarks.k.text]).toEqual([
    null,
    false,
    expect.stringMatching(/singular/),
    expect.stringMatching(/negative/),
  ]);
  expect(readForm(withCurve(form, "toy-8")).setup).toEqual(setupOn("toy-8", 0x2dn));
  expect(readForm(withCurve(form, "toy-4")).setup).toEqual(setupOn("toy-4", 0xdn));
});
