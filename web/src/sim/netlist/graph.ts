// Straight-line arithmetic on 64-bit words. Constants are folded, and the same operation is made only once.
import { checkSize } from "./fault.ts";

/** An index into the graph. A node's operands come before it. */
export type Node = number;

const ALL = 2n ** 64n - 1n;

/** As WebAssembly does them, unsigned. Comparisons give 0 or 1. */
const folds = {
  and: (a: bigint, b: bigint) => a & b,
  or: (a: bigint, b: bigint) => a | b,
  xor: (a: bigint, b: bigint) => a ^ b,
  add: (a: bigint, b: bigint) => a + b,
  sub: (a: bigint, b: bigint) => a - b,
  mul: (a: bigint, b: bigint) => a * b,
  div: (a: bigint, b: bigint) => a / b,
  shl: (a: bigint, b: bigint) => a << (b & 63n),
  shr: (a: bigint, b: bigint) => a >> (b & 63n),
  eq: (a: bigint, b: bigint) => BigInt(a === b),
  lt: (a: bigint, b: bigint) => BigInt(a < b),
};
export type Operator = keyof typeof folds;
const codes = Object.fromEntries(Object.keys(folds).map((operator, i) => [operator, i])) as Record<Operator, number>;

/** `bits` bounds the value's length, which saves masking it. */
export type Operation = { readonly bits: number; readonly operands: readonly Node[] } & (
  | { readonly kind: "constant"; readonly value: bigint }
  | { readonly kind: "load"; readonly address: number }
  | { readonly kind: Operator | "select" | "ones" }
);

export class Graph {
  readonly operations: Operation[] = [];
  private readonly constants = new Map<bigint, Node>();
  private readonly made = new Map<number, Node>();
  private readonly small = Array.from({ length: 65 }, (_, value) => this.constant(BigInt(value)));
  private readonly masks = Array.from({ length: 65 }, (_, bits) => this.constant(2n ** BigInt(bits) - 1n));
  readonly zero = this.constant(0n);
  readonly one = this.constant(1n);

  private push(operation: Operation): Node {
    checkSize("operations", this.operations.length);
    return this.operations.push(operation) - 1;
  }

  constant(value: bigint): Node {
    const known = this.constants.get(value);
    if (known !== undefined) return known;
    const node = this.push({ kind: "constant", value, operands: [], bits: value ? value.toString(2).length : 0 });
    this.constants.set(value, node);
    return node;
  }

  /** From 0 to 64. */
  number(value: number): Node {
    return this.small[value] as Node;
  }

  mask(bits: number): Node {
    return this.masks[bits] as Node;
  }

  load(address: number, bits: number): Node {
    return this.push({ kind: "load", address, operands: [], bits });
  }

  valueOf(node: Node): bigint | null {
    const operation = this.operations[node] as Operation;
    return operation.kind === "constant" ? operation.value : null;
  }

  bitsOf(node: Node): number {
    return (this.operations[node] as Operation).bits;
  }

  private bound(operator: Operator, a: Node, b: Node): number {
    const left = this.bitsOf(a);
    const right = this.bitsOf(b);
    switch (operator) {
      case "and":
        return Math.min(left, right);
      case "or":
      case "xor":
        return Math.max(left, right);
      case "add":
        return Math.max(left, right) + 1;
      case "mul":
        return left && right && left + right;
      case "div":
        return left;
      case "shl":
        return left && left + Number((this.valueOf(b) ?? 63n) & 63n);
      case "shr":
        return Math.max(0, left - Number((this.valueOf(b) ?? 0n) & 63n));
      case "sub":
        return 64;
      default:
        return 1;
    }
  }

  /** A divisor must not be zero. */
  apply(operator: Operator, a: Node, b: Node): Node {
    const left = this.valueOf(a);
    const right = this.valueOf(b);
    if (left !== null && right !== null) return this.constant(folds[operator](left, right) & ALL);
    const bits = Math.min(64, this.bound(operator, a, b));
    if (bits === 0) return this.zero;
    if (b === this.zero && operator !== "eq") return operator === "lt" ? this.zero : a;
    if (a === this.zero && (operator === "or" || operator === "xor" || operator === "add")) return b;
    if (operator === "and" && b === this.mask(this.bitsOf(b)) && this.bitsOf(a) <= this.bitsOf(b)) return a;
    if (operator === "lt" && a === b) return this.zero;

    const key = (a * 2 ** 22 + b) * 16 + codes[operator];
    const node = this.made.get(key) ?? this.push({ kind: operator, operands: [a, b], bits });
    this.made.set(key, node);
    return node;
  }

  /** The condition is 0 or 1. */
  select(condition: Node, whenSet: Node, otherwise: Node): Node {
    if (condition === this.one || whenSet === otherwise) return whenSet;
    if (condition === this.zero) return otherwise;
    if (whenSet === this.one && otherwise === this.zero) return condition;
    const bits = Math.max(this.bitsOf(whenSet), this.bitsOf(otherwise));
    return this.push({ kind: "select", operands: [whenSet, otherwise, condition], bits });
  }

  /** How many bits are set. */
  ones(word: Node): Node {
    return this.push({ kind: "ones", operands: [word], bits: 7 });
  }

  /** `length` bits from `from` up. */
  slice(word: Node, from: number, length: number): Node {
    return this.apply("and", this.apply("shr", word, this.number(from)), this.mask(length));
  }

  /** `length` copies of a bit. */
  repeat(bit: Node, length: number): Node {
    return length === 1 ? bit : this.apply("and", this.apply("sub", this.zero, bit), this.mask(length));
  }

  /** `word`, with `part` put in from bit `at` up, where it has zeros. */
  insert(word: Node, part: Node, at: number): Node {
    return this.apply("or", word, this.apply("shl", part, this.number(at)));
  }

  not(bit: Node): Node {
    return this.apply("xor", bit, this.one);
  }
}
