// Arithmetic on values of any width, as words of a graph. All of it is modulo the words' whole length.
import type { Graph, Node, Operator } from "./graph.ts";

/** 64-bit words, lowest first. The two operands of an operation have equally many. */
export type Vector = readonly Node[];

export const wordsFor = (bits: number): number => Math.max(1, Math.ceil(bits / 64));

export class Vectors {
  constructor(private readonly graph: Graph) {}

  /** A word as a vector as long as another. */
  widen(word: Node, like: Vector): Vector {
    return like.map((_, i) => (i === 0 ? word : this.graph.zero));
  }

  bit(vector: Vector, index: number): Node {
    return this.graph.slice(vector[index >> 6] as Node, index & 63, 1);
  }

  /** The top bit of the last word. */
  sign(vector: Vector): Node {
    return this.bit(vector, 64 * vector.length - 1);
  }

  each(operator: Operator, a: Vector, b: Vector): Vector {
    return a.map((word, i) => this.graph.apply(operator, word, b[i] as Node));
  }

  invert(a: Vector): Vector {
    return a.map((word) => this.graph.apply("xor", word, this.graph.mask(64)));
  }

  select(condition: Node, whenSet: Vector, otherwise: Vector): Vector {
    return whenSet.map((word, i) => this.graph.select(condition, word, otherwise[i] as Node));
  }

  fold(operator: Operator, a: Vector): Node {
    return a.reduce((all, word) => this.graph.apply(operator, all, word));
  }

  any(a: Vector): Node {
    const all = this.fold("or", a);
    return this.graph.bitsOf(all) <= 1 ? all : this.graph.apply("lt", this.graph.zero, all);
  }

  equal(a: Vector, b: Vector): Node {
    return this.fold("and", this.each("eq", a, b));
  }

  add(a: Vector, b: Vector): Vector {
    const { graph } = this;
    let carry = graph.zero;
    return a.map((word, i) => {
      const plain = graph.apply("add", word, b[i] as Node);
      const sum = graph.apply("add", plain, carry);
      carry = graph.apply("or", graph.apply("lt", plain, word), graph.apply("lt", sum, plain));
      return sum;
    });
  }

  subtract(a: Vector, b: Vector): { difference: Vector; borrow: Node } {
    const { graph } = this;
    let borrow = graph.zero;
    const difference = a.map((word, i) => {
      const plain = graph.apply("sub", word, b[i] as Node);
      const result = graph.apply("sub", plain, borrow);
      borrow = graph.apply("or", graph.apply("lt", word, b[i] as Node), graph.apply("lt", plain, borrow));
      return result;
    });
    return { difference, borrow };
  }

  negate(a: Vector): Vector {
    return this.subtract(this.widen(this.graph.zero, a), a).difference;
  }

  negateIf(condition: Node, a: Vector): Vector {
    return this.select(condition, this.negate(a), a);
  }

  less(a: Vector, b: Vector, isSigned: boolean): Node {
    const { borrow } = this.subtract(a, b);
    return isSigned ? this.fold("xor", [borrow, this.sign(a), this.sign(b)]) : borrow;
  }

  /** In 32-bit digits, since WebAssembly gives no high half of a product. */
  multiply(a: Vector, b: Vector): Vector {
    const { graph } = this;
    if (a.length === 1) return this.each("mul", a, b);
    const digitsOf = (vector: Vector): Node[] =>
      vector.flatMap((word) => [graph.slice(word, 0, 32), graph.slice(word, 32, 32)]);
    const right = digitsOf(b);
    const total = right.map(() => graph.zero);
    for (const [i, digit] of digitsOf(a).entries()) {
      let carry = graph.zero;
      for (let j = i; j < total.length; j++) {
        const sum = this.fold("add", [graph.apply("mul", digit, right[j - i] as Node), total[j] as Node, carry]);
        total[j] = graph.slice(sum, 0, 32);
        carry = graph.slice(sum, 32, 32);
      }
    }
    return a.map((_, i) => graph.insert(total[2 * i] as Node, total[2 * i + 1] as Node, 32));
  }

  /** Unsigned. Dividing by zero gives zeros, as it does in Verilator. */
  divide(a: Vector, b: Vector): { quotient: Vector; remainder: Vector } {
    const { graph } = this;
    const isDefined = this.any(b);
    const zeros = this.widen(graph.zero, a);
    const { quotient, remainder } = a.length === 1 ? this.divideWord(a, b, isDefined) : this.divideLong(a, b);
    return { quotient: this.select(isDefined, quotient, zeros), remainder: this.select(isDefined, remainder, zeros) };
  }

  private divideWord(a: Vector, b: Vector, isDefined: Node): ReturnType<Vectors["divide"]> {
    const quotient = this.each("div", a, this.select(isDefined, b, [this.graph.one]));
    return { quotient, remainder: this.each("sub", a, this.each("mul", quotient, b)) };
  }

  private divideLong(a: Vector, b: Vector): ReturnType<Vectors["divide"]> {
    const { graph } = this;
    const quotient = a.map(() => graph.zero);
    let remainder: Vector = [...quotient];
    for (let i = 64 * a.length - 1; i >= 0; i--) {
      if (this.bit(a, i) === graph.zero && remainder.every((word) => word === graph.zero)) continue;
      const doubled = this.each("or", this.shiftUp(remainder, [graph.one]), this.widen(this.bit(a, i), a));
      const { difference, borrow } = this.subtract(doubled, b);
      remainder = this.select(borrow, doubled, difference);
      quotient[i >> 6] = graph.insert(quotient[i >> 6] as Node, graph.not(borrow), i & 63);
    }
    return { quotient, remainder };
  }

  /** Moves whole words first, and then bits. `step` is 1 for down and −1 for up. */
  private shift(a: Vector, amount: Vector, step: 1 | -1, fill: Node): Vector {
    const { graph } = this;
    const [low = graph.zero, ...high] = amount;
    let words = a;
    let place = 6;
    for (let by = 1; by < a.length; by *= 2, place++) {
      const moved = words.map((_, i) => words[i + step * by] ?? fill);
      words = this.select(graph.slice(low, place, 1), moved, words);
    }
    const isPast = this.any([graph.slice(low, place, 64 - place), ...high]);
    const bits = graph.slice(low, 0, 6);
    const rest = graph.apply("xor", bits, graph.number(63));
    const [away, back] = step === 1 ? (["shr", "shl"] as const) : (["shl", "shr"] as const);
    return words.map((word, i) => {
      // In two steps, since a shift by 64 would be one by 0.
      const entering = graph.apply(back, graph.apply(back, words[i + step] ?? fill, graph.one), rest);
      return graph.select(isPast, fill, graph.apply("or", graph.apply(away, word, bits), entering));
    });
  }

  shiftUp(a: Vector, amount: Vector): Vector {
    return this.shift(a, amount, -1, this.graph.zero);
  }

  /** `fill` is the bit that comes in at the top. */
  shiftDown(a: Vector, amount: Vector, fill: Node = this.graph.zero): Vector {
    return this.shift(a, amount, 1, this.graph.repeat(fill, 64));
  }
}
