// What a multiplier modulo p is to the simulator, alone or inside a core.
import type { PrimeField } from "../../math/prime-field.ts";
import type { Driver, ModelState, Read, Register, Signal } from "../core.ts";
import { flag } from "../shared/shapes.ts";
import { wiresIn } from "../shared/signals.ts";

/** Each has the factors X and Y, and leaves its product in Z. */
export type MultiplierState = ModelState & Record<"X" | "Y" | "Z", bigint>;

export interface MultiplierModel<State extends MultiplierState = MultiplierState> {
  readonly afterReset: Readonly<State>;
  start(state: State, x: bigint, y: bigint): void;
  isBusy(state: State): boolean;
  iterate(state: State): void;
  /** The cycles of one product, the start included. */
  cycles(y: bigint): number;
}

export interface ModularMultiplier {
  readonly field: PrimeField;
  /** It gives x·y/r. Only Montgomery's has an r other than 1. */
  readonly r: bigint;
  /** What it should give, by plain arithmetic. */
  product(x: bigint, y: bigint): bigint;
  /** The inputs that hold still, by port. */
  readonly constants: Readonly<Record<string, bigint>>;
  readonly registers: readonly Register[];
  readonly wires: readonly Signal[];
  readonly model: MultiplierModel;
}

export const inMultiplier = { unit: "multiplier", group: "Multiplier" } as const;
export const handshakeWires: readonly Signal[] = wiresIn(inMultiplier, { mul_start: flag, mul_busy: flag });

export const isStarting = (read: Read): boolean => read("mul_start") === 1n;
export const isIterating = (read: Read): boolean => read("mul_busy") === 1n && !isStarting(read);

export const whenWorking = (read: Read): Driver | null => (isStarting(read) || isIterating(read) ? "multiplier" : null);
export const whenStarting = (read: Read): Driver | null => (isStarting(read) ? "multiplier" : null);
