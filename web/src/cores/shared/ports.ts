import type { Point } from "../../math/affine.ts";
import type { Job, Pins } from "../core.ts";
import { isConstantTime } from "../options.ts";

export function reset(pins: Pins): void {
  pins.set("rst_ni", 0n);
  pins.tick();
  pins.set("rst_ni", 1n);
}

/** Sets the inputs, and raises start_i for one cycle. */
export function start(pins: Pins, inputs: Readonly<Record<string, bigint>>): void {
  for (const [port, value] of Object.entries(inputs)) pins.set(port, value);
  pins.set("start_i", 1n);
  pins.tick();
  pins.set("start_i", 0n);
}

/** The inputs that every ladder with parallel ports has. */
export function ladderInputs(job: Job): Record<string, bigint> {
  const { k, point, curve } = job;
  return { k_i: k, x_i: point.x, y_i: point.y, b_i: curve.b, constant_time_i: BigInt(isConstantTime(job)) };
}

export const resultAtPorts = (pins: Pins): Point =>
  pins.get("infinity_o") === 1n ? null : { x: pins.get("x_o"), y: pins.get("y_o") };
