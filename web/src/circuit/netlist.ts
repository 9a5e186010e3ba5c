/** A wire is the index of the gate that drives it. */
export type Wire = number;

/** The constant that pads a width. */
export const ZERO: Wire = 0;

export const Gate = { input: 0, and: 1, xor: 2, mux: 3, flipFlop: 4 } as const;

/** Gates in an order in which each follows the gates that feed it, flip-flops aside. */
export class Netlist {
  size = 1;
  readonly kind: Uint8Array;
  readonly left: Int32Array;
  readonly right: Int32Array;
  /** XOR levels since an input or a flip-flop. */
  readonly depth: Uint16Array;
  /** The select input of each multiplexer, which picks `left` when it is 1. */
  readonly selects = new Map<Wire, Wire>();

  /** Unless `padded`, a gate with ZERO at an input is never made. */
  constructor(
    capacity: number,
    private readonly padded: boolean,
  ) {
    this.kind = new Uint8Array(capacity + 1);
    this.left = new Int32Array(capacity + 1);
    this.right = new Int32Array(capacity + 1);
    this.depth = new Uint16Array(capacity + 1);
  }

  add(kind: number, a: Wire = ZERO, b: Wire = ZERO): Wire {
    const wire = this.size++;
    const deepest = Math.max(this.depth[a] as number, this.depth[b] as number);
    this.kind[wire] = kind;
    this.left[wire] = a;
    this.right[wire] = b;
    this.depth[wire] = kind === Gate.flipFlop ? 0 : kind === Gate.xor ? deepest + 1 : deepest;
    return wire;
  }

  and(a: Wire, b: Wire): Wire {
    return !this.padded && (a === ZERO || b === ZERO) ? ZERO : this.add(Gate.and, a, b);
  }

  xor(a: Wire, b: Wire): Wire {
    if (!this.padded && (a === ZERO || b === ZERO)) return a === ZERO ? b : a;
    return this.add(Gate.xor, a, b);
  }

  mux(select: Wire, whenSet: Wire, otherwise: Wire): Wire {
    const wire = this.add(Gate.mux, whenSet, otherwise);
    this.selects.set(wire, select);
    return wire;
  }

  delay(wire: Wire): Wire {
    return !this.padded && wire === ZERO ? ZERO : this.add(Gate.flipFlop, wire);
  }

  /** The shallowest tree of XORs over the first `count` terms. It overwrites `terms`, which needs twice that room. */
  sum(terms: Int32Array, count: number): Wire {
    const { depth } = this;
    let sorted = 0;
    for (let i = 0; i < count; i++) {
      const term = terms[i] as Wire;
      if (term === ZERO && !this.padded) continue;
      let at = sorted++;
      for (; at > 0 && (depth[terms[at - 1] as Wire] as number) > (depth[term] as number); at--)
        terms[at] = terms[at - 1] as Wire;
      terms[at] = term;
    }
    if (sorted === 0) return ZERO;
    // New sums also come out in order of depth, so the earliest wire is at the head of one of two queues.
    let nextTerm = 0;
    let nextSum = sorted;
    let end = sorted;
    let held = ZERO;
    for (let taken = 0; taken < 2 * (sorted - 1); taken++) {
      const takesTerm =
        nextTerm < sorted &&
        (nextSum === end || (depth[terms[nextTerm] as Wire] as number) <= (depth[terms[nextSum] as Wire] as number));
      const wire = terms[takesTerm ? nextTerm++ : nextSum++] as Wire;
      if (taken % 2 === 0) held = wire;
      else terms[end++] = this.add(Gate.xor, held, wire);
    }
    return terms[end - 1] as Wire;
  }

  /** How many inputs each wire feeds, among the gates and flip-flops that the outputs depend on. */
  fanOuts(outputs: readonly Wire[]): Int32Array {
    const { kind, left, right, selects } = this;
    const fanOut = new Int32Array(this.size);
    const pending = new Int32Array(this.size);
    let count = 0;
    const use = (wire: Wire): void => {
      if ((fanOut[wire] as number)++ === 0) pending[count++] = wire;
    };
    outputs.forEach(use);
    while (count > 0) {
      const wire = pending[--count] as Wire;
      if (kind[wire] === Gate.input) continue;
      use(left[wire] as Wire);
      if (kind[wire] !== Gate.flipFlop) use(right[wire] as Wire);
      if (kind[wire] === Gate.mux) use(selects.get(wire) as Wire);
    }
    return fanOut;
  }

  /** How many gates of a kind were made from `start` up to `end`. */
  count(kind: number, start = 1, end = this.size): number {
    let count = 0;
    for (let wire = start; wire < end; wire++) if (this.kind[wire] === kind) count++;
    return count;
  }
}
