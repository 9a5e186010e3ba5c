/** A wire is the index of the gate that drives it. */
export type Wire = number;

/** The constant that pads an odd width. */
export const ZERO: Wire = 0;

const INPUT = 0;
const AND = 1;
const XOR = 2;

export interface GateCount {
  readonly and: number;
  readonly xor: number;
  /** XOR levels on the longest path. Every path has one AND besides. */
  readonly xorDepth: number;
}

/** Two-input AND and XOR gates, each after the gates that feed it. */
export class Netlist {
  /** Four numbers a gate: its kind, its two inputs, and its XOR depth. */
  private gates = new Int32Array(4096);
  private size = 1;

  /** Unless `padded`, a gate with ZERO at an input is never made. */
  constructor(private readonly padded: boolean) {}

  private add(kind: number, a: Wire, b: Wire): Wire {
    if (4 * this.size === this.gates.length) {
      const grown = new Int32Array(2 * this.gates.length);
      grown.set(this.gates);
      this.gates = grown;
    }
    const at = 4 * this.size;
    this.gates[at] = kind;
    this.gates[at + 1] = a;
    this.gates[at + 2] = b;
    this.gates[at + 3] = Math.max(this.depth(a), this.depth(b)) + (kind === XOR ? 1 : 0);
    return this.size++;
  }

  depth(wire: Wire): number {
    return this.gates[4 * wire + 3] as number;
  }

  inputs(count: number): Wire[] {
    return Array.from({ length: count }, () => this.add(INPUT, ZERO, ZERO));
  }

  and(a: Wire, b: Wire): Wire {
    return !this.padded && (a === ZERO || b === ZERO) ? ZERO : this.add(AND, a, b);
  }

  xor(a: Wire, b: Wire): Wire {
    if (!this.padded && (a === ZERO || b === ZERO)) return a === ZERO ? b : a;
    return this.add(XOR, a, b);
  }

  /** A balanced tree of XORs. */
  sum(terms: readonly Wire[]): Wire {
    const queue = this.padded ? [...terms] : terms.filter((term) => term !== ZERO);
    for (let i = 0; i + 1 < queue.length; i += 2) queue.push(this.xor(queue[i] as Wire, queue[i + 1] as Wire));
    return queue.at(-1) ?? ZERO;
  }

  count(outputs: readonly Wire[]): GateCount {
    let [and, xor] = [0, 0];
    for (let wire = 1; wire < this.size; wire++) {
      if (this.gates[4 * wire] === AND) and++;
      if (this.gates[4 * wire] === XOR) xor++;
    }
    return { and, xor, xorDepth: Math.max(...outputs.map((wire) => this.depth(wire))) };
  }

  /** Simulates every gate, and returns a reader of any group of wires, low bit first. */
  evaluate(inputs: readonly (readonly [readonly Wire[], bigint])[]): (wires: readonly Wire[]) => bigint {
    const values = new Uint8Array(this.size);
    for (const [wires, value] of inputs) {
      for (const [bit, wire] of wires.entries()) values[wire] = Number((value >> BigInt(bit)) & 1n);
    }
    for (let wire = 1; wire < this.size; wire++) {
      const kind = this.gates[4 * wire];
      const a = values[this.gates[4 * wire + 1] as number] as number;
      const b = values[this.gates[4 * wire + 2] as number] as number;
      if (kind !== INPUT) values[wire] = kind === AND ? a & b : a ^ b;
    }
    return (wires) => wires.reduceRight((value, wire) => (value << 1n) | BigInt(values[wire] as number), 0n);
  }
}
