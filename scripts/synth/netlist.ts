// Reads a mapped netlist: what it takes up, and its slowest path.
import { defaultAssumptions } from "../../web/src/circuit/cost.ts";
import type { Resources, SlowestPath } from "../../web/src/circuit/synthesis.ts";
import { type Arc, arcsOf, blockRamShare, type Cell, DSP, isFlipFlop, isLut, lutsAsMemory, type Net } from "./cells.ts";

/** A module as Yosys writes it in JSON. */
export interface YosysModule {
  readonly ports: Readonly<Record<string, { readonly direction: string; readonly bits: readonly Net[] }>>;
  readonly cells: Readonly<
    Record<
      string,
      {
        readonly type: string;
        readonly parameters: Readonly<Record<string, string>>;
        readonly port_directions: Readonly<Record<string, string>>;
        readonly connections: Readonly<Record<string, readonly Net[]>>;
      }
    >
  >;
  readonly netnames: Readonly<Record<string, { readonly hide_name: number; readonly bits: readonly Net[] }>>;
}

export function cellsOf(module: YosysModule): Cell[] {
  return Object.values(module.cells)
    .filter(({ type }) => type !== "$scopeinfo")
    .map(({ type, connections, port_directions, parameters }) => {
      const facing = (direction: string): Cell["inputs"] =>
        Object.fromEntries(Object.entries(connections).filter(([port]) => port_directions[port] === direction));
      const isSet = (name: string): boolean => parameters[name]?.includes("1") ?? false;
      return { type, inputs: facing("input"), outputs: facing("output"), isSet };
    });
}

/** Puts a copy of `module` in the place of every cell of this type. */
export function withCopies(cells: readonly Cell[], type: string, module: YosysModule): Cell[] {
  const inner = cellsOf(module);
  return cells.flatMap((place, copy) => {
    if (place.type !== type) return place;
    const outside = new Map(
      Object.entries({ ...place.outputs, ...place.inputs }).flatMap(([port, nets]) =>
        nets.map((net, bit) => [module.ports[port]?.bits[bit], net] as const),
      ),
    );
    const rewired = (ports: Cell["inputs"]): Cell["inputs"] =>
      Object.fromEntries(
        Object.entries(ports).map(([port, nets]) => [port, nets.map((net) => outside.get(net) ?? `${copy}.${net}`)]),
      );
    return inner.map((cell) => ({
      ...cell,
      inputs: rewired(cell.inputs),
      outputs: rewired(cell.outputs),
      copy,
    }));
  });
}

interface Arrival extends SlowestPath {
  /** The copies that the path has gone through. */
  readonly copies: readonly number[];
}

const START: Arrival = { lutLevels: 0, carryBlocks: 0, fixedNs: 0, copies: [] };
const LEVEL_NS = defaultAssumptions.lut + (defaultAssumptions.routingLeast + defaultAssumptions.routingMost) / 2;

const nsOf = ({ lutLevels, fixedNs }: Arrival): number => lutLevels * LEVEL_NS + fixedNs;
const later = (a: Arrival, b: Arrival): Arrival => (nsOf(b) > nsOf(a) ? b : a);

function slowestPath(cells: readonly Cell[]): Arrival {
  const drivers = new Map<Net, { cell: Cell; arcs: Arc[] }>();
  for (const cell of cells) {
    for (const arc of arcsOf(cell)) {
      const driver = drivers.get(arc.to) ?? { cell, arcs: [] };
      driver.arcs.push(arc);
      drivers.set(arc.to, driver);
    }
  }
  const known = new Map<Net, Arrival>();
  function arrival(net: Net | null): Arrival {
    const driver = net === null ? undefined : drivers.get(net);
    if (net === null || !driver) return START;
    const { type, copy } = driver.cell;
    const through = ({ from, lutLevels, ns }: Arc): Arrival => {
      const before = arrival(from);
      return {
        lutLevels: before.lutLevels + lutLevels,
        carryBlocks: before.carryBlocks + (type === "CARRY4" ? 1 : 0),
        fixedNs: before.fixedNs + ns,
        copies: copy === undefined || before.copies.includes(copy) ? before.copies : [...before.copies, copy],
      };
    };
    const latest = known.get(net) ?? driver.arcs.map(through).reduce(later);
    known.set(net, latest);
    return latest;
  }
  return [...drivers.keys()].map(arrival).reduce(later, START);
}

export function resourcesOf(cells: readonly Cell[]): Resources & { readonly copiesOnPath: number } {
  const total = (amount: (type: string) => number | boolean | undefined): number =>
    cells.reduce((sum, { type }) => sum + Number(amount(type) ?? 0), 0);
  const { copies, lutLevels, carryBlocks, fixedNs } = slowestPath(cells);
  const memoryLuts = total((type) => lutsAsMemory[type]);
  return {
    luts: total(isLut) + memoryLuts,
    memoryLuts,
    flipFlops: total(isFlipFlop),
    carryBlocks: total((type) => type === "CARRY4"),
    blockRams: total((type) => blockRamShare[type]),
    dsps: total((type) => type === DSP) || undefined,
    path: { lutLevels, carryBlocks, fixedNs: Number(fixedNs.toFixed(3)) },
    copiesOnPath: copies.length,
  };
}
