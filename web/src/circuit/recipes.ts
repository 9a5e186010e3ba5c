// One level of each method. With a cut, the top segment is simply shorter; without one, it is padded with zeros.
import { Builder, gated, type Step, shifted, slice, type Term } from "./module.ts";

export type Recipe = (bits: number, cut: number | null) => Step[];

/** The two operands of a smaller product. */
export type Pair = readonly [a: Term, b: Term];

export class Splitter extends Builder {
  /** The width of a segment. */
  readonly h: number;
  private readonly inputs: Pair;

  constructor(bits: number, cut: number | null, segments: number) {
    super(bits);
    this.h = cut ?? Math.ceil(bits / segments);
    const width = segments * this.h;
    this.inputs =
      cut === null && width > bits
        ? this.pair("padded", (name, i) => this.define(name, width, { kind: "pad", source: i ? "b" : "a" }))
        : [this.a, this.b];
  }

  private pair(suffix: string, make: (name: string, operand: 0 | 1) => Term): Pair {
    return [make(`a_${suffix}`, 0), make(`b_${suffix}`, 1)];
  }

  segment(suffix: string, index: number): Pair {
    return this.pair(suffix, (name, i) => this.sum(name, [slice(this.inputs[i], index * this.h, this.h)]));
  }

  alternate(suffix: string, from: number): Pair {
    const width = Math.ceil((this.inputs[0].length - from) / 2);
    return this.pair(suffix, (name, i) =>
      this.define(name, width, { kind: "pick", source: this.inputs[i].source, from }),
    );
  }

  added(suffix: string, x: Pair, y: Pair): Pair {
    return this.pair(suffix, (name, i) => this.sum(name, [x[i], y[i]]));
  }

  /** Named after its operands. */
  times([a, b]: Pair): Term {
    return this.product(`p${a.source.slice(1)}`, a, b);
  }

  /** The products of the two halves and of their sums, in the order low, mixed, high. */
  threeProducts(low = this.segment("low", 0), high = this.segment("high", 1)): [Term, Term, Term] {
    const mixed = this.added("mixed", low, high);
    return [this.times(low), this.times(mixed), this.times(high)];
  }
}

export const schoolbook: Recipe = (bits) => {
  const m = new Builder(bits);
  return m.result(Array.from({ length: bits }, (_, i) => shifted(gated(m.a, m.b, i), i)));
};

/** The mixed product arrives last. Adding it last saves a level over the order in which it is usually printed. */
export const karatsuba =
  (mixedLast: boolean): Recipe =>
  (bits, cut) => {
    const m = new Splitter(bits, cut, 2);
    const [low, mixed, high] = m.threeProducts();
    const middle = m.sum("middle", mixedLast ? [low, high, mixed] : [mixed, low, high], { inOrder: true });
    return m.result([low, shifted(middle, m.h), shifted(high, 2 * m.h)]);
  };

/** (1 + t)(low + t·high) + t·mixed, where t = z^h, forms the sum of the overlapping halves only once. */
export const refined: Recipe = (bits, cut) => {
  const m = new Splitter(bits, cut, 2);
  const [low, mixed, high] = m.threeProducts();
  const shared = m.sum("shared", [low, shifted(high, m.h)]);
  return m.result([shared, shifted(shared, m.h), shifted(mixed, m.h)]);
};

/** Splitting into even and odd bits makes the pieces of the result interleave, which saves a level. */
export const overlapFree: Recipe = (bits, cut) => {
  const m = new Splitter(bits, cut, 2);
  const [even, mixed, odd] = m.threeProducts(m.alternate("even", 0), m.alternate("odd", 1));
  const spread = ({ source, length }: Term): Term =>
    m.define(`${source}_spread`, 2 * length - 1, { kind: "spread", source });
  const evens = spread(m.sum("evens", [even, shifted(odd, 1)], { width: bits }));
  const odds = spread(m.sum("odds", [even, odd, mixed], { width: bits - 1, inOrder: true }));
  return m.result([evens, shifted(odds, 1)]);
};

/** Six products for nine, with the same saving as the refined two-way split. */
export const threeWay: Recipe = (bits, cut) => {
  const m = new Splitter(bits, cut, 3);
  const [s0, s1, s2] = [m.segment("0", 0), m.segment("1", 1), m.segment("2", 2)];
  const sums = [m.added("01", s0, s1), m.added("02", s0, s2), m.added("12", s1, s2)];
  const plain = [s0, s1, s2].map((pair, i) => shifted(m.times(pair), i * m.h));
  const mixed = sums.map((pair, i) => shifted(m.times(pair), (i + 1) * m.h));
  const shared = m.sum("shared", plain);
  return m.result([shared, shifted(shared, m.h), shifted(shared, 2 * m.h), ...mixed]);
};

/** The top bits are multiplied by the schoolbook method, which costs 4n gates on top of n bits. */
export const peel: Recipe = (bits) => {
  const top = bits - 1;
  const m = new Splitter(bits, top, 2);
  const rest = m.segment("rest", 0);
  return m.result([m.times(rest), shifted(gated(m.b, m.a, top), top), shifted(gated(rest[0], m.b, top), top)]);
};

/** Karatsuba's trick on every pair of bits at once: a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j. */
export const general: Recipe = (bits) => {
  const m = new Builder(bits);
  const diagonal = m.define("diagonal", bits, { kind: "and", a: "a", b: "b" });
  const pairs = Array.from({ length: bits - 1 }, (_, i) => {
    const [gap, width] = [i + 1, bits - i - 1];
    for (const operand of [m.a, m.b])
      m.sum(`${operand.source}_gap${gap}`, [slice(operand, 0, width), slice(operand, gap)]);
    const { source } = m.define(`gap${gap}`, width, { kind: "and", a: `a_gap${gap}`, b: `b_gap${gap}` });
    return shifted(m.define(`${source}_spread`, 2 * width - 1, { kind: "spread", source }), gap);
  });
  return m.result([...Array.from({ length: bits }, (_, i) => shifted(diagonal, i)), ...pairs]);
};
