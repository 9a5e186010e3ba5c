// What a multiplier modulo p tells the pages, alone or inside a core. All values are read from the RTL.
import type { Read, Signal } from "../../core.ts";
import type { Coordinates, ShapedValue, SourceMark } from "../../presentation.ts";
import type { Piece } from "../../shared/view/drawing.ts";

/** Up to here, a sentence has room for the numbers themselves. */
export const SPELLED_OUT_BITS = 16;

export type LabelledValue = ShapedValue & { readonly label: string };

/** The product as one would work it by hand, a row for each cycle. The new Z follows these columns. */
export interface WorkingTable {
  readonly titles: readonly string[];
  /** Enough for a whole product of 8 bits. A longer one is shown a page at a time. */
  readonly rows: number;
  /** The characters that a wide value needs. */
  readonly characters: number;
  /** Prose, for a cycle that has no such values. */
  cells(before: Read): readonly (string | ShapedValue)[] | string;
}

export interface MultiplierView {
  /** Above its drawing in a core. */
  readonly caption: string;
  /** What one cycle reads of Y. */
  readonly digit: "bit" | "word";
  /** Completes "A product takes ". */
  readonly timing: string;
  readonly waveform: readonly string[];
  /** Its drawing, from its own top left corner. */
  pieces(read: Read): Piece[];
  readonly productPort: Coordinates;
  /** A sentence that gives its constants, if it has any. */
  readonly constants?: string;
  /** For a product on its own: before it starts, after it has loaded, and as it ends. */
  readonly ready: string;
  loaded(after: Read): string;
  readonly ended: string;
  /** With `isBrief`, the numbers take the place of the words where there is room for them. */
  iteration(before: Read, after: Read, options?: { isBrief: boolean }): string;
  /** The wires of an iteration, in the order in which the values flow. */
  inside(before: Read): { readonly note: string; readonly values: readonly LabelledValue[] };
  expressions(after: Read): Record<string, string>;
  /** `room` is the most columns that fit. */
  working(room: "all" | "most" | "few"): WorkingTable;
  mark(before: Read): SourceMark;
}

/** Reads a signal together with its shape. */
export const shapedFrom =
  (signals: readonly Signal[]) =>
  (read: Read, name: string): ShapedValue => {
    const { bits, kind, signed, isDigit } = signals.find((signal) => signal.name === name) as Signal;
    return { bits, kind, signed, isDigit, value: read(name) };
  };

export const inBinary = (value: bigint, bits: number): string =>
  bits <= SPELLED_OUT_BITS ? `, 0b${value.toString(2).padStart(bits, "0")}` : "";
