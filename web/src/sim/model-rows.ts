import type { ModelState } from "../cores/core.ts";
import type { Column, Layout } from "./trace.ts";

/** Turns successive states of one model into rows. It converts only the registers that changed. */
export class ModelRows {
  /** In the order of the state's keys. A model may keep a register that its RTL lacks. */
  private readonly columns: readonly (Column | undefined)[];
  private readonly previous: (bigint | null)[];
  // A store to a 64-bit array wraps, which is the quickest way to take a BigInt apart.
  private readonly limb = new BigUint64Array(1);
  private readonly halves = new Uint32Array(this.limb.buffer);
  private readonly row: Uint32Array;
  private at = 0;

  /** Writes the first row. */
  constructor(
    layout: Layout,
    private readonly rows: Uint32Array,
    first: ModelState,
  ) {
    this.row = new Uint32Array(layout.stride);
    this.columns = Object.keys(first).map((key) => layout.columns.find(({ name }) => name === key));
    this.previous = this.columns.map(() => null);
    this.push(first);
  }

  /** `state` must have the keys of the first, in the same order. */
  push(state: ModelState): void {
    const { row, previous } = this;
    let i = 0;
    // for…in reads each value without looking its name up.
    for (const name in state) {
      const value = state[name] as bigint;
      if (!Object.is(value, previous[i])) {
        previous[i] = value;
        const column = this.columns[i];
        if (column) this.write(column, value);
      }
      i += 1;
    }
    this.rows.set(row, this.at);
    this.at += row.length;
  }

  private write({ offset, words }: Column, value: bigint): void {
    const { row, limb, halves } = this;
    let rest = value;
    for (let word = 0; word < words; word += 2) {
      if (word > 0) rest >>= 64n;
      limb[0] = rest;
      row[offset + word] = halves[0] as number;
      if (word + 1 < words) row[offset + word + 1] = halves[1] as number;
    }
  }
}
