// A circuit as named words. Gates, Verilog and the bit strips are all made from this one description.

/** Some bits of a signal, placed at an offset, and perhaps ANDed with one bit of another signal. */
export interface Term {
  readonly source: string;
  readonly from: number;
  readonly length: number;
  readonly at: number;
  readonly gate?: { readonly source: string; readonly bit: number };
}

export type Operation =
  /** XOR. Each bit adds its earliest inputs first, unless `inOrder`. */
  | { readonly kind: "sum"; readonly terms: readonly Term[]; readonly inOrder?: boolean }
  | { readonly kind: "and"; readonly a: string; readonly b: string }
  /** Zeros on top. Unlike the bits that a sum leaves out, they can be counted as feeding gates. */
  | { readonly kind: "pad"; readonly source: string }
  /** Every other bit, starting at `from`. */
  | { readonly kind: "pick"; readonly source: string; readonly from: number }
  /** Bit i moves to bit 2i. */
  | { readonly kind: "spread"; readonly source: string }
  | { readonly kind: "constant"; readonly value: bigint }
  /** A smaller multiplier: one of the module's parts. */
  | { readonly kind: "product"; readonly a: string; readonly b: string; readonly part: number }
  | { readonly kind: "choose"; readonly select: string; readonly whenSet: string; readonly otherwise: string }
  /** `next` may be defined further down. */
  | { readonly kind: "register"; readonly next: string }
  /** From the sequencer: one value for each cycle of a multiplication. */
  | { readonly kind: "table"; readonly values: readonly bigint[] };

export type Step = Operation & { readonly name: string; readonly width: number };

/** Has the inputs a and b, and its last step is its output. */
export interface Module {
  readonly title: string;
  readonly bits: number;
  readonly steps: readonly Step[];
  readonly parts: readonly Module[];
}

export const slice = (term: Term, from: number, length = term.length): Term => ({
  ...term,
  from: term.from + from,
  length: Math.max(0, Math.min(length, term.length - from)),
});
export const shifted = (term: Term, by: number): Term => ({ ...term, at: term.at + by });
export const gated = (term: Term, by: Term, bit: number): Term => ({
  ...term,
  gate: { source: by.source, bit: by.from + bit },
});
const whole = (source: string, length: number): Term => ({ source, from: 0, length, at: 0 });

export class Builder {
  readonly steps: Step[] = [];
  readonly a: Term;
  readonly b: Term;
  private parts = 0;

  constructor(readonly bits: number) {
    this.a = whole("a", bits);
    this.b = whole("b", bits);
  }

  define(name: string, width: number, operation: Operation): Term {
    this.steps.push({ ...operation, name, width });
    return whole(name, width);
  }

  /** Terms are cut off at `width`, and bits that no term reaches are 0. A sum of nothing is an empty term. */
  sum(name: string, terms: readonly Term[], { width, inOrder }: { width?: number; inOrder?: boolean } = {}): Term {
    const kept = terms
      .map((term) => slice(term, 0, (width ?? Number.POSITIVE_INFINITY) - term.at))
      .filter(({ length }) => length > 0);
    const reach = width ?? Math.max(0, ...kept.map(({ at, length }) => at + length));
    return reach === 0 ? whole(name, 0) : this.define(name, reach, { kind: "sum", terms: kept, inOrder });
  }

  /** The operands are whole signals of one width. */
  product(name: string, a: Term, b: Term): Term {
    return this.define(name, 2 * a.length - 1, { kind: "product", a: a.source, b: b.source, part: this.parts++ });
  }

  /** Ends with the product of the two inputs. Anything above its top bit is 0, and is dropped. */
  result(terms: readonly Term[]): Step[] {
    this.sum("p", terms, { width: 2 * this.bits - 1 });
    return this.steps;
  }
}

export const productsIn = (steps: readonly Step[]): Extract<Step, { kind: "product" }>[] =>
  steps.filter((step) => step.kind === "product");

export const outputOf = ({ steps }: Module): Step => steps.at(-1) as Step;

/** A table that only tells the first cycle from the rest can use the sequencer's own flag. */
export const needsRegister = (step: Step): boolean => step.kind === "table" && new Set(step.values.slice(1)).size > 1;
