// What an exercise of the Verilog lab is made of.
import type { Pins, Signal } from "../../cores/core.ts";
import { type SourceFile, stockText } from "../../cores/sources.ts";
import type { Sources } from "../../sim/netlist/compilation.ts";
import { withReplacements } from "../../sim/sources.ts";
import type { ExerciseId } from "./titles.ts";

export interface WantedPort {
  readonly name: string;
  readonly direction: "input" | "output";
  readonly bits: number | "M";
  readonly about: string;
}

/** Values by the names of their ports. */
export type Values = Readonly<Record<string, bigint>>;

export interface Fault {
  /** A sentence, for a fault that the values alone do not explain. */
  readonly problem?: string;
  readonly gave: Values;
  readonly wanted: Values;
}

/** The test of an answer at one size. */
export interface Bench {
  /** The width of an element, and the parameter M of a module that has one. */
  readonly m: number;
  /** What is tested, such as "M = 8, p = 251". */
  readonly title: string;
  /** Whether `inputs` gives every one that the title allows. If not, they are edge cases and seeded ones. */
  readonly isExhaustive: boolean;
  inputs(): Iterable<Values>;
  /** The inputs that stay legal when they are made smaller. */
  readonly operands: readonly string[];
  /** Drives one input through the design. */
  trial(pins: Pins, input: Values): Fault | null;
  /** For logic with no clock: the right outputs. */
  wanted?(input: Values): Values;
  /** For an answer that is tested inside a core: that core, and the signals of its waveform. */
  readonly within?: { sources(answer: SourceFile): Sources; readonly signals: readonly Signal[] };
}

export interface Exercise {
  readonly id: ExerciseId;
  readonly heading: string;
  /** Paragraphs. In these and in the hints, mathematics stands between $ signs, and code between backticks. */
  readonly brief: readonly string[];
  readonly hints: readonly string[];
  readonly module: string;
  readonly parameters: readonly string[];
  readonly ports: readonly WantedPort[];
  /** How its wide values are read. */
  readonly kind: Signal["kind"];
  readonly starter: string;
  /** The project's files that an answer may use. */
  readonly library?: readonly string[];
  /** The smallest first, so that a counterexample is small. */
  readonly benches: readonly Bench[];
  /** The most gates that an answer may have. */
  readonly budget?: number;
  readonly accelerator: {
    readonly design: string;
    readonly curve: string;
    readonly k: bigint;
    /** What the answer is there, such as "the squarer". */
    readonly role: string;
    /** Takes the place of one of the core's modules, where the answer's name and ports are not that module's. */
    readonly wrapper?: SourceFile;
  };
  /** For a multiplier that the workbench has rivals for. */
  readonly chart?: { readonly widths: readonly [number, ...number[]]; readonly isReduced: boolean };
}

export const answerFile = ({ module }: Exercise, text: string): SourceFile => ({ name: `${module}.sv`, text });

/** The answer as the top module. */
export function answerSources(exercise: Exercise, text: string, m: number): Sources {
  const library = (exercise.library ?? []).map((name) => ({ name, text: stockText(name) ?? "" }));
  return {
    top: exercise.module,
    parameters: exercise.parameters.includes("M") ? { M: m } : {},
    files: withReplacements(library, [answerFile(exercise, text)]),
  };
}
