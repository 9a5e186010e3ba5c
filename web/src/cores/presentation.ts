import type { EuclidState } from "../math/euclid.ts";
import type { Driver, Frame, Signal, Unit } from "./core.ts";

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
  /** A lit wire has an arrowhead along its last segment. */
  readonly points: readonly Coordinates[];
  /** Where it branches from a shared track. */
  readonly junction?: Coordinates;
  /** The signal that it carries during the cycle, or a constant. */
  readonly signal: string | bigint | null;
  readonly label?: { readonly text: string; readonly at: Coordinates };
}

export type DrawnPart = Item & { readonly box: Box } & (
    | { readonly kind: "register"; readonly signal: string /** Prose, if not the signal's. */; readonly name?: string }
    | {
        readonly kind: "mux";
        readonly signal: string;
        readonly chosenY: number | null;
        /** Where its output is: on the right, unless this is set. */
        readonly facesLeft?: boolean;
      }
    | {
        readonly kind: "unit";
        readonly signal: string;
        readonly unit: Unit;
        readonly caption: string;
        readonly hasResult: boolean;
        /** The signals that it reads, which are shown with its result. */
        readonly operands?: readonly string[];
        /** If not the usual sign of this kind of unit. */
        readonly sign?: string;
        /** Prose that follows its title. */
        readonly suffix?: string;
        /** Which of the cycle's `operations` a click opens. */
        readonly operation?: number;
      }
    /** Anything else: centred lines of prose, then the value that a signal has during the cycle. */
    | {
        readonly kind: "block";
        readonly lines: readonly string[];
        readonly signal: string | null;
        /** The unit that a click opens. */
        readonly unit?: Unit;
        readonly operation?: number;
      }
    /** A dashed outline behind other parts, with a caption in its top left corner. */
    | { readonly kind: "frame"; readonly caption: string }
    | { readonly kind: "constants"; readonly caption: string }
  );

/** About 822 by 442, so that it fits the page. The wires' routes must be the same in every cycle of a run. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly wires: readonly DrawnWire[];
  readonly parts: readonly DrawnPart[];
}

export interface ScheduleTable {
  readonly title: string;
  /** How to read it. */
  readonly note: string;
  readonly columns: readonly { readonly title: string; readonly driver: Driver }[];
  readonly rows: readonly {
    readonly label: string;
    /** The cycle to go to when the row is chosen. */
    readonly cycle: number;
    readonly current: boolean;
    readonly cells: readonly string[];
  }[];
}

export interface ShapedValue extends Pick<Signal, "bits" | "kind" | "signed" | "isDigit"> {
  readonly value: bigint;
}

/** More of a core's state than its registers tell: an addition chain, a RAM's ports, an accumulation table. */
export interface DetailTable {
  readonly title: string;
  readonly note: string;
  /** It stands beside the schedule, and also inside this unit. */
  readonly unit?: Unit;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly current: boolean; readonly cells: readonly (string | ShapedValue)[] }[];
}

export interface AlgorithmLine {
  readonly text: string;
  readonly comment: string;
  readonly depth: number;
  readonly current: boolean;
}

/** Marks the line of an RTL file that has this name. formats/source-marks.ts says how a line gets one. */
export interface SourceMark {
  readonly file: string;
  readonly name: string;
}

/** The first mark is the one to show first. */
export type SourceMarks = readonly [SourceMark, ...SourceMark[]];

/** What each register holds after the edge, and what the names in those expressions mean. */
export interface Expressions {
  readonly held: Readonly<Record<string, string>>;
  /** For a core that holds values in Montgomery form: what each such register stands for. */
  readonly plain?: Readonly<Record<string, bigint>>;
  readonly legend: string;
}

export interface Operand {
  readonly name: string;
  readonly value: bigint;
}

/** What one unit did in a cycle. Every value comes from the RTL. */
export type Operation = {
  /** Prose that tells it from the other operations of its kind of unit. */
  readonly title?: string;
} & (
  | {
      readonly kind: "multiply";
      readonly a: Operand;
      readonly b: Operand;
      readonly result: bigint;
      /** The RTL instance that has the core's `multiplier` as its plan. */
      readonly instance: string;
      /** For a partial product, whose operands have the plan's width. */
      readonly isUnreduced?: boolean;
    }
  | { readonly kind: "add"; readonly a: Operand; readonly b: Operand; readonly result: bigint }
  | { readonly kind: "square"; readonly a: Operand; readonly result: bigint }
  | { readonly kind: "euclid-step"; readonly before: EuclidState; readonly after: EuclidState }
  /** The kinds above are of binary fields. Anything else is a list of values with labels in prose. */
  | { readonly kind: "values"; readonly note: string; readonly values: readonly (ShapedValue & { label: string })[] }
);

/** How the page speaks of the algorithm. */
export interface Wording {
  /** Such as "Ladder". */
  readonly name: string;
  /** Stands in before the registers hold any point: a headline, and a note. */
  readonly promise: string;
  readonly coordinates: string;
  /** Above the algorithm. */
  readonly algorithmNote: string;
}

export interface Presentation {
  /** The paper, and what it printed beside what this core takes. */
  readonly source: { readonly citation: string; readonly comparison: readonly string[] };
  readonly wording: Wording;
  /** What happens, and why, in 190 displayed characters at most: two lines on a projector. */
  explain(frame: Frame): string;
  /** The panel shows one group at a time. It has room for six rows, and scrolls beyond that. */
  expressions(frame: Frame): Expressions;
  datapath(frame: Frame): Drawing;
  schedule(frame: Frame): ScheduleTable;
  /** `earlier(n)` is the frame n cycles back, for n up to 32, or null before cycle 1. */
  details?(frame: Frame, earlier: (cycles: number) => Frame | null): readonly DetailTable[];
  algorithm(frame: Frame): readonly AlgorithmLine[];
  sourceMarks(frame: Frame): SourceMarks;
  /** One for each busy unit of this kind. */
  operations(unit: Unit, frame: Frame): readonly Operation[];
  readonly defaultWaveform: readonly string[];
}
