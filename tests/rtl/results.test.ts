import { describe, expect, test } from "vitest";
import { addPoints, allPoints } from "../../web/src/math/affine.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { cyclesByPhase } from "../../web/src/sim/summary.ts";
import { curve, scalarsBelowOrder } from "../support/curves.ts";
import { coreOf, runOn } from "../support/runs.ts";

const outcome = ({ summary }) => ({ result: summary.result, agrees: summary.agrees });

/** Every k of the field's width on every usable point, against repeated addition. */
async function checkExhaustively(equation, points, constantTime) {
  for (const point of points.filter(({ x }) => x !== 0n)) {
    let result = null;
    for (let k = 0n; equation.field.contains(k); k++) {
      const run = await runOn(equation.name, k, { a: equation.a, b: equation.b, point, constantTime });
      expect(outcome(run)).toEqual({ result, agrees: true });
      result = addPoints(equation, result, point);
    }
  }
}

describe.each([false, true])("with constant time %s", (constantTime) => {
  test.each(["toy-4", "toy-k4"])("%s is right for every k and every point with x ≠ 0 @slow", (name) =>
    checkExhaustively(curve(name), allPoints(curve(name)), constantTime),
  );

  test("a user's own curve is right for every k @slow", () => {
    const own = withCoefficients(curve("toy-8"), 0x53n, 0xcan);
    return checkExhaustively(own, allPoints(own).slice(7, 8), constantTime);
  });

  test("toy-k16 is right around its order and at full width", async () => {
    for (const k of [0n, 112n, 113n, 114n, 0xffffn])
      expect((await runOn("toy-k16", k, { constantTime })).summary.agrees).toBe(true);
  });
});

describe("cycles on B-163", () => {
  const { order } = curve("B-163").subgroup;

  test("a 163-bit k takes 6 a bit, 326 to invert and 1,312 in all", async () => {
    const { summary } = await runOn("B-163", order - 2n);
    expect(cyclesByPhase(summary)).toEqual({ setup: 3, ladder: 972, prepare: 7, invert: 326, recover: 4 });
    expect(summary.spans.bit.map(({ first, last }) => last - first + 1)).toEqual(Array(162).fill(6));
    expect([summary.cycles, summary.milestones.length]).toEqual([1312, 163]);
  });

  test("the figures that the page gives beside the paper's are the simulated ones", async () => {
    const run = await runOn("B-163", order - 2n);
    const { summary } = run;
    const core = await coreOf(run);
    const { setup, ladder, prepare, invert, recover } = cyclesByPhase(summary);
    expect(ladder + invert).toBe(1298);
    expect(core.source.comparison[1]).toMatch(
      new RegExp(`plus ${setup} .*, ${prepare} .* and ${recover} .* 1,312 .* 1,316`),
    );
  });

  test("constant time takes 1,316 for every k", async () => {
    for (const k of [0n, 1n, 2n, 45n, order - 1n, order, (1n << 163n) - 1n, ...scalarsBelowOrder(curve("B-163"), 4)]) {
      expect((await runOn("B-163", k, { constantTime: true })).summary.cycles).toBe(1316);
    }
  });
});
