import { expect, test } from "vitest";
import { ModelRows } from "../../web/src/sim/model-rows.ts";
import { Layout, TraceWindow } from "../../web/src/sim/trace.ts";

const registers = [
  { name: "flag", bits: 1 },
  { name: "odd", bits: 65 },
  { name: "even", bits: 128 },
];
const layouts = { model: new Layout(registers), rtl: new Layout([...registers, { name: "wire", bits: 40 }]) };

test("a model's rows hold its registers, in whatever order it keeps them and whatever else it keeps", () => {
  const first = { even: (1n << 128n) - 1n, spare: 7n, odd: 1n << 64n, flag: 1n };
  const states = [first, { ...first, odd: 5n, spare: 8n }, { ...first, even: 0n, flag: 0n }];
  const rows = new Uint32Array(states.length * layouts.model.stride);
  const modelRows = new ModelRows(layouts.model, rows, first);
  for (const state of states.slice(1)) modelRows.push(state);
  for (const [row, state] of states.entries()) {
    for (const { name } of registers) expect(layouts.model.reader(rows, row)(name)).toBe(state[name]);
  }
});

test("a difference in any word of any register is found in its cycle, and one in a wire is not", () => {
  const from = 10;
  const rowCount = 3;
  for (let at = 0; at < rowCount * layouts.rtl.stride; at++) {
    const rtl = new Uint32Array(rowCount * layouts.rtl.stride);
    const model = new Uint32Array(rowCount * layouts.model.stride);
    rtl[at] = 1 << 31;
    const window = new TraceWindow(layouts, { from, to: from + rowCount - 1, rtl, model });
    const isRegister = at % layouts.rtl.stride < layouts.model.stride;
    expect(window.firstMismatch()?.cycle).toBe(isRegister ? from + Math.floor(at / layouts.rtl.stride) : undefined);
  }
});
