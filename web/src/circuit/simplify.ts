// Synthesis merges gates that compute the same function, which padding makes common. So must an estimate of it.
import type { Circuit } from "./circuit.ts";
import { Gate, Netlist, type Wire, ZERO } from "./netlist.ts";

export interface Logic {
  readonly netlist: Netlist;
  readonly outputs: readonly Wire[];
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return twice ^ (twice >>> 16);
}

/** Takes gates that agree on 64 fixed pseudo-random inputs to be the same. A rare mistake only nudges an estimate. */
export function simplified({ netlist: { kind, left, right, selects, size }, top }: Circuit): Logic {
  const netlist = new Netlist(size, false);
  const renamed = new Int32Array(size);
  const [low, high] = [new Int32Array(size + 1), new Int32Array(size + 1)];
  const mask = 2 ** Math.ceil(Math.log2(2 * size)) - 1;
  const table = new Int32Array(mask + 1);
  const loops: Wire[] = [];

  for (let wire = 1; wire < size; wire++) {
    const type = kind[wire] as number;
    const isLoop = (left[wire] as Wire) > wire;
    const a = isLoop ? ZERO : (renamed[left[wire] as Wire] as Wire);
    const b = renamed[right[wire] as Wire] as Wire;
    let x = (low[a] as number) ^ (low[b] as number);
    let y = (high[a] as number) ^ (high[b] as number);
    if (type === Gate.and) {
      x = (low[a] as number) & (low[b] as number);
      y = (high[a] as number) & (high[b] as number);
    } else if (type !== Gate.xor) {
      // A flip-flop is known by what it stores, and anything else is a value of its own.
      const seed = type === Gate.flipFlop && !isLoop ? -a : wire;
      x = scramble(seed);
      y = scramble(x + seed);
    }
    if (x === 0 && y === 0) continue;

    let slot = scramble(x ^ Math.imul(y, 31)) & mask;
    while (table[slot] !== 0 && (low[table[slot] as Wire] !== x || high[table[slot] as Wire] !== y))
      slot = (slot + 1) & mask;
    if (table[slot] === 0) {
      const made =
        type === Gate.mux ? netlist.mux(renamed[selects.get(wire) as Wire] as Wire, a, b) : netlist.add(type, a, b);
      table[slot] = made;
      low[made] = x;
      high[made] = y;
      if (isLoop) loops.push(wire);
    }
    renamed[wire] = table[slot] as Wire;
  }
  for (const wire of loops) netlist.left[renamed[wire] as Wire] = renamed[left[wire] as Wire] as Wire;
  return { netlist, outputs: top.output.map((wire) => renamed[wire] as Wire) };
}
