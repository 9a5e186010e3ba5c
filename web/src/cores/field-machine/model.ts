// Runs a program on the model of its multiplier.
import type { Claim, CycleModel } from "../core.ts";
import type { MultiplierState } from "../modular-multiplier/multiplier.ts";
import type { Machine } from "./machine.ts";
import { type Line, type Op, visit } from "./program.ts";

export type MachineState = MultiplierState & Record<"state" | "index" | "waiting", bigint>;

/** What a core's own model supplies. It never sees the RTL. */
export interface Program<State extends MachineState = MachineState> {
  initial(): State;
  /** Null once the core is done. */
  lineOf(state: State): Line | null;
  opOf(state: State, line: Line): Op;
  /** Does the control's part as a line ends. Returns the claims that hold, if both pairs are then points. */
  moveOn(state: State, line: Line): Claim[] | null;
}

export const evaluate = ({ multiplier }: Machine, sign: NonNullable<Op["sign"]>, a: bigint, b: bigint): bigint =>
  sign === "·" ? multiplier.product(a, b) : multiplier.field[sign === "+" ? "add" : "subtract"](a, b);

const operandsOf = ({ constants }: Machine, state: MachineState, { left, right }: Op): [bigint, bigint] => [
  constants[left] ?? (state[left] as bigint),
  constants[right] ?? (state[right] as bigint),
];

export function machineModel(machine: Machine): CycleModel<MachineState> {
  const { program } = machine;
  const { model } = machine.multiplier;
  return {
    initial: program.initial,

    step(state) {
      if (model.isBusy(state)) {
        model.iterate(state);
        return null;
      }
      const line = program.lineOf(state) as Line;
      const op = program.opOf(state, line);
      const operands = operandsOf(machine, state, op);
      if (op.sign === "·" && state.waiting === 0n) {
        model.start(state, ...operands);
        state.waiting = 1n;
        return null;
      }
      if (op.sign) state[op.dest] = op.sign === "·" ? state.Z : evaluate(machine, op.sign, ...operands);
      state.waiting = 0n;
      return program.moveOn(state, line);
    },

    finished: (state) => state.waiting === 0n && program.lineOf(state) === null,
  };
}

/** The cycle in which each visit ends. It takes whole products, so it is far quicker than a run. */
export function timetable(machine: Machine): Map<string, number> {
  const { program, multiplier } = machine;
  const ends = new Map<string, number>();
  const state = program.initial();
  let cycle = 0;
  for (let line = program.lineOf(state); line; line = program.lineOf(state)) {
    const op = program.opOf(state, line);
    const [left, right] = operandsOf(machine, state, op);
    cycle += 1 + (op.sign === "·" ? multiplier.model.cycles(right) : 0);
    if (op.sign) state[op.dest] = evaluate(machine, op.sign, left, right);
    ends.set(visit(line, state.index), cycle);
    program.moveOn(state, line);
  }
  return ends;
}
