// Walks a netlist of either stage.
import type { Net } from "../synth/cells.ts";
import type { YosysModule } from "../synth/netlist.ts";

export type YosysCell = YosysModule["cells"][string];

const netsFacing = ({ connections, port_directions }: YosysCell, direction: string): Net[] =>
  Object.entries(connections).flatMap(([port, nets]) => (port_directions[port] === direction ? nets : []));

export const inputsOf = (cell: YosysCell): Net[] => netsFacing(cell, "input");
export const outputsOf = (cell: YosysCell): Net[] => netsFacing(cell, "output");

export const driversOf = (cells: readonly YosysCell[]): Map<Net, YosysCell> =>
  new Map(cells.flatMap((cell) => outputsOf(cell).map((net) => [net, cell] as const)));

/** Gives each net that has no label the label of the nearest net that it leads to. */
export function spreadBack<Label>(known: ReadonlyMap<Net, Label>, cells: readonly YosysCell[]): Map<Net, Label> {
  const drivers = driversOf(cells);
  const labels = new Map(known);
  // A map's iterator also visits what is added on the way, so this goes breadth first.
  for (const [net, label] of labels) {
    const driver = drivers.get(net);
    for (const input of driver ? inputsOf(driver) : []) if (!labels.has(input)) labels.set(input, label);
  }
  return labels;
}

/** The places for a LUT4 that a cell takes. A carry cell has two bits, and a RAM's write port takes a slice of its own. */
const lutsOfType: Readonly<Record<string, number>> = { LUT4: 1, CCU2C: 2, TRELLIS_DPR16X4: 6 };

export const lutsOf = ({ type }: YosysCell): number => lutsOfType[type] ?? 0;

/** LUT4s on the longest path between registers, RAM and ports. */
export function lutLevelsOf(cells: readonly YosysCell[]): number {
  const drivers = driversOf(cells.filter(({ type }) => ["LUT4", "CCU2C", "MULT18X18D"].includes(type)));
  const known = new Map<Net, number>();
  function levelOf(net: Net): number {
    const driver = drivers.get(net);
    if (!driver) return 0;
    const level = known.get(net) ?? Number(driver.type === "LUT4") + Math.max(...inputsOf(driver).map(levelOf));
    known.set(net, level);
    return level;
  }
  return [...drivers.keys()].reduce<number>((most, net) => Math.max(most, levelOf(net)), 0);
}
