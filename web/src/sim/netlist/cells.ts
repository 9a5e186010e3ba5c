// What each of Yosys's combinational cells computes.
import type { Graph, Node } from "./graph.ts";
import { type Bits, type Cell, ONE, UNKNOWN, ZERO } from "./rtlil.ts";
import { type Vector, Vectors, wordsFor } from "./vectors.ts";

/** One cell's inputs, as words. */
class Operands {
  readonly math: Vectors;
  /** Of the output. */
  readonly width: number;
  /** Whether every operand is. */
  readonly isSigned: boolean;

  constructor(
    readonly cell: Cell,
    readonly graph: Graph,
    readonly gather: (bits: Bits) => Vector,
  ) {
    this.math = new Vectors(graph);
    this.width = this.bits("Y").length;
    this.isSigned = this.signs("A") && (!cell.ports.B || this.signs("B"));
  }

  bits(port: string): Bits {
    return this.cell.ports[port] ?? new Int32Array();
  }

  signs(port: string): boolean {
    return this.cell.parameters[`${port}_SIGNED`] === 1;
  }

  plain(port: string): Vector {
    return this.gather(this.bits(port));
  }

  /** Cut or extended to `width` bits. */
  sized(port: string, width: number, isSigned: boolean): Vector {
    const bits = this.bits(port);
    if (bits.length >= width) return this.gather(bits.subarray(0, width));
    const extended = new Int32Array(width).fill(isSigned ? (bits.at(-1) ?? ZERO) : ZERO);
    extended.set(bits);
    return this.gather(extended);
  }

  /** For an operation whose low bits do not depend on the higher ones. */
  low(port: string): Vector {
    return this.sized(port, this.width, this.isSigned);
  }

  /** A and B in whole words that hold both of them and the output, so that a sign is the top bit. */
  whole(): [Vector, Vector] {
    const width = 64 * wordsFor(Math.max(this.bits("A").length, this.bits("B").length, this.width));
    return [this.sized("A", width, this.isSigned), this.sized("B", width, this.isSigned)];
  }

  /** One of the words, as wide as the output, that a port holds side by side. */
  choice(port: string, index: number): Vector {
    return this.gather(this.bits(port).subarray(index * this.width, (index + 1) * this.width));
  }

  selects(): Node[] {
    return Array.from(this.bits("S"), (bit) => this.gather(Int32Array.of(bit))[0] as Node);
  }
}

/** Bits past the output's width may hold anything, and missing words are zero. */
type Meaning = (x: Operands) => Vector;

const negated =
  (meaning: Meaning): Meaning =>
  (x) => [x.graph.not(meaning(x)[0] as Node)];

const any: Meaning = (x) => [x.math.any(x.plain("A"))];
const parity: Meaning = (x) => [x.graph.slice(x.graph.ones(x.math.fold("xor", x.plain("A"))), 0, 1)];
const equal: Meaning = (x) => [x.math.equal(...x.whole())];
const less: Meaning = (x) => [x.math.less(...x.whole(), x.isSigned)];
const greater: Meaning = (x) => [x.math.less(...(x.whole().reverse() as [Vector, Vector]), x.isSigned)];
const truths = (x: Operands): Vector => [x.math.any(x.plain("A")), x.math.any(x.plain("B"))];

/** Rounds towards zero, and the remainder has the dividend's sign. */
function divide(x: Operands): ReturnType<Vectors["divide"]> {
  const { math, graph } = x;
  const [a, b] = x.whole();
  const signOf = (vector: Vector): Node => (x.isSigned ? math.sign(vector) : graph.zero);
  const { quotient, remainder } = math.divide(math.negateIf(signOf(a), a), math.negateIf(signOf(b), b));
  return {
    quotient: math.negateIf(graph.apply("xor", signOf(a), signOf(b)), quotient),
    remainder: math.negateIf(signOf(a), remainder),
  };
}

function power(x: Operands): Vector {
  const { math, graph } = x;
  const width = 64 * wordsFor(Math.max(x.bits("A").length, x.width));
  const base = x.sized("A", width, x.signs("A"));
  const exponent = x.plain("B");
  const one = math.widen(graph.one, base);
  let result = one;
  for (let i = x.bits("B").length - 1; i >= 0; i--) {
    result = math.multiply(result, result);
    result = math.select(math.bit(exponent, i), math.multiply(result, base), result);
  }
  if (!x.signs("B")) return result;
  // A negative power of anything but 1 and −1 rounds to zero.
  const isMinusOne = x.signs("A") ? math.equal(base, math.negate(one)) : graph.zero;
  const isUnit = graph.apply("or", math.equal(base, one), isMinusOne);
  const vanishes = graph.apply("and", math.bit(exponent, x.bits("B").length - 1), graph.not(isUnit));
  return math.select(vanishes, math.widen(graph.zero, base), result);
}

const shifted = (x: Operands, isSigned: boolean): Vector =>
  x.sized("A", Math.max(x.bits("A").length, x.width), isSigned);
