// Mapping to LUTs loses the RTL's names. They are found again by running both netlists on the same random values.
import { createHash } from "node:crypto";
import type { Net } from "../synth/cells.ts";
import type { YosysModule } from "../synth/netlist.ts";
import { driversOf, type YosysCell } from "./netlist.ts";

const BLOCK_BITS = 512;
/** A block of trials is the AND of this many random words. The sparse ones let a wide test for zero come true. */
const BLOCKS = [1, 1, 1, 3, 8];
const ONES = (1n << BigInt(BLOCK_BITS * BLOCKS.length)) - 1n;
/** A net that is 1, or 0, in fewer trials than this might be any of many. */
const FEWEST_TRIALS = 8;

function randomTrials(name: string): bigint {
  const word = (seed: string): bigint => BigInt(`0x${createHash("sha512").update(seed).digest("hex")}`);
  const block = (words: number, i: number): bigint =>
    Array.from({ length: words }, (_, j) => word(`${name} ${i} ${j}`)).reduce((a, b) => a & b);
  return BLOCKS.map(block).reduce((all, each) => (all << BigInt(BLOCK_BITS)) | each);
}

const choose = (select: bigint, whenClear: bigint, whenSet: bigint): bigint =>
  whenClear ^ (select & (whenClear ^ whenSet));

/** The table is written from its last entry to its first, and the first input is the top bit of the index. */
function lookUp(table: string, [input, ...rest]: readonly bigint[]): bigint {
  if (input === undefined) return table === "1" ? ONES : 0n;
  const half = table.length / 2;
  return choose(input, lookUp(table.slice(half), rest), lookUp(table.slice(0, half), rest));
}

type Pins = (port: string) => bigint;

/** Two bits of a carry chain. Yosys sees through it when it maps, so its outputs cannot be taken as free. */
function carryCell(pin: Pins, { parameters }: YosysCell, output: string): bigint {
  let carry = pin("CIN");
  for (const bit of [0, 1]) {
    const table = parameters[`INIT${bit}`] as string;
    const inputs = [..."DCBA"].map((port) => pin(`${port}${bit}`));
    const passes = lookUp(table, inputs);
    const kept = parameters[`INJECT1_${bit}`] === "YES" ? 0n : ONES;
    if (output === `S${bit}`) return passes ^ (carry & kept);
    carry = choose(passes, lookUp(table.slice(-4), inputs.slice(2)) & kept, carry);
  }
  return carry;
}

const logic: Readonly<Record<string, (pin: Pins, cell: YosysCell, output: string) => bigint>> = {
  $_NOT_: (pin) => ONES ^ pin("A"),
  $_AND_: (pin) => pin("A") & pin("B"),
  $_OR_: (pin) => pin("A") | pin("B"),
  $_ANDNOT_: (pin) => pin("A") & (ONES ^ pin("B")),
  $_ORNOT_: (pin) => pin("A") | (ONES ^ pin("B")),
  $_XOR_: (pin) => pin("A") ^ pin("B"),
  $_XNOR_: (pin) => ONES ^ pin("A") ^ pin("B"),
  $_MUX_: (pin) => choose(pin("S"), pin("A"), pin("B")),
  LUT4: (pin, { parameters }) => lookUp(parameters.INIT as string, [..."DCBA"].map(pin)),
  CCU2C: carryCell,
};

/** Every other cell has the same name in both netlists, so its outputs, like the ports, take values by name. */
function trialsOf({ ports, cells }: YosysModule): Map<Net, bigint> {
  const values = new Map<Net, bigint>([["1", ONES]]);
  const setFree = (name: string, nets: readonly Net[]): void => {
    for (const [bit, net] of nets.entries()) values.set(net, randomTrials(`${name} ${bit}`));
  };
  for (const [name, { direction, bits }] of Object.entries(ports)) if (direction === "input") setFree(name, bits);
  for (const [name, { type, connections, port_directions }] of Object.entries(cells)) {
    // Taken as free, it would leave all that follows it without a name.
    if (type.startsWith("$_") && !logic[type]) throw new Error(`The gate ${type} cannot be simulated.`);
    for (const [port, nets] of Object.entries(connections))
      if (!logic[type] && port_directions[port] === "output") setFree(`${name} ${port}`, nets);
  }
  const drivers = driversOf(Object.values(cells));
  function outputOf(cell: YosysCell, net: Net): bigint | undefined {
    const output = Object.keys(cell.connections).find((port) => cell.connections[port]?.includes(net)) as string;
    return logic[cell.type]?.((port) => evaluate(cell.connections[port]?.[0] ?? "0"), cell, output);
  }
  function evaluate(net: Net): bigint {
    const cell = drivers.get(net);
    const value = values.get(net) ?? (cell && outputOf(cell, net)) ?? 0n;
    values.set(net, value);
    return value;
  }
  for (const net of drivers.keys()) evaluate(net);
  return values;
}

function isTelling(trials: bigint): boolean {
  const ones = trials.toString(2).replaceAll("0", "").length;
  return Math.min(ones, BLOCK_BITS * BLOCKS.length - ones) >= FEWEST_TRIALS;
}

export interface Match {
  readonly net: Net;
  readonly isInverse: boolean;
}

/** For each mapped net, the nets of the gates that equal it or its inverse in every trial. Equal ones come first. */
export function matchNets(mapped: YosysModule, gates: YosysModule): Map<Net, Match[]> {
  // As text, since a map hashes a BigInt by its lowest word alone.
  const byTrials = new Map<string, Net[]>();
  for (const [net, trials] of trialsOf(gates)) {
    const nets = byTrials.get(trials.toString(32)) ?? [];
    nets.push(net);
    byTrials.set(trials.toString(32), nets);
  }
  const giving = (trials: bigint, isInverse: boolean): Match[] =>
    (byTrials.get(trials.toString(32)) ?? []).map((net) => ({ net, isInverse }));
  return new Map(
    [...trialsOf(mapped)]
      .filter(([, trials]) => isTelling(trials))
      .map(([net, trials]) => [net, [...giving(trials, false), ...giving(ONES ^ trials, true)]]),
  );
}
