// Follows every bit back to what drives it, and finds those with two drivers or none.
import { Fault } from "./fault.ts";
import { type Bits, type Cell, isNamed, type Netlist, UNKNOWN, type Wire, wireOf } from "./rtlil.ts";

const NO_BITS = new Int32Array();

export const outputOf = ({ ports }: Cell): Bits => ports.Y ?? ports.Q ?? NO_BITS;
export const inputsOf = ({ ports }: Cell): [port: string, bits: Bits][] =>
  Object.entries(ports).filter(([port]) => port !== "Y" && port !== "Q");

export const bitsOfWire = ({ first, width }: Wire): Bits => new Int32Array(width).map((_, i) => first + i);

/** As its own module knows it. */
export const localName = ({ name }: Wire): string => name.slice(name.lastIndexOf(".") + 1);

export class Nets {
  /** Without those that only connect wires. Their inputs are still as written. */
  readonly cells: Cell[] = [];
  /** The bit that each one copies, or itself. */
  private readonly copied: Int32Array;
  private readonly origins: Int32Array;
  private readonly driven: Uint8Array;

  constructor(readonly netlist: Netlist) {
    this.copied = new Int32Array(netlist.bitCount).map((_, bit) => bit);
    this.origins = new Int32Array(netlist.bitCount).fill(-1);
    this.driven = new Uint8Array(netlist.bitCount).fill(1, 0, UNKNOWN + 1);
    const named = new Uint8Array(netlist.bitCount);
    for (const wire of netlist.wires) {
      if (isNamed(wire)) named.fill(1, wire.first, wire.first + wire.width);
      if (wire.port?.direction === "input") this.driven.fill(1, wire.first, wire.first + wire.width);
    }
    for (const cell of netlist.cells) {
      const copies = cell.type === "$buf" ? cell.ports.A : undefined;
      if (!copies) this.cells.push(cell);
      const output = outputOf(cell);
      for (let i = 0; i < output.length; i++) {
        const bit = output[i] as number;
        // This is how slang fills in a variable that nothing assigns.
        if (copies?.[i] === UNKNOWN && named[bit]) continue;
        if (this.driven[bit]) throw this.twoDrivers(bit, cell);
        this.driven[bit] = 1;
        if (copies) this.copied[bit] = copies[i] as number;
      }
    }
    // Yosys leaves open the words past the end of a memory.
    for (let bit = 0; bit < netlist.bitCount; bit++) if (!this.driven[bit] && !named[bit]) this.copied[bit] = UNKNOWN;
  }

  private twoDrivers(bit: number, { source }: Cell): Fault {
    const wire = wireOf(this.netlist, bit);
    const message =
      wire.port?.direction === "input"
        ? `${localName(wire)} is an input, so it cannot be given a value here.`
        : `${localName(wire)} has two drivers: it is given a value in two places. A wire can follow only one, so assign it in one statement or one always block.`;
    return new Fault(message, { source, wire: wire.name });
  }

  /** A constant, an input, a cell's output, or a bit that nothing drives. */
  origin(start: number): number {
    const { copied, origins } = this;
    let bit = start;
    for (let steps = 0; (origins[bit] as number) < 0 && copied[bit] !== bit; steps++) {
      if (steps > copied.length) throw this.copiesItself(bit);
      bit = copied[bit] as number;
    }
    const origin = (origins[bit] as number) < 0 ? bit : (origins[bit] as number);
    for (bit = start; (origins[bit] as number) < 0; bit = copied[bit] as number) origins[bit] = origin;
    return origin;
  }

  private copiesItself(bit: number): Fault {
    const wire = this.nameOn([bit]) ?? wireOf(this.netlist, bit);
    const message = `${localName(wire)} is only ever a copy of itself (a combinational loop), so it has no value.`;
    return new Fault(message, { wire: wire.name });
  }

  resolve(bits: Bits): Bits {
    const resolved = new Int32Array(bits.length);
    for (let i = 0; i < bits.length; i++) resolved[i] = this.origin(bits[i] as number);
    return resolved;
  }

  /** For bits that the compiler adds. */
  drive(bits: Bits): void {
    for (const bit of bits) {
      this.driven[bit] = 1;
      this.copied[bit] = bit;
    }
  }

  isDriven(origin: number): boolean {
    return this.driven[origin] === 1;
  }

  /** Of the named wires that these bits copy, the one nearest to the driver. */
  nameOn(bits: readonly number[]): Wire | undefined {
    for (const start of bits) {
      const passed = new Set<number>();
      for (let bit = start; bit > UNKNOWN && !passed.has(bit); bit = this.copied[bit] as number) passed.add(bit);
      const wire = [...passed].map((bit) => wireOf(this.netlist, bit)).findLast(isNamed);
      if (wire) return wire;
    }
    return undefined;
  }

  /** Resolves bits that are read, and so must have a driver. */
  read(bits: Bits): Bits {
    const origins = this.resolve(bits);
    for (const origin of origins) if (!this.driven[origin]) throw this.undriven(origin);
    return origins;
  }

  private undriven(bit: number): Fault {
    const wire = wireOf(this.netlist, bit);
    const { first, width, offset, isAscending } = wire;
    const isIdle = (at: number): boolean => at >= first && at < first + width && !this.driven[at];
    let low = bit;
    let high = bit;
    while (isIdle(low - 1)) low--;
    while (isIdle(high + 1)) high++;
    const index = (at: number): number => offset + (isAscending ? first + width - 1 - at : at - first);
    const range = high - low + 1 === width ? "" : high === low ? `[${index(low)}]` : `[${index(high)}:${index(low)}]`;
    return new Fault(
      `${localName(wire)}${range} is undriven: it is used, but nothing gives it a value. Assign every bit, and connect every input.`,
      { wire: wire.name },
    );
  }
}
