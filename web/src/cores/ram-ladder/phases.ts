// Where in its program the RTL is.

import type { Read, SpanLabel } from "../core.ts";
import { type PhaseTable, phaseIn, phases } from "../shared/spans.ts";
import { fetch, type Instruction } from "./instruction.ts";
import { findMove, instructionOfMove, type Move } from "./inversion.ts";
import { instructionOf, sequences } from "./program.ts";
import { stateOf } from "./signals.ts";

export const phaseTable: PhaseTable = [
  [/^Idle/, { id: "idle", title: "Idle", short: "idle" }],
  [/^(Scan|Init)/, phases.setup],
  [/^(TestBit|Read|Write)/, phases.ladder],
  [/^Convert/, phases.convert],
  [/^Fetch/, { ...phases.convert, short: "read" }],
  [/^Invert/, phases.invert],
  [/^Finish/, { ...phases.convert, short: "finish" }],
];

export const phaseOf = (state: string): SpanLabel => phaseIn(phaseTable, state);

/** The number in a state's name, such as the instruction of Read7 and Write7. */
export const numberOf = (state: string): number => Number(/\d+$/.exec(state)?.[0] ?? 0);

/** The states that run one after another with this one. Idle and Scan lead to either set-up. */
export function statesAround(state: string, fromInfinity: boolean): readonly string[] {
  const all = [fromInfinity ? sequences.fromInfinity : sequences.fromPoint, ...Object.values(sequences)];
  return all.find((sequence: readonly string[]) => sequence.includes(state)) ?? [state];
}

/** The bit is on port B while it is tested, and in a flip-flop from then on. */
export const keyBitOf = (read: Read): bigint => read(stateOf(read) === "TestBit" ? "tested_bit" : "key_bit");

/** Undefined outside an inversion, or if a flipped bit has left the chain. */
export const moveAt = (moves: readonly Move[], read: Read): Move | undefined =>
  stateOf(read) === "Invert" ? findMove(moves, read("move"), read("digit")) : undefined;

export const instructionIn = (state: string, read: Read): Instruction =>
  instructionOf(state, keyBitOf(read), read("negate"));

export function instructionAt(moves: readonly Move[], read: Read): Instruction {
  if (stateOf(read) !== "Invert") return instructionIn(stateOf(read), read);
  const move = moveAt(moves, read);
  return move ? instructionOfMove(move, read("squares"), read("second")) : fetch;
}

export function operationAt(moves: readonly Move[], read: Read): SpanLabel {
  const state = stateOf(read);
  const move = moveAt(moves, read);
  if (move && move.kind !== "last") {
    const { from, to } = move.step;
    return { id: `chain ${to}`, title: `Addition chain, from ${from} to ${to}`, short: `${to}` };
  }
  const name = state.replace(/^(Read|Write)/, "Instruction ");
  return { id: name, title: move ? "The last squaring" : name, short: "" };
}
