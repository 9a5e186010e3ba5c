// Recorded signals, as rows of 32-bit words. Row s holds the values just after edge s.
import type { Clocked, Frame, Read, Signal } from "../cores/core.ts";
import { onesIn } from "../math/ones.ts";

export interface Column {
  readonly name: string;
  readonly offset: number;
  readonly words: number;
}

export class Layout {
  readonly columns: readonly Column[];
  /** Words in a row. */
  readonly stride: number;
  private readonly byName: ReadonlyMap<string, Column>;

  constructor(signals: readonly Pick<Signal, "name" | "bits">[]) {
    let offset = 0;
    this.columns = signals.map(({ name, bits }) => {
      const words = Math.ceil(bits / 32);
      offset += words;
      return { name, offset: offset - words, words };
    });
    this.stride = offset;
    this.byName = new Map(this.columns.map((column) => [column.name, column]));
  }

  column(name: string): Column {
    const column = this.byName.get(name);
    if (!column) throw new Error(`No signal is named ${name}.`);
    return column;
  }

  reader(rows: Uint32Array, row: number): Read {
    return (name) => {
      const { offset, words } = this.column(name);
      const start = row * this.stride + offset;
      let value = BigInt(rows[start + words - 1] as number);
      for (let i = words - 2; i >= 0; i--) value = (value << 32n) | BigInt(rows[start + i] as number);
      return value;
    };
  }
}

/** The registers lead an RTL row, so a model row has the layout of its beginning. */
export interface Layouts {
  readonly rtl: Layout;
  readonly model: Layout;
}

export function layoutsOf({ registers, wires }: Clocked): Layouts {
  return { rtl: new Layout([...registers, ...wires]), model: new Layout(registers) };
}

/** Rows `from` to `to`, both included, as plain data that can cross to another thread. */
export interface WindowData {
  readonly from: number;
  readonly to: number;
  readonly rtl: Uint32Array;
  readonly model: Uint32Array;
}

function sameRange(a: Uint32Array, atA: number, b: Uint32Array, atB: number, words: number): boolean {
  for (let i = 0; i < words; i++) if (a[atA + i] !== b[atB + i]) return false;
  return true;
}

const viewOf = (rows: Uint32Array): DataView => new DataView(rows.buffer, rows.byteOffset, rows.byteLength);

/** A stretch of a run. It has the frames of cycles from + 1 to `to`, and of cycle 0 if it starts there. */
export class TraceWindow {
  constructor(
    private readonly layouts: Layouts,
    readonly data: WindowData,
  ) {}

  /** The RTL just after this edge. */
  rtl(edge: number): Read {
    return this.layouts.rtl.reader(this.data.rtl, edge - this.data.from);
  }

  frame(cycle: number): Frame {
    return {
      cycle,
      before: this.rtl(Math.max(cycle - 1, 0)),
      after: this.rtl(cycle),
      model: this.layouts.model.reader(this.data.model, cycle - this.data.from),
    };
  }

  /** Whether a signal differs on the two sides of this edge. */
  changes(name: string, edge: number): boolean {
    const { rtl } = this.layouts;
    const { offset, words } = rtl.column(name);
    const at = (edge - this.data.from) * rtl.stride + offset;
    return !sameRange(this.data.rtl, at, this.data.rtl, at - rtl.stride, words);
  }

  /** The edges at which any of these signals changes. */
  edgesChanging(names: readonly string[]): number[] {
    const { from, to, rtl: rows } = this.data;
    const { stride } = this.layouts.rtl;
    const words = this.wordsOf(names);
    const edges: number[] = [];
    for (let edge = from + 1, at = stride; edge <= to; edge++, at += stride) {
      let differences = 0;
      for (const word of words) differences |= (rows[at + word] as number) ^ (rows[at + word - stride] as number);
      if (differences !== 0) edges.push(edge);
    }
    return edges;
  }

  /** For each edge after `from`, how many bits of these signals it changes. */
  toggles(names: readonly string[]): Uint32Array {
    const { from, to, rtl: rows } = this.data;
    const { stride } = this.layouts.rtl;
    const words = this.wordsOf(names);
    return Uint32Array.from({ length: to - from }, (_, row) => {
      let total = 0;
      for (const word of words)
        total += onesIn((rows[row * stride + word] as number) ^ (rows[(row + 1) * stride + word] as number));
      return total;
    });
  }

  private wordsOf(names: readonly string[]): number[] {
    return names.flatMap((name) => {
      const { offset, words } = this.layouts.rtl.column(name);
      return Array.from({ length: words }, (_, word) => offset + word);
    });
  }

  private agreesOn(cycle: number, offset: number, words: number): boolean {
    const row = cycle - this.data.from;
    const { rtl, model } = this.layouts;
    return sameRange(this.data.rtl, row * rtl.stride + offset, this.data.model, row * model.stride + offset, words);
  }

  agrees(cycle: number): boolean {
    return this.agreesOn(cycle, 0, this.layouts.model.stride);
  }

  /** The first cycle after which the RTL and the model differ, if there is one, and the first register that does. */
  firstMismatch(): { cycle: number; signal: string } | null {
    const { from, to } = this.data;
    // A long run spends much of its time here, and a DataView of signed words is the quickest to read.
    const rtl = viewOf(this.data.rtl);
    const model = viewOf(this.data.model);
    const rtlBytes = 4 * this.layouts.rtl.stride;
    const modelBytes = 4 * this.layouts.model.stride;
    for (let row = 0; row <= to - from; row++) {
      const end = (row + 1) * modelBytes;
      for (let atRtl = row * rtlBytes, atModel = row * modelBytes; atModel < end; atRtl += 4, atModel += 4) {
        if (rtl.getInt32(atRtl, true) !== model.getInt32(atModel, true))
          return { cycle: from + row, signal: this.mismatches(from + row)[0] as string };
      }
    }
    return null;
  }

  /** The registers in which the RTL and the model differ after this cycle. */
  mismatches(cycle: number): string[] {
    return this.layouts.model.columns
      .filter(({ offset, words }) => !this.agreesOn(cycle, offset, words))
      .map(({ name }) => name);
  }
}
