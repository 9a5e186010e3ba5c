// The bench of a part of the parallel ladder: the whole core runs, and its result is held to affine arithmetic.
import type { Signal } from "../../cores/core.ts";
import { parallelLadder } from "../../cores/parallel-ladder/design.ts";
import { states } from "../../cores/parallel-ladder/program.ts";
import { reset, start } from "../../cores/shared/ports.ts";
import { type AffinePoint, allPoints, multiplyPoint } from "../../math/affine.ts";
import type { Curve } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { setupOn } from "../../sim/setup.ts";
import { sourcesOf } from "../../sim/sources.ts";
import { compareOutputs } from "./benches.ts";
import type { Bench } from "./exercise.ts";
import { everyValue } from "./inputs.ts";

function signalsOf(m: number): Signal[] {
  const control = (name: string, bits: number): Signal => ({
    name,
    path: `u_control.${name}`,
    bits,
    kind: "integer",
    group: "Control",
  });
  const indexBits = Math.ceil(Math.log2(m + 1));
  return [
    control("start_i", 1),
    control("k_q", m),
    { ...control("state_o", 5), choices: states },
    control("index_q", indexBits),
    control("index_d", indexBits),
    control("bit_done", 1),
    control("key_bit_o", 1),
    ...["X1", "Z1", "X2", "Z2"].map((name, i): Signal => {
      return { name, path: `working_q[${i}]`, bits: m, kind: "polynomial", unit: "multiplier", group: "Registers" };
    }),
    { ...control("done_o", 1), path: "done_o" },
  ];
}

/** Every key, with and without constant time, on the generator or on every point that the core takes. */
export function coreBench(name: string, on: "G" | "every point"): Bench {
  const curve = findCurve(name) as Curve;
  const m = curve.field.bits;
  const setup = setupOn(parallelLadder.id, curve, 1n);
  const others = (): AffinePoint[] =>
    allPoints(curve).filter(({ x, y }) => x !== 0n && (x !== setup.point.x || y !== setup.point.y));
  // A right core takes about 8 cycles a bit, with its inversion.
  const most = 16 * m + 32;
  return {
    m,
    title: `The core on ${name}, with ${on === "G" ? "P = G" : on}`,
    isExhaustive: true,
    *inputs() {
      for (const { x, y } of [setup.point, ...(on === "G" ? [] : others())])
        for (const constant_time_i of [0n, 1n])
          for (const k_i of everyValue(1n << BigInt(m))) yield { k_i, x_i: x, y_i: y, constant_time_i };
    },
    operands: ["k_i"],
    trial(pins, input) {
      const { k_i = 0n, x_i = 0n, y_i = 0n } = input;
      reset(pins);
      start(pins, { ...input, b_i: curve.b });
      for (let cycle = 0; cycle < most && pins.get("done_o") === 0n; cycle++) pins.tick();
      const point = multiplyPoint(curve, k_i, { x: x_i, y: y_i });
      const problem = "The core’s result is not kP.";
      return (
        compareOutputs(pins, { done_o: 1n }, `The core has not finished after ${most} cycles.`) ??
        compareOutputs(pins, { infinity_o: point ? 0n : 1n }, problem) ??
        (point && compareOutputs(pins, { x_o: point.x, y_o: point.y }, problem))
      );
    },
    within: { sources: (answer) => sourcesOf({ ...setup, edits: [answer] }), signals: signalsOf(m) },
  };
}
