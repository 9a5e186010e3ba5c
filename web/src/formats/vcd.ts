// Value change dump, IEEE 1364. Edge c rises at 10c, so the wires of cycle c stand just before it.
import type { Read, Signal } from "../cores/core.ts";
import { cyclesAfter, type Run } from "../sim/run.ts";
import type { CycleRange } from "./cycle-range.ts";
import { hex, pointText } from "./notation.ts";

const PERIOD = 10;

/** Identifiers are written in the 94 printable ASCII characters. */
function identifier(index: number): string {
  return String.fromCharCode(33 + (index % 94)) + (index >= 94 ? identifier(Math.floor(index / 94) - 1) : "");
}

export function* vcdLines(run: Run, { first, last }: CycleRange): Generator<string> {
  const { core, job } = run;
  const clock = identifier(0);
  const signals = [...core.registers, ...core.wires].map((signal, i) => ({ ...signal, id: identifier(i + 1) }));
  const change = ({ name, bits, id }: Signal & { id: string }, read: Read): string =>
    bits === 1 ? `${read(name)}${id}` : `b${read(name).toString(2)} ${id}`;

  yield "$version Ladderscope trace, format 1 $end";
  yield `$comment ${job.curve.name}, k = ${hex(job.k)}, P = ${pointText(job.point)}. The clock period is nominal. $end`;
  yield "$timescale 1ns $end";
  yield "$scope module core $end";
  yield `$var wire 1 ${clock} clk $end`;
  for (const [i, { name, bits, id }] of signals.entries()) {
    yield `$var ${i < core.registers.length ? "reg" : "wire"} ${bits} ${id} ${name}${bits > 1 ? ` [${bits - 1}:0]` : ""} $end`;
  }
  yield* ["$upscope $end", "$enddefinitions $end", `#${PERIOD * (first - 1)}`, "$dumpvars", `1${clock}`];
  const loaded = run.lockstep.window(first - 1, first - 1).rtl(first - 1);
  yield* signals.map((signal) => change(signal, loaded));
  yield "$end";

  for (const [cycle, window] of cyclesAfter(run, first - 1, last)) {
    yield* [`#${PERIOD * cycle - PERIOD / 2}`, `0${clock}`, `#${PERIOD * cycle}`, `1${clock}`];
    yield* signals.filter(({ name }) => window.changes(name, cycle)).map((signal) => change(signal, window.rtl(cycle)));
  }
  yield* [`#${PERIOD * last + PERIOD / 2}`, `0${clock}`];
}
