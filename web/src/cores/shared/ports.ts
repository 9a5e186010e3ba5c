import type { Pins } from "../core.ts";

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

/** The bits of a counter that goes up to this value. */
export const widthOf = (largest: number): number => 32 - Math.clz32(largest);
