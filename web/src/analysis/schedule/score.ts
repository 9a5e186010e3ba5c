// Area × time of a ladder step, as if its schedule were wired in: only the units and the multiplexer inputs that it uses.
import { type Assumptions, type Cost, periodNs } from "../../circuit/cost.ts";
import { type Device, XILINX } from "../../circuit/device.ts";
import {
  isTemporary,
  ordersOf,
  type Program,
  resourcesOf,
  unitKinds,
} from "../../cores/programmable-ladder/program.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import { exponentsOf } from "../../math/bits.ts";

export interface Estimate {
  readonly luts: number;
  /** More than the schedule's cycles if the multiplier takes several clocks. */
  readonly clocks: number;
  readonly nsPerBit: number;
  /** LUTs × µs for one key bit. */
  readonly areaTime: number;
}

/**
 * The bits that a LUT adds, and that it picks from: two LUT4s pick one of 4. The levels are those of one multiplexer
 * before the multiplier, and one after it.
 */
const logic: Readonly<Record<Device, { adds: number; picks: number; multiplexerLevels: number }>> = {
  "ecp5-85": { adds: 4, picks: 2.5, multiplexerLevels: 4 },
  xc7: { adds: 6, picks: 4, multiplexerLevels: 2 },
};

const lutsFor = (inputs: number, perLut: number): number => Math.max(0, Math.ceil((inputs - 1) / (perLut - 1)));

function squarerLuts(field: BinaryField, device: Device): number {
  const terms = new Array<number>(field.bits).fill(0);
  for (let i = 0; i < field.bits; i++) {
    for (const bit of exponentsOf(field.square(1n << BigInt(i)))) terms[bit] = (terms[bit] ?? 0) + 1;
  }
  return terms.reduce((total, inputs) => total + lutsFor(inputs, logic[device].adds), 0);
}

/** For one bit of the field. Either pair can play either role, so a coordinate counts as two registers. */
function multiplexerLuts(program: Program, device: Device): number {
  const inputs = new Map<string, Set<string>>();
  const connect = (from: string, to: string): void => void inputs.set(to, (inputs.get(to) ?? new Set()).add(from));
  const registers = (name: string): string[] =>
    isTemporary(name) || name.length === 1 ? [name] : [`${name[0]}1`, `${name[0]}2`];

  for (const orders of program.map(ordersOf)) {
    for (const kind of unitKinds) {
      orders[kind].forEach(({ op, dest, fedBy }, i) => {
        const sources = fedBy === undefined ? op.sources.map(registers) : [[`adder ${fedBy}`]];
        for (const [port, choices] of sources.entries())
          for (const from of choices) connect(from, `${kind} ${i} ${port}`);
        for (const to of dest ? registers(dest) : []) connect(`${kind} ${i}`, to);
      });
    }
  }
  return [...inputs.values()].reduce((total, { size }) => total + lutsFor(size, logic[device].picks), 0);
}

export function estimateStep(
  program: Program,
  field: BinaryField,
  multiplier: Cost,
  assumptions: Assumptions,
  device: Device = XILINX,
): Estimate {
  const used = resourcesOf(program);
  const luts =
    used.multiplier * multiplier.luts +
    used.squarer * squarerLuts(field, device) +
    (used.adder + multiplexerLuts(program, device)) * field.bits;
  const waits = program.filter((cycle) => cycle.some(({ unit }) => unit === "multiplier")).length;
  const clocks = program.length + waits * (multiplier.cycles - 1);
  const lutLevels = multiplier.lutLevels + logic[device].multiplexerLevels;
  // A multiplexer's level is taken to be as slow as one of the multiplier's.
  const own = multiplier.periodNs && (multiplier.periodNs * lutLevels) / multiplier.lutLevels;
  const nsPerBit = clocks * periodNs({ lutLevels, periodNs: own }, assumptions).middle;
  return { luts, clocks, nsPerBit, areaTime: (luts * nsPerBit) / 1000 };
}