const shiftUp: Meaning = (x) => x.math.shiftUp(x.sized("A", x.width, x.signs("A")), x.plain("B"));
const shiftDown: Meaning = (x) => x.math.shiftDown(shifted(x, x.signs("A")), x.plain("B"));

function shiftDownSigned(x: Operands): Vector {
  if (!x.signs("A")) return shiftDown(x);
  const a = x.sized("A", 64 * wordsFor(Math.max(x.bits("A").length, x.width)), true);
  return x.math.shiftDown(a, x.plain("B"), x.math.sign(a));
}

/** Down, or up by a negative amount. */
function shiftEitherWay(x: Operands, a: Vector): Vector {
  const { math } = x;
  if (!x.signs("B")) return math.shiftDown(a, x.plain("B"));
  const amount = x.sized("B", 64 * wordsFor(x.bits("B").length), true);
  return math.select(math.sign(amount), math.shiftUp(a, math.negate(amount)), math.shiftDown(a, amount));
}

function mux(x: Operands): Vector {
  // Yosys marks so the arm of an `if` whose value nothing reads.
  const isIdle = (port: string): boolean =>
    x.cell.name.startsWith("$procmux") && x.bits(port).every((bit) => bit === UNKNOWN);
  if (isIdle("A")) return x.plain("B");
  if (isIdle("B")) return x.plain("A");
  return x.math.select(x.selects()[0] as Node, x.plain("B"), x.plain("A"));
}

function binaryMux(x: Operands): Vector {
  const selects = x.selects();
  const pick = (level: number, first: number): Vector =>
    level < 0
      ? x.choice("A", first)
      : x.math.select(selects[level] as Node, pick(level - 1, first + 2 ** level), pick(level - 1, first));
  return pick(selects.length - 1, 0);
}

function demux(x: Operands): Vector {
  const { math, graph } = x;
  const amount = graph.apply("mul", x.plain("S")[0] as Node, graph.constant(BigInt(x.bits("A").length)));
  return math.shiftUp(x.sized("A", x.width, false), [amount]);
}

const meanings: Readonly<Record<string, Meaning>> = {
  $pos: (x) => x.low("A"),
  $not: (x) => x.math.invert(x.low("A")),
  $neg: (x) => x.math.negate(x.low("A")),
  $and: (x) => x.math.each("and", x.low("A"), x.low("B")),
  $or: (x) => x.math.each("or", x.low("A"), x.low("B")),
  $xor: (x) => x.math.each("xor", x.low("A"), x.low("B")),
  $xnor: (x) => x.math.invert(x.math.each("xor", x.low("A"), x.low("B"))),
  $add: (x) => x.math.add(x.low("A"), x.low("B")),
  $sub: (x) => x.math.subtract(x.low("A"), x.low("B")).difference,
  $mul: (x) => x.math.multiply(x.low("A"), x.low("B")),
  $div: (x) => divide(x).quotient,
  $mod: (x) => divide(x).remainder,
  $pow: power,
  $reduce_and: (x) => [x.math.equal(x.plain("A"), x.gather(x.bits("A").map(() => ONE)))],
  $reduce_or: any,
  $reduce_bool: any,
  $reduce_xor: parity,
  $reduce_xnor: negated(parity),
  $logic_not: negated(any),
  $logic_and: (x) => [x.math.fold("and", truths(x))],
  $logic_or: (x) => [x.math.fold("or", truths(x))],
  $eq: equal,
  $eqx: equal,
  $ne: negated(equal),
  $nex: negated(equal),
  $lt: less,
  $gt: greater,
  $le: negated(greater),
  $ge: negated(less),
  $shl: shiftUp,
  $sshl: shiftUp,
  $shr: shiftDown,
  $sshr: shiftDownSigned,
  $shift: (x) => shiftEitherWay(x, shifted(x, x.signs("A"))),
  $shiftx: (x) => shiftEitherWay(x, shifted(x, false)),
  $mux: mux,
  $pmux: (x) => x.selects().reduce((rest, select, i) => x.math.select(select, x.choice("B", i), rest), x.plain("A")),
  $bmux: binaryMux,
  $bwmux: (x) => {
    const differences = x.math.each("xor", x.plain("A"), x.plain("B"));
    return x.math.each("xor", x.plain("A"), x.math.each("and", differences, x.plain("S")));
  },
  $demux: demux,
};

export const combinationalTypes: ReadonlySet<string> = new Set(Object.keys(meanings));

/** Where an unknown may stand: in a choice that a right design never takes. */
export const mayBeUnknown = ({ type }: Cell, port: string): boolean =>
  type.endsWith("mux") ? port !== "S" : type === "$shiftx" && port === "A";

/** The output of a cell of one of `combinationalTypes`, with zeros above its width. */
export function valueOfCell(cell: Cell, graph: Graph, gather: (bits: Bits) => Vector): Vector {
  const operands = new Operands(cell, graph, gather);
  const value = (meanings[cell.type] as Meaning)(operands);
  return Array.from({ length: wordsFor(operands.width) }, (_, i) =>
    graph.slice(value[i] ?? graph.zero, 0, Math.min(64, operands.width - 64 * i)),
  );
}
