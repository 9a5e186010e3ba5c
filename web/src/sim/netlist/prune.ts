// Drops the logic that no output depends on.
import { bitsOfWire, inputsOf, outputOf } from "./nets.ts";
import type { Bits, Cell, Netlist } from "./rtlil.ts";

/** A wire that only copies others is kept, so that it can still be watched, unless it has two drivers. */
export function withoutIdleLogic(netlist: Netlist): Netlist {
  const drivers = new Map<number, { cell: Cell; index: number }[]>();
  for (const cell of netlist.cells) {
    for (const [index, bit] of outputOf(cell).entries())
      drivers.set(bit, [...(drivers.get(bit) ?? []), { cell, index }]);
  }

  // A set's iterator also visits what is added meanwhile.
  const needed = new Set(netlist.wires.flatMap((wire) => (wire.port ? [...bitsOfWire(wire)] : [])));
  const used = new Set<Cell>();
  for (const bit of needed) {
    for (const { cell, index } of drivers.get(bit) ?? []) {
      if (cell.type === "$buf") needed.add(cell.ports.A?.[index] as number);
      else if (!used.has(cell)) for (const [, bits] of inputsOf(cell)) for (const input of bits) needed.add(input);
      used.add(cell);
    }
  }

  const cells = netlist.cells.flatMap((cell) => {
    const output = outputOf(cell);
    if (cell.type !== "$buf") return used.has(cell) || output.length === 0 ? cell : [];
    const stays = (_: number, i: number): boolean =>
      needed.has(output[i] as number) || drivers.get(output[i] as number)?.length === 1;
    return { ...cell, ports: { A: (cell.ports.A as Bits).filter(stays), Y: output.filter(stays) } };
  });
  return { ...netlist, cells };
}
