import type { Point } from "../../math/affine.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import type { Hardware, Job, Pins, Read, Work } from "../core.ts";
import { isConstantTime } from "../options.ts";
import { reset } from "../shared/ports.ts";
import { spansOf } from "../shared/spans.ts";
import { type Word, words } from "./instruction.ts";
import { movesOf } from "./inversion.ts";
import { createModel } from "./model.ts";
import { keyBitOf, operationAt, phaseTable } from "./phases.ts";
import { driverOf, moveName, registersFor, stateOf, wiresFor } from "./signals.ts";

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
function load(job: Job, pins: Pins): void {
  const { curve, k, point } = job;
  reset(pins);
  access(pins, "k", k);
  access(pins, "x", point.x);
  access(pins, "y", point.y);
  access(pins, "b", curve.b);
  pins.set("constant_time_i", BigInt(isConstantTime(job)));
  pins.set("start_i", 1n);
}

function readResult(pins: Pins): Point {
  pins.set("start_i", 0n);
  return pins.get("infinity_o") === 1n ? null : { x: access(pins, "X1"), y: access(pins, "X2") };
}

/** All three units compute all the time. One counts as busy when its result is kept. */
function work(before: Read): Work {
  const driver = driverOf(before);
  const busy = driver === null || driver === "control" ? {} : { [driver]: 1 };
  const inverts = stateOf(before) === "Invert" && moveName(before) === "LastSquare";
  return { busy, completed: inverts ? { ...busy, inverter: 1 } : busy };
}

export function createHardware(job: Job<BinaryField>): Hardware {
  const m = job.curve.field.bits;
  const moves = movesOf(m);
  return {
    registers: registersFor(m),
    wires: wiresFor(m),
    donePort: "done_o",
    load: (pins) => load(job, pins),
    readResult,
    model: createModel(job),
    ...spansOf({ table: phaseTable, stateOf, keyBitOf, operation: { at: (read) => operationAt(moves, read) } }),
    units: { multiplier: 1, squarer: 1, adder: 1 },
    work,
    multiplier: { method: "karatsuba", bits: m, leafWidth: Math.ceil(m / 8) },
  };
}
