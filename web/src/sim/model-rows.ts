import type { ModelState } from "../cores/core.ts";
import type { Layout } from "./trace.ts";

/** Turns successive model states into rows. Converting only the registers that changed is four times faster. */
export class ModelRows {
  readonly rows: Uint32Array;
  private readonly previous: (bigint | undefined)[] = [];
  private at = 0;

  constructor(
    private readonly layout: Layout,
    count: number,
  ) {
    this.rows = new Uint32Array(count * layout.stride);
  }

  push(state: ModelState): void {
    const { rows, at, previous } = this;
    const { columns, stride } = this.layout;
    if (at > 0) rows.copyWithin(at, at - stride, at);
    columns.forEach(({ name, offset, words }, i) => {
      let value = state[name] as bigint;
      if (value === previous[i]) return;
      previous[i] = value;
      for (let word = 0; word < words; word++, value >>= 32n)
        rows[at + offset + word] = Number(BigInt.asUintN(32, value));
    });
    this.at += stride;
  }
}
