// What an accelerator tells the pages: data and pure functions of a frame.
// In prose, text between $ signs is mathematics, and a digit after a letter is a subscript.
import type { Plan } from "../circuit/plan.ts";
import type { EuclidState } from "../math/euclid.ts";
import type { Driver, Frame, Unit } from "./core.ts";

export type Coordinates = readonly [x: number, y: number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Item {
  /** Unique in the drawing, and what a screen reader says. */
  readonly title: string;
  /** Null when idle. */
  readonly lit: Driver | null;
}

export interface DrawnWire extends Item {
  readonly points: readonly Coordinates[];
  /** Where it branches from a shared track. */
  readonly junction?: Coordinates;
  /** The signal that it carries during the cycle, or a constant. */
  readonly signal: string | bigint | null;
  readonly label?: { readonly text: string; readonly at: Coordinates };
}

export type DrawnPart = Item & { readonly box: Box } & (
    | { readonly kind: "register"; readonly signal: string }
    | { readonly kind: "mux"; readonly signal: string; readonly chosenY: number | null }
    | {
        readonly kind: "unit";
        readonly signal: string;
        readonly unit: Unit;
        readonly caption: string;
        readonly hasResult: boolean;
      }
    | { readonly kind: "constants"; readonly caption: string }
  );

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly wires: readonly DrawnWire[];
  readonly parts: readonly DrawnPart[];
}

export interface ScheduleTable {
  readonly title: string;
  readonly columns: readonly { readonly title: string; readonly driver: Driver }[];
  readonly rows: readonly {
    readonly label: string;
    /** The cycle to go to when the row is chosen. */
    readonly cycle: number;
    readonly current: boolean;
    readonly cells: readonly string[];
  }[];
}

export interface AlgorithmLine {
  readonly text: string;
  readonly comment: string;
  readonly depth: number;
  readonly current: boolean;
}

/** Marks the first line of an RTL file that starts, after its indentation, with this text. */
export interface SourceMark {
  readonly file: string;
  readonly startsWith: string;
}

export interface Operand {
  readonly name: string;
  readonly value: bigint;
}

/** What a unit did in a cycle. Every value comes from the RTL. */
export type Operation =
  | { readonly kind: "multiply" | "add"; readonly a: Operand; readonly b: Operand; readonly result: bigint }
  | { readonly kind: "square"; readonly a: Operand; readonly result: bigint }
  | { readonly kind: "euclid-step"; readonly before: EuclidState; readonly after: EuclidState };

export interface Presentation {
  /** The paper, and what it printed beside what this core takes. */
  readonly source: { readonly citation: string; readonly comparison: readonly string[] };
  /** One sentence: what happens, and why. */
  explain(frame: Frame): string;
  /** What each register holds after the edge, and what the names in those expressions mean. */
  expressions(frame: Frame): { readonly held: Readonly<Record<string, string>>; readonly legend: string };
  datapath(frame: Frame): Drawing;
  schedule(frame: Frame): ScheduleTable;
  algorithm(frame: Frame): readonly AlgorithmLine[];
  /** The first mark is the one to show first. */
  sourceMarks(frame: Frame): readonly [SourceMark, ...SourceMark[]];
  /** Null when the unit is idle. */
  operation(unit: Unit, frame: Frame): Operation | null;
  readonly defaultWaveform: readonly string[];
  readonly multiplier: {
    readonly plan: Plan;
    readonly leafWidth: number;
    /** The RTL signal that carries the product of the leaf at this path of the plan. */
    leafProbe(path: readonly number[]): string;
  };
}
