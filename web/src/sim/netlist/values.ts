import { valueOfCell } from "./cells.ts";
import { Graph, type Node, type Operator } from "./graph.ts";
import { outputOf } from "./nets.ts";
import { type Bits, type Cell, ONE, UNKNOWN } from "./rtlil.ts";
import { type Vector, wordsFor } from "./vectors.ts";

/** A multiplexer is a ^ ((a ^ b) & select). */
const gates: Readonly<Record<string, Operator>> = { $and: "and", $or: "or", $xor: "xor", $mux: "xor" };

/** Which bit of which word of the graph each driven bit is. */
export class Values {
  readonly graph = new Graph();
  readonly words: Int32Array;
  readonly places: Uint8Array;

  constructor(bitCount: number) {
    this.words = new Int32Array(bitCount).fill(this.graph.zero);
    this.words[ONE] = this.graph.one;
    this.places = new Uint8Array(bitCount);
  }

  define(bits: Bits, value: Vector): void {
    for (let i = 0; i < bits.length; i++) {
      this.words[bits[i] as number] = value[i >> 6] as Node;
      this.places[bits[i] as number] = i & 63;
    }
  }

  /** Takes resolved bits. Neighbours from one word move together, and so do copies of one bit. */
  readonly gather = (bits: Bits): Vector => {
    const { graph, words, places } = this;
    return Array.from({ length: wordsFor(bits.length) }, (_, index) => {
      const end = Math.min(bits.length, 64 * index + 64);
      let gathered = graph.zero;
      for (let i = 64 * index, length = 1; i < end; i += length) {
        const bit = bits[i] as number;
        const word = words[bit] as Node;
        const place = places[bit] as number;
        const step = bits[i + 1] === bit ? 0 : 1;
        const follows = (next: number): boolean => words[next] === word && places[next] === place + step * length;
        for (length = 1; i + length < end && follows(bits[i + length] as number); ) length++;
        if (word === graph.zero) continue;
        const part = step ? graph.slice(word, place, length) : graph.repeat(graph.slice(word, place, 1), length);
        gathered = graph.insert(gathered, part, i & 63);
      }
      return gathered;
    });
  };

  /** Takes a combinational cell whose inputs are resolved. */
  compute(cell: Cell): void {
    if (!this.computeInPlace(cell)) this.define(outputOf(cell), valueOfCell(cell, this.graph, this.gather));
  }

  /**
   * A gate whose inputs have the same place in their words can work on those words whole. Its neighbours then make the
   * same operation, which the graph shares. Yosys writes a memory's ports so, one bit at a time.
   */
  private computeInPlace(cell: Cell): boolean {
    const { graph, words, places } = this;
    const { A, B, S = [ONE], Y = [] } = cell.ports;
    const operator = gates[cell.type];
    if (!operator || Y.length !== 1 || A?.length !== 1 || B?.length !== 1) return false;
    const inputs = [A[0], B[0], S[0]] as number[];
    const place = Math.max(...inputs.map((bit) => places[bit] as number));
    const fits = (bit: number): boolean => places[bit] === place || graph.bitsOf(words[bit] as Node) <= 1;
    if (place === 0 || inputs.includes(UNKNOWN) || !inputs.every(fits)) return false;
    const [a, b, select] = inputs.map((bit) =>
      places[bit] === place ? words[bit] : graph.repeat(graph.slice(words[bit] as Node, places[bit] as number, 1), 64),
    ) as [Node, Node, Node];
    const word = graph.apply(operator, a, b);
    words[Y[0] as number] = cell.type === "$mux" ? graph.apply("xor", a, graph.apply("and", word, select)) : word;
    places[Y[0] as number] = place;
    return true;
  }
}
