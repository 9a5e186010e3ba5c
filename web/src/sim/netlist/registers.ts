// Sorts a design's cells into registers and logic, and refuses by name what is neither.
import { combinationalTypes } from "./cells.ts";
import { Fault } from "./fault.ts";
import { inputsOf, localName, type Nets, outputOf } from "./nets.ts";
import { type Bits, type Cell, isNamed, type Wire, wireOf } from "./rtlil.ts";

const REGISTER = /^\$(dff|aldff)e?$/;

const constructs: Readonly<Record<string, (name: string) => string>> = {
  $dlatch: (name) =>
    `${name} is a latch: it keeps its value without a clock. Use always_ff, or give it a value on every path.`,
  $tribuf: () => "A three-state driver ('z) cannot be simulated here. Use a multiplexer.",
  $dffsr: (name) => `${name} has more than one asynchronous set or reset, which cannot be simulated here.`,
};

/** These give no value, so the design is the same without them. */
const skipped: Readonly<Record<string, string>> = {
  $print: "$display and its kin print nothing here. Look at the waveform instead.",
  $check: "Assertions are not run here.",
};

function faultAt(nets: Nets, cell: Cell, message: (name: string) => string): Fault {
  const [bit] = outputOf(cell);
  const wire = bit === undefined ? undefined : wireOf(nets.netlist, bit);
  return new Fault(message(wire && isNamed(wire) ? localName(wire) : "A signal"), {
    source: cell.source,
    wire: wire?.name,
  });
}

/** The input that clocks every register, if there is any register. */
function clockOf(nets: Nets, registers: readonly Cell[], logic: readonly Cell[]): Wire | null {
  let clock: Wire | null = null;
  for (const cell of registers) {
    const [bit = 0] = nets.read(cell.ports.CLK as Bits);
    const wire = nets.netlist.wires.find(({ port, first }) => port?.direction === "input" && first === bit);
    const refuse = (why: string): Fault =>
      faultAt(nets, cell, (name) => `${name} ${why}. Every register must use the rising edge of one clock input.`);
    if (!cell.parameters.CLK_POLARITY) throw refuse("is clocked on a falling edge (negedge)");
    if (wire?.width !== 1) throw refuse("has a gated or derived clock, where an enable would do");
    if (clock && wire !== clock) throw refuse(`is clocked by ${wire.name}, and another register by ${clock.name}`);
    clock = wire;
  }
  if (!clock) return null;
  const { first, name } = clock;
  const reader = [...registers, ...logic].find((cell) =>
    inputsOf(cell).some(([port, bits]) => port !== "CLK" && bits.some((bit) => nets.origin(bit) === first)),
  );
  if (reader) throw faultAt(nets, reader, () => `The clock ${name} is read as data, which cannot be simulated here.`);
  return clock;
}

export interface Sorted {
  readonly registers: readonly Cell[];
  readonly logic: readonly Cell[];
  readonly clock: Wire | null;
  readonly warnings: readonly Fault[];
}

export function sortCells(nets: Nets): Sorted {
  const twoWay = nets.netlist.wires.find(({ port }) => port?.direction === "inout");
  if (twoWay)
    throw new Fault(`${twoWay.name} is an inout port, which cannot be simulated here.`, { wire: twoWay.name });
  const registers: Cell[] = [];
  const logic: Cell[] = [];
  const warnings: Fault[] = [];
  for (const cell of nets.cells) {
    const { type, source } = cell;
    if (combinationalTypes.has(type)) logic.push(cell);
    else if (REGISTER.test(type)) registers.push(cell);
    else if (skipped[type]) warnings.push(new Fault(skipped[type], { source }));
    else {
      const other = type.startsWith("$") ? `Yosys’s cell ${type}` : `The black box ${type.slice(1)}`;
      throw faultAt(nets, cell, constructs[type] ?? (() => `${other} cannot be simulated here.`));
    }
  }
  return { registers, logic, clock: clockOf(nets, registers, logic), warnings };
}
