// What lockstep needs of an engine that runs RTL.
import type { Pins } from "../cores/core.ts";

/** A signal, as the simulator that gave it out knows it. */
export interface Probe {
  readonly bits: number;
}

/**
 * `get` reads any signal by its path below the top module, and the logic follows a `set` or a `flip` at once.
 * A row holds probes' values one after another, each in as many 32-bit words as its bits need, lowest first.
 */
export interface Simulator<Handle extends Probe = Probe, State = unknown> extends Pins {
  /** Throws if there is no such signal. An engine that keeps no array's shape needs `bits` to find an element. */
  probe(path: string, bits?: number): Handle;
  /** Fills `row` with the probes' present values. */
  sample(probes: readonly Handle[], row: Uint32Array): void;
  /** Runs up to `cycles` cycles, or until `stop` is high, with a row after each. Returns how many ran. */
  record(cycles: number, stop: Handle, probes: readonly Handle[], rows: Uint32Array): number;
  /** Inverts one bit of a register. */
  flip(register: Handle, bit: number): void;
  /** The whole state, inputs included. It can be restored any number of times. */
  snapshot(): State;
  restore(snapshot: State): void;
}
