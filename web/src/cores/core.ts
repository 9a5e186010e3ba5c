// What an accelerator tells the simulator. What it tells the pages is in presentation.ts.
import type { AffinePoint, Point } from "../math/affine.ts";
import type { Curve } from "../math/curves.ts";
import type { Presentation } from "./presentation.ts";

/** One point multiplication, kP. */
export interface Job {
  readonly curve: Curve;
  readonly k: bigint;
  readonly point: AffinePoint;
  readonly constantTime: boolean;
}

export type Unit = "multiplier" | "squarer" | "adder" | "inverter";

/** What drives a wire or a write: an arithmetic unit, or the state machine itself. */
export type Driver = Unit | "control";

export interface Signal {
  readonly name: string;
  /** Where it is in the RTL, below the top module. */
  readonly path: string;
  readonly bits: number;
  readonly kind: "polynomial" | "integer";
  /** Names for the values of an enum. */
  readonly choices?: readonly string[];
  readonly unit?: Unit;
  /** The heading that it is listed under. */
  readonly group: string;
}

/** Reads a signal by name at one instant. */
export type Read = (name: string) => bigint;

export interface Register extends Signal {
  /** For a register with a write enable: what writes it at the coming edge, from the RTL's signals. */
  writer?(before: Read): Driver | null;
}

/** One cycle. Cycle 0 is the loaded core before its first edge, and has nothing before it. */
export interface Frame {
  readonly cycle: number;
  /** The RTL during the cycle: what the wires carry, and what the registers held. */
  readonly before: Read;
  /** The RTL after the cycle's edge. */
  readonly after: Read;
  /** The model's registers after that edge. */
  readonly model: Read;
}

/** The core's ports. */
export interface Pins {
  set(port: string, value: bigint): void;
  get(port: string): bigint;
  tick(): void;
}

/** Every register by name. Plain data, so that a checkpoint is a copy. */
export type ModelState = Record<string, bigint>;

/** "These two registers are the projective x of this multiple of P." */
export interface Claim {
  readonly multiple: bigint;
  readonly x: string;
  readonly z: string;
}

/** Runs from the job alone, and never sees the RTL. */
export interface CycleModel<State extends ModelState = ModelState> {
  initial(): State;
  /** Applies one clock edge in place. Returns the claims that hold after it, if it ends a key bit. */
  step(state: State): readonly Claim[] | null;
  finished(state: State): boolean;
}

export interface SpanLabel {
  readonly id: string;
  readonly title: string;
  /** What fits on the timeline. */
  readonly short: string;
  /** Long and uniform, so the timeline may shorten it. */
  readonly foldable?: boolean;
}

/** One way of dividing a run. The first level is the phase; a "bit" level's ids are bit positions in k. */
export interface SpanLevel {
  readonly id: string;
  readonly title: string;
  /** The cycle of a span that stepping lands on. */
  readonly landing: "first" | "last";
  /** The span that a cycle belongs to, from the RTL's signals during it. */
  at(before: Read): SpanLabel | null;
}

export interface Hardware {
  /** Every architectural register. All are compared with the model in every cycle. */
  readonly registers: readonly Register[];
  readonly wires: readonly Signal[];
  /** The port that is high once the result is ready. */
  readonly donePort: string;
  /** Resets the core, loads the job and starts it. These cycles are not counted. */
  load(pins: Pins): void;
  readResult(pins: Pins): Point;
  readonly model: CycleModel;
  readonly spanLevels: readonly [SpanLevel, ...SpanLevel[]];
}

export type Core = Hardware & Presentation;
export type CoreFactory = (job: Job) => Core;
