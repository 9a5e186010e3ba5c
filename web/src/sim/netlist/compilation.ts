// What goes into the second engine and what comes out. All of it is plain data, which can cross to another thread.
import type { SourceFile } from "../../cores/sources.ts";

/** Of one file that a user gives. */
export const MAX_SOURCE_BYTES = 1_000_000;

export interface Sources {
  readonly top: string;
  readonly parameters: Readonly<Record<string, number>>;
  readonly files: readonly SourceFile[];
  /** A small value that the parameter M may take, if 8 is none. */
  readonly leastWidth?: number;
}

/** How every job reads a user's Verilog. WebAssembly has no threads. */
export const READ_SLANG = "read_slang -j 1 --single-unit --no-implicit-memories --timescale 1ns/1ps";
export const MOST_ROUNDS = 120_000;

export interface YosysJob {
  readonly script: string;
  /** By name, with no folders. */
  readonly files: Readonly<Record<string, string>>;
  /** The files to read back. Keep them small: in a browser, writing a file takes time in the square of its size. */
  readonly outputs: readonly string[];
}

export interface YosysOutput {
  readonly succeeded: boolean;
  readonly stdout: string;
  readonly stderr: string;
  /** Those of `outputs` that were written, even by a run that failed. */
  readonly files: Readonly<Record<string, string>>;
}

/** Runs `yosys -q -p SCRIPT`. It throws only if Yosys cannot be run, or is stopped. */
export type RunYosys = (job: YosysJob) => Promise<YosysOutput>;

export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The file is a name from `Sources`. Lines and columns count from 1. Null if it is about the whole design. */
  readonly place: { readonly file: string; readonly line: number; readonly column: number } | null;
}

export interface Port {
  readonly name: string;
  readonly direction: "input" | "output";
  readonly bits: number;
}

/** Bits of a signal that lie side by side in memory from the bit address `from` up, or are all zero or all undriven. */
export interface Segment {
  readonly from: number | "0" | "x";
  readonly length: number;
}

export interface CompiledDesign {
  /** The WebAssembly module. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly ports: readonly Port[];
  /** The input whose rising edge `tick` makes. Null for a design with no register. */
  readonly clock: string | null;
  /** Those that it has an instance of. */
  readonly modules: readonly string[];
  /** By path. */
  readonly signals: ReadonlyMap<string, readonly Segment[]>;
  /** The inputs and registers before the first cycle. They lead the memory. */
  readonly initial: Uint8Array;
  readonly memoryBytes: number;
}

export interface Compilation {
  /** Null if there is an error. */
  readonly design: CompiledDesign | null;
  /** Errors first. */
  readonly diagnostics: readonly Diagnostic[];
}

export type Compiler = (sources: Sources) => Promise<Compilation>;

export const diagnosticText = ({ place, message }: Diagnostic): string =>
  place ? `${place.file}:${place.line}:${place.column}: ${message}` : message;
