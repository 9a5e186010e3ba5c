// Value change dump, IEEE 1364. Edge c rises at 10c, so the wires of cycle c stand just before it.
import type { Read, Signal } from "../cores/core.ts";
import { designById } from "../cores/designs.ts";
import type { Run } from "../sim/run.ts";
import { flippedRegister, isModified } from "../sim/setup.ts";
import type { TraceWindow } from "../sim/trace.ts";
import type { CycleRange } from "./cycle-range.ts";
import { flipText } from "./flips.ts";
import { fingerprintOf } from "./links/edits.ts";
import { changesText } from "./modified.ts";
import { hex, pointText } from "./notation.ts";

const PERIOD = 10;

/** Identifiers are written in the 94 printable ASCII characters. */
function identifier(index: number): string {
  return String.fromCharCode(33 + (index % 94)) + (index >= 94 ? identifier(Math.floor(index / 94) - 1) : "");
}

/** All that decides the run. A program is in its clean form, which has no comments, and so no stray $end. */
function* setupComments({ setup, job, core }: Run): Generator<string> {
  const { curve, k, point, options } = job;
  const design = designById(setup.design);
  const switches = design.options.flatMap((option) =>
    option.kind === "switch"
      ? `${option.param} = ${options[option.id] ? option.on : option.off}`
      : option.kind === "text"
        ? `${option.param} = ${options[option.id] || "none"}`
        : [],
  );
  const choices = [design.id, `a = ${hex(curve.a)}`, `b = ${hex(curve.b)}`, ...switches];
  const flips = setup.flips.map((flip) => flipText({ ...flip, register: flippedRegister(flip, core.registers).name }));

  yield `$comment ${curve.name}, k = ${hex(k)}, P = ${pointText(point)}. The clock period is nominal. $end`;
  yield `$comment Design ${choices.join(", ")}. $end`;
  // A dollar sign in a user's file name could end the comment.
  if (isModified(setup)) {
    const changes = changesText(setup).replace(/[^ -#%-~]/g, "_");
    yield `$comment Modified hardware: it has ${changes}${setup.edits?.length ? ` (${fingerprintOf(setup.edits)})` : ""}. $end`;
  }
  yield `$comment Flipped bits: ${flips.join(", ") || "none"}. $end`;
  for (const { id, kind, title } of design.options)
    if (kind === "program") yield* [`$comment ${title}:`, `${options[id]}`.trimEnd(), "$end"];
}

export function* vcdLines(
  run: Run,
  { first, last }: CycleRange,
  cycles: Iterable<[number, TraceWindow]>,
): Generator<string> {
  const { core } = run;
  const clock = identifier(0);
  const signals = [...core.registers, ...core.wires].map((signal, i) => ({ ...signal, id: identifier(i + 1) }));
  const change = ({ name, bits, id }: Signal & { id: string }, read: Read): string =>
    bits === 1 ? `${read(name)}${id}` : `b${read(name).toString(2)} ${id}`;

  yield "$version Ladderscope trace, format 1 $end";
  yield* setupComments(run);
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

  for (const [cycle, window] of cycles) {
    yield* [`#${PERIOD * cycle - PERIOD / 2}`, `0${clock}`, `#${PERIOD * cycle}`, `1${clock}`];
    yield* signals.filter(({ name }) => window.changes(name, cycle)).map((signal) => change(signal, window.rtl(cycle)));
  }
  yield* [`#${PERIOD * last + PERIOD / 2}`, `0${clock}`];
}
