// What an accelerator tells the simulator. What it tells the pages is in presentation.ts.

import type { Path, Plan } from "../circuit/plan.ts";
import type { AffinePoint, Point } from "../math/affine.ts";
import type { Curve } from "../math/curves.ts";
import type { Field } from "../math/fields.ts";
import type { Options } from "./options.ts";
import type { Presentation } from "./presentation.ts";

/** One point multiplication, kP. */
export interface Job<F extends Field = Field> {
  readonly curve: Curve<F>;
  readonly k: bigint;
  readonly point: AffinePoint;
  /** The x that the core is given, less the x of P. X25519 takes one that is not reduced. */
  readonly excess?: bigint;
  /** The width of the core's key: the field's, or one more. */
  readonly keyBits: number;
  /** Every option that the design declares, with its default where none was given. */
  readonly options: Options;
  /** The order that the core is told P has. Without it, a core that needs one works it out. */
  readonly order?: bigint;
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
  /** An integer in two's complement. */
  readonly signed?: boolean;
  /** A short part of a wide integer, which is written as that is and not in decimal. */
  readonly isDigit?: boolean;
  /** Names for the values of an enum. */
  readonly choices?: readonly string[];
  readonly unit?: Unit;
  /** A wire that carries a unit's result. Its toggles count in the model of power, beside the registers'. */
  readonly isOutput?: boolean;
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

/** "These registers are this multiple of P, whose x is X/Z." */
export interface Claim {
  readonly multiple: bigint;
  readonly x: string;
  readonly z: string;
  /** Where the core keeps y too: y = Y/Z^power. */
  readonly y?: { readonly register: string; readonly power: 1 | 2 };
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
  /** Marks the phases that are the inversion. */
  readonly role?: "inversion";
  /** For a key bit: its position in k. Its short label is its value. */
  readonly bit?: number;
}

export type SpanKind = "phase" | "bit" | "operation";

/** One way of dividing a run. Cycles in a row with the same id are one span. */
export interface SpanLevel {
  readonly kind: SpanKind;
  readonly title: string;
  /** The cycle of a span that stepping lands on. */
  readonly landing: "first" | "last";
  /** The only signals that `at` reads. If they are given, it is asked only when one changes, as a long run needs. */
  readonly watches?: readonly string[];
  /** The span that a cycle belongs to, from the RTL's signals during it. */
  at(before: Read): SpanLabel | null;
}

/** Any RTL that runs in lockstep with a model. */
export interface Clocked {
  /** Every architectural register. All are compared with the model in every cycle. */
  readonly registers: readonly Register[];
  readonly wires: readonly Signal[];
  /** The one-bit signal that is high once the result is ready. */
  readonly donePort: string;
  /** Resets the core, loads the job and starts it. These cycles are not counted. */
  load(pins: Pins): void;
  readonly model: CycleModel;
}

/** A count for each kind of unit. */
export type Tally = Readonly<Partial<Record<Unit, number>>>;

export interface Work {
  /** How many units of each kind compute in this cycle. */
  readonly busy: Tally;
  /** Field operations that end in this cycle: products, squares, sums and inverses, whichever unit made them. */
  readonly completed: Tally;
}

/** What a core's multipliers repeat, and down to what width. The inspector offers other widths. */
export interface TreeShape {
  readonly method: "karatsuba" | "raik";
  readonly bits: number;
  readonly leafWidth: number;
  readonly leaves?: "schoolbook" | "general";
}

/** From shared/multiplier-tree.ts. */
export interface MultiplierTree extends TreeShape {
  readonly plan: Plan;
  /** The nodes of the plan whose products can be read in the RTL, each with its signal's path below an instance. */
  readonly probes: readonly { readonly path: Path; readonly signal: string }[];
}

/** What a unit gave, beside what arithmetic gives. */
export interface UnitResult {
  readonly unit: Unit;
  readonly sign: "·" | "XOR" | "+" | "−";
  /** One for a square. */
  readonly operands: readonly bigint[];
  readonly gave: bigint;
  readonly wanted: bigint;
  /** A product that is also divided by R. */
  readonly isMontgomery?: boolean;
}

export interface Hardware extends Clocked {
  /** For a core whose units take many cycles: the result that a cycle writes, so that an edited unit can be checked. */
  readonly written?: {
    /** One of these changes in every such cycle. */
    readonly watches: readonly string[];
    /** The signals that `at` reads. */
    readonly needs: readonly string[];
    at(frame: Frame): UnitResult | null;
  };
  /** For a core that checks itself: the output that is high when it withholds its result. */
  readonly alarmPort?: string;
  /** What the ladder reads, if that is not k: a blinded key, or a clamped one. */
  readonly scalar?: bigint;
  /** The points move to their registers in the first cycle of a key bit, and stay there to its end. */
  readonly swapsFirst?: boolean;
  /** What is legal in its job, but worth telling the user. It takes the place of the usual notices. */
  notices?(): string[];
  /** May clock the core, to read a bus or a RAM. */
  readResult(pins: Pins): Point;
  /** In the order in which a run first reaches them. A run that a fault has stalled has one more. */
  readonly phases: readonly SpanLabel[];
  /** From coarse to fine. */
  readonly spanLevels: readonly [SpanLevel, ...SpanLevel[]];
  /** How many units of each kind it has. */
  readonly units: Tally;
  /** From the RTL's signals during a cycle. Read few and narrow ones: it is asked for every cycle. */
  work(before: Read): Work;
  /** Null if its multiplier is no tree. */
  readonly multiplier: TreeShape | null;
}

export type Core = Hardware & Presentation;
