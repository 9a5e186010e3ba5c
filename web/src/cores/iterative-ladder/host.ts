// The host's driver: everything goes in and out through the 32-bit APB port.

import type { Point } from "../../math/affine.ts";
import type { Job, Pins } from "../core.ts";
import { isConstantTime } from "../options.ts";
import { reset } from "../shared/ports.ts";
import { type RegisterName, registerNames } from "./program.ts";

export const addresses = { command: 0x00, status: 0x04, words: 0x80 } as const;
export const statusBits = { running: 1n, done: 2n, infinity: 4n } as const;

/** In the order of the RTL's action_e. */
const actions = ["none", "store", "fetch", "run", "run in constant time"] as const;

/** A set-up cycle and an access cycle. It writes if it is given a word, and otherwise reads. */
export function transfer(pins: Pins, address: number, word?: bigint): { word: bigint; refused: boolean } {
  pins.set("paddr_i", BigInt(address));
  pins.set("pwrite_i", BigInt(word !== undefined));
  pins.set("pwdata_i", word ?? 0n);
  pins.set("psel_i", 1n);
  pins.tick();
  pins.set("penable_i", 1n);
  const reply = { word: pins.get("prdata_o"), refused: pins.get("pslverr_o") === 1n };
  pins.tick();
  pins.set("psel_i", 0n);
  pins.set("penable_i", 0n);
  return reply;
}

export function command(pins: Pins, action: (typeof actions)[number], target: RegisterName = "X1"): void {
  transfer(pins, addresses.command, BigInt(8 * actions.indexOf(action) + registerNames.indexOf(target)));
  // The core carries it out in the next cycle.
  pins.tick();
}

export function writeKey(pins: Pins, m: number, value: bigint): void {
  for (let i = 0; 32 * i < m; i++) transfer(pins, addresses.words + 4 * i, BigInt.asUintN(32, value >> BigInt(32 * i)));
}

export function fetchRegister(pins: Pins, m: number, name: RegisterName): bigint {
  command(pins, "fetch", name);
  let value = 0n;
  for (let i = 0; 32 * i < m; i++) value |= transfer(pins, addresses.words + 4 * i).word << BigInt(32 * i);
  return value;
}

export function load(pins: Pins, job: Job): void {
  const { curve, k, point } = job;
  const m = curve.field.bits;
  const inputs = { x: point.x, y: point.y, b: curve.b };
  reset(pins);
  for (const name of ["x", "y", "b"] as const) {
    writeKey(pins, m, inputs[name]);
    command(pins, "store", name);
  }
  writeKey(pins, m, k);
  command(pins, isConstantTime(job) ? "run in constant time" : "run");
}

/** A core that a flipped bit has kept running refuses these reads, which then give zeros. */
export function readResult(pins: Pins, m: number): Point {
  if (transfer(pins, addresses.status).word & statusBits.infinity) return null;
  return { x: fetchRegister(pins, m, "X1"), y: fetchRegister(pins, m, "X2") };
}
