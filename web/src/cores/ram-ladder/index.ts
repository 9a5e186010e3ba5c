import type { Point } from "../../math/affine.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import type { CoreFactory, Frame, Job, Pins, Read, Unit, Work } from "../core.ts";
import type { Operand, Operation, Presentation } from "../presentation.ts";
import { karatsubaTree } from "../shared/karatsuba-tree.ts";
import { ladderWording } from "../shared/ladder.ts";
import { reset } from "../shared/ports.ts";
import { algorithm } from "./algorithm.ts";
import { datapath } from "./datapath.ts";
import { details } from "./details.ts";
import { expressions } from "./expressions.ts";
import { type Port, type Word, words } from "./instruction.ts";
import { type Move, moveNames, movesOf } from "./inversion.ts";
import { createModel } from "./model.ts";
import { paper } from "./paper.ts";
import { instructionAt, spanLevelsFor } from "./phases.ts";
import { schedule } from "./schedule.ts";
import { explain } from "./sentences.ts";
import { driverOf, operandPort, outputs, registersFor, stateOf, wiresFor } from "./signals.ts";

/** One cycle of the host on port B: a write if a value is given. Returns the word. */
function access(pins: Pins, word: Word, value?: bigint): bigint {
  pins.set("addr_i", BigInt(words.indexOf(word)));
  pins.set("write_i", BigInt(value !== undefined));
  pins.set("din_i", value ?? 0n);
  pins.set("access_i", 1n);
  pins.tick();
  pins.set("access_i", 0n);
  return pins.get("dout_o");
}

/** Leaves start_i raised and unclocked, because the paper counts the idle cycle that sees it. */
function load({ curve, k, point, constantTime }: Job<BinaryField>, pins: Pins): void {
  reset(pins);
  access(pins, "k", k);
  access(pins, "x", point.x);
  access(pins, "y", point.y);
  access(pins, "b", curve.b);
  pins.set("constant_time_i", BigInt(constantTime));
  pins.set("start_i", 1n);
}

function readResult(pins: Pins): Point {
  pins.set("start_i", 0n);
  return pins.get("infinity_o") === 1n ? null : { x: access(pins, "X1"), y: access(pins, "X2") };
}

function operations(moves: readonly Move[], unit: Unit, { cycle, before }: Frame): Operation[] {
  if (cycle === 0 || unit === "inverter" || driverOf(before) !== unit) return [];
  const { operands } = instructionAt(moves, before);
  const on = (port: Port): Operand => ({ name: operands[port] ?? port.toUpperCase(), value: before(`dout_${port}`) });
  const result = before(outputs[unit]);
  if (unit === "squarer") return [{ kind: "square", a: on(operandPort(before)), result }];
  const both = { a: on("a"), b: on("b"), result };
  return [unit === "adder" ? { kind: "add", ...both } : { kind: "multiply", ...both, instance: "u_multiplier" }];
}

const moveName = (read: Read): string => moveNames[Number(read("move"))] ?? "LastSquare";

function sourceMarks({ cycle, before }: Frame): ReturnType<Presentation["sourceMarks"]> {
  const folder = "rtl/core/ram_ladder";
  const file = `${folder}/ram_ladder_schedule.sv`;
  const state = stateOf(before);
  if (cycle === 0) return [{ file: `${folder}/ram_ladder_control.sv`, startsWith: "Idle, Done:" }];
  if (state === "Invert") {
    const move = moveName(before);
    return [{ file, startsWith: move === "LastSquare" ? "default:           order_o" : `${move}:` }];
  }
  if (state === "") return [{ file, startsWith: "default: order_o" }];
  return [{ file, startsWith: state === "Idle" || state === "Done" ? "Idle, Done:" : `${state}:` }];
}

/** All three units compute all the time. One counts as busy when its result is kept. */
function work(before: Read): Work {
  const driver = driverOf(before);
  const busy = driver === null || driver === "control" ? {} : { [driver]: 1 };
  const inverts = stateOf(before) === "Invert" && moveName(before) === "LastSquare";
  return { busy, completed: inverts ? { ...busy, inverter: 1 } : busy };
}

export const createCore: CoreFactory<BinaryField> = (job) => {
  const m = job.curve.field.bits;
  const moves = movesOf(m);
  return {
    registers: registersFor(m),
    wires: wiresFor(m),
    donePort: "done_o",
    load: (pins) => load(job, pins),
    readResult,
    model: createModel(job),
    spanLevels: spanLevelsFor(moves),
    units: { multiplier: 1, squarer: 1, adder: 1 },
    work,

    source: paper,
    wording: {
      ...ladderWording,
      algorithmNote: "One unit’s result is kept in a cycle, so each line takes several cycles.",
    },
    explain: (frame) => explain(moves, frame),
    expressions: (frame) => expressions(moves, frame),
    datapath: (frame) => datapath(moves, frame),
    schedule: (frame) => schedule(job, moves, frame),
    details: (frame) => details(m, moves, frame),
    algorithm: (frame) => algorithm(job, frame),
    sourceMarks,
    operations: (unit, frame) => operations(moves, unit, frame),
    defaultWaveform: ["state", "key_bit", "addr_a", "we_a", "dout_a", "addr_b", "we_b", "dout_b", "X1", "Z1", "T1"],
    multiplier: karatsubaTree(m, Math.ceil(m / 8)),
  };
};
