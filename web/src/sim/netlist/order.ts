// Puts combinational cells after those that they read, and explains a loop.
import { Fault } from "./fault.ts";
import { inputsOf, localName, type Nets, outputOf } from "./nets.ts";
import { type Bits, type Cell, UNKNOWN, ZERO } from "./rtlil.ts";

const BITWISE = /^\$(not|pos|and|or|xor|xnor|bwmux)$/;
const SELECTING = /^\$(mux|pmux|bmux)$/;

/** The same logic as one cell for each bit of the output, or null if its bits are not independent. */
function splitByBit(cell: Cell): Cell[] | null {
  const { length } = outputOf(cell);
  const isBitwise = BITWISE.test(cell.type);
  if (length === 1 || !(isBitwise || SELECTING.test(cell.type))) return null;
  const isSigned = cell.parameters.A_SIGNED && (cell.parameters.B_SIGNED ?? 1);
  function column(port: string, bits: Bits, i: number): Bits {
    if (isBitwise) return Int32Array.of(bits[i] ?? (isSigned ? (bits.at(-1) as number) : ZERO));
    return port === "S" ? bits : new Int32Array(bits.length / length).map((_, word) => bits[word * length + i] ?? ZERO);
  }
  return Array.from({ length }, (_, i) => ({
    ...cell,
    ports: Object.fromEntries(Object.entries(cell.ports).map(([port, bits]) => [port, column(port, bits, i)])),
  }));
}

/** One cell of a loop, with the input through which the loop comes. */
interface Link {
  readonly cell: Cell;
  readonly port: string;
  readonly bit: number;
}

function loopFault(nets: Nets, loop: readonly Link[]): Fault {
  const wire = nets.nameOn(loop.map(({ bit }) => bit));
  const name = wire ? localName(wire) : "A signal";
  const isHeld = loop.every(({ cell, port }) => cell.type.endsWith("mux") && port !== "S");
  const message = isHeld
    ? `${name} is not given a value on every path, so it would have to remember its old one. That makes a latch. Give it a default value at the top of the block, or add the missing else.`
    : `${name} depends on itself with no register in between (a combinational loop). Give it a value before you read it, or keep it in an always_ff block.`;
  return new Fault(message, { source: loop.findLast(({ cell }) => cell.source)?.cell.source, wire: wire?.name });
}

const NEW = 0;
const OPEN = 1;
const DONE = 2;

/**
 * Depth first, so that a value is used soon after it is made. A vector that feeds its own higher bits is no real loop,
 * so a cell on a loop is split into bits, and only a loop that is left then is a fault.
 */
export function inOrder(nets: Nets, combinational: readonly Cell[]): Cell[] {
  const cells: Cell[] = [];
  const marks: number[] = [];
  const driverOf = new Int32Array(nets.netlist.bitCount).fill(-1);
  function add(cell: Cell): void {
    for (const bit of outputOf(cell)) driverOf[bit] = cells.length;
    cells.push(cell);
    marks.push(NEW);
  }
  combinational.forEach(add);

  interface Visit {
    readonly index: number;
    readonly inputs: ReturnType<typeof inputsOf>;
    input: number;
    at: number;
  }
  const path: Visit[] = [];
  function open(index: number): void {
    marks[index] = OPEN;
    path.push({ index, inputs: inputsOf(cells[index] as Cell), input: 0, at: 0 });
  }

  /** Leaves the visit at the bit that it waits for. */
  function unfinishedDriver(visit: Visit): number | null {
    for (; visit.input < visit.inputs.length; visit.input++, visit.at = 0) {
      const [, bits] = visit.inputs[visit.input] as [string, Bits];
      for (; visit.at < bits.length; visit.at++) {
        const bit = bits[visit.at] as number;
        const driver = bit > UNKNOWN ? (driverOf[nets.origin(bit)] as number) : -1;
        if (driver >= 0 && marks[driver] !== DONE) return driver;
      }
    }
    return null;
  }

  function breakLoop(start: number): void {
    const visits = path.splice(path.findIndex(({ index }) => index === start));
    const parts = visits.map(({ index }) => splitByBit(cells[index] as Cell));
    if (!parts.some(Boolean)) {
      const links = visits.map(({ index, inputs, input, at }) => {
        const [port, bits] = inputs[input] as [string, Bits];
        return { cell: cells[index] as Cell, port, bit: bits[at] as number };
      });
      throw loopFault(nets, links);
    }
    for (const [i, { index }] of visits.entries()) {
      marks[index] = parts[i] ? DONE : NEW;
      parts[i]?.forEach(add);
    }
  }

  const ordered: Cell[] = [];
  for (let root = 0; root < cells.length; root++) {
    while (marks[root] !== DONE) {
      if (path.length === 0) open(root);
      const visit = path.at(-1) as Visit;
      const driver = unfinishedDriver(visit);
      if (driver === null) {
        marks[visit.index] = DONE;
        ordered.push(cells[visit.index] as Cell);
        path.pop();
      } else if (marks[driver] === OPEN) breakLoop(driver);
      else open(driver);
    }
  }
  return ordered;
}
