// From a netlist to a program. Its memory holds the inputs and registers, then the next state, then the named wires.
import { mayBeUnknown } from "./cells.ts";
import type { CompiledDesign, Port, Segment } from "./compilation.ts";
import { checkSize, Fault } from "./fault.ts";
import type { Node } from "./graph.ts";
import { isMark } from "./module-marks.ts";
import { bitsOfWire, inputsOf, Nets, outputOf } from "./nets.ts";
import { inOrder } from "./order.ts";
import { sortCells } from "./registers.ts";
import { type Bits, type Cell, isNamed, type Netlist, ONE, UNKNOWN, type Wire } from "./rtlil.ts";
import type { Store } from "./schedule.ts";
import { Values } from "./values.ts";
import { type Vector, Vectors, wordsFor } from "./vectors.ts";
import { designModule } from "./wasm.ts";

/** The same cell, with each input traced to its driver. */
function resolved(nets: Nets, cell: Cell): Cell {
  const ports = { ...cell.ports };
  for (const [port, written] of inputsOf(cell)) {
    const bits = nets.read(written);
    ports[port] = bits;
    if (bits.includes(UNKNOWN) && !mayBeUnknown(cell, port))
      throw new Fault(
        "An unknown value (x) is used here. It comes from a variable that is read before it is given a value, from an index outside its vector, or from a written x or z.",
        { source: cell.source },
      );
  }
  return { ...cell, ports };
}

/** A register with an asynchronous reset shows the reset value at once, so it is also a multiplexer. */
function resetMux({ ports, parameters, source }: Cell, held: Bits): Cell {
  const [A, B] = parameters.ALOAD_POLARITY ? [held, ports.AD as Bits] : [ports.AD as Bits, held];
  return { type: "$mux", name: "", source, parameters, ports: { A, B, S: ports.ALOAD as Bits, Y: ports.Q as Bits } };
}

function nextState({ ports, parameters }: Cell, { graph, gather }: Values): Vector {
  const math = new Vectors(graph);
  const isActive = (port: string): Node => {
    const [level = graph.zero] = gather(ports[port] as Bits);
    return parameters[`${port}_POLARITY`] ? level : graph.not(level);
  };
  const present = gather(ports.Q as Bits);
  const clocked = ports.EN ? math.select(isActive("EN"), gather(ports.D as Bits), present) : gather(ports.D as Bits);
  return ports.ALOAD ? math.select(isActive("ALOAD"), present, clocked) : clocked;
}

/** Registers that state no first value start at zero, as the Verilated ones do. */
function initialState({ wires }: Netlist, signals: CompiledDesign["signals"], bytes: number): Uint8Array {
  const state = new Uint8Array(bytes);
  for (const { name, initial } of wires) {
    let index = 0;
    for (const { from, length } of (initial && signals.get(name)) ?? []) {
      for (let i = 0; i < length; i++, index++) {
        if (typeof from !== "number" || from >= 8 * bytes || initial?.[index] !== ONE) continue;
        state[(from + i) >> 3] = (state[(from + i) >> 3] as number) | (1 << ((from + i) & 7));
      }
    }
  }
  return state;
}

function portsOf(wires: readonly Wire[]): Port[] {
  return wires
    .flatMap(({ name, width, port }) => (port ? { name, bits: width, ...port } : []))
    .sort((a, b) => a.position - b.position)
    .map(({ name, bits, direction }) => ({ name, bits, direction: direction as Port["direction"] }));
}

/** Throws a Fault for a design that cannot be simulated. */
export function lower(netlist: Netlist): { design: Omit<CompiledDesign, "modules">; warnings: readonly Fault[] } {
  for (const { width, name } of netlist.wires.filter(isNamed)) checkSize("width", width, { wire: name });
  // Room for what each asynchronously reset register holds, which no wire names.
  const heldBits = netlist.cells.reduce((sum, { ports }) => sum + (ports.AD?.length ?? 0), 0);
  const nets = new Nets({ ...netlist, bitCount: netlist.bitCount + heldBits });
  const { registers, logic, clock, warnings } = sortCells(nets);
  const values = new Values(nets.netlist.bitCount);
  const { graph } = values;

  let bytes = 0;
  const addresses = new Map<Node, number>();
  function allocate(): number {
    bytes += 8;
    return bytes - 8;
  }
  function hold(bits: Bits): number {
    const start = bytes;
    const words = Array.from({ length: wordsFor(bits.length) }, (_, i) => {
      const word = graph.load(allocate(), Math.min(64, bits.length - 64 * i));
      addresses.set(word, bytes - 8);
      return word;
    });
    values.define(bits, words);
    return start;
  }

  for (const wire of netlist.wires) if (wire.port?.direction === "input") hold(bitsOfWire(wire));
  const inputBytes = bytes;
  const resets: Cell[] = [];
  let spare = netlist.bitCount;
  const starts = registers.map((cell) => {
    if (!cell.ports.AD) return hold(outputOf(cell));
    const held = cell.ports.AD.map(() => spare++);
    nets.drive(held);
    resets.push(resetMux(cell, held));
    return hold(held);
  });
  const stateBytes = bytes;

  for (const cell of inOrder(nets, [...logic, ...resets])) values.compute(resolved(nets, cell));
  for (const wire of netlist.wires) {
    if (wire.port && nets.read(bitsOfWire(wire)).includes(UNKNOWN))
      throw new Fault(`${wire.name} has an unknown value (x).`, { wire: wire.name });
  }

  const stores: Store[] = [];
  const moves: { from: number; to: number }[] = [];
  for (const [index, cell] of registers.entries()) {
    const start = starts[index] as number;
    for (const [i, word] of nextState(resolved(nets, cell), values).entries()) {
      stores.push({ word, address: allocate() });
      moves.push({ from: bytes - 8, to: start + 8 * i });
    }
    if (!cell.ports.AD) continue;
    // The reset value stays when the reset ends, even with no clock edge in between.
    for (const [i, word] of values.gather(outputOf(cell)).entries()) {
      stores.push({ word, address: start + 8 * i });
      if (!addresses.has(word)) addresses.set(word, start + 8 * i);
    }
  }

  function addressOf(word: Node): number {
    if (!addresses.has(word)) {
      addresses.set(word, allocate());
      stores.push({ word, address: bytes - 8 });
    }
    return addresses.get(word) as number;
  }

  function segmentsOf(wire: Wire): Segment[] {
    const segments: { from: Segment["from"]; length: number }[] = [];
    for (const bit of nets.resolve(bitsOfWire(wire))) {
      const word = values.words[bit] as Node;
      const isKnown = bit !== UNKNOWN && nets.isDriven(bit);
      const from = !isKnown ? "x" : word === graph.zero ? "0" : 8 * addressOf(word) + (values.places[bit] as number);
      const last = segments.at(-1);
      if (last && from === (typeof last.from === "number" ? last.from + last.length : last.from)) last.length++;
      else segments.push({ from, length: 1 });
    }
    return segments;
  }

  const named = netlist.wires.filter((wire) => isNamed(wire) && !isMark(wire.name));
  const signals = new Map(named.map((wire) => [wire.name, segmentsOf(wire)]));
  const design = {
    ...designModule(graph, { stores, moves, inputBytes, usedBytes: bytes }),
    ports: portsOf(netlist.wires),
    clock: clock?.name ?? null,
    signals,
    initial: initialState(netlist, signals, stateBytes),
  };
  return { design, warnings };
}
