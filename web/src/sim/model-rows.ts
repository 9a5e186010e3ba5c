import type { ModelState } from "../cores/core.ts";
import type { Layout } from "./trace.ts";

/** Turns successive model states into rows. Converting only the registers that changed is four times faster. */
export class ModelRows {
  private readonly previous: (bigint | undefined)[] = [];
  // A store to a 64-bit array wraps, which is the quickest way to take a BigInt apart.
  private readonly limb = new BigUint64Array(1);
  private readonly halves = new Uint32Array(this.limb.buffer);
  private at = 0;

  constructor(
    private readonly layout: Layout,
    private readonly rows: Uint32Array,
  ) {}

  push(state: ModelState): void {
    const { rows, at, previous, limb, halves } = this;
    const { columns, stride } = this.layout;
    if (at > 0) rows.copyWithin(at, at - stride, at);
    for (let i = 0; i < columns.length; i++) {
      const { name, offset, words } = columns[i] as Layout["columns"][number];
      let value = state[name] as bigint;
      if (value === previous[i]) continue;
      previous[i] = value;
      for (let word = 0; word < words; word += 2) {
        if (word > 0) value >>= 64n;
        limb[0] = value;
        rows[at + offset + word] = halves[0] as number;
        if (word + 1 < words) rows[at + offset + word + 1] = halves[1] as number;
      }
    }
    this.at += stride;
  }
}
