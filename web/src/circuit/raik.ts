// Peter and Langendoerfer's four-way split: nine products, put together with 24 XORs of a segment's width.
import { shifted, slice, type Term } from "./module.ts";
import { type Recipe, Splitter } from "./recipes.ts";

// L1 and H1 are the low and high halves of the first product, and so on.

/** The paper's sequence, wired as written. */
const LITERAL = `
  c0 = L1; c1 = L1 H1; c7 = H2; c6 = L2 H2; c1 = c1 L3; c5 = H3 L4; c6 = c6 H4;
  c2 = c1 c5 H5; c1 = c1 L5; c5 = c5 c6; c5 = c5 L6; c6 = c6 H6;
  c3 = c1 c5; c4 = H7 c2 c0; c5 = c5 H7; t = L7 H8; c2 = c2 L8;
  c3 = c3 t c7 L8; c4 = c4 t c6; c3 = c3 L9; c4 = c4 H9`;

/** The same gates, with each sum built from its earliest inputs first. */
const REBALANCED = `
  u = L1 H1 L3; v = H3 L4; w = L2 H2 H4; t = L7 H8; e = u v H5; g = v w L6;
  c0 = L1; c1 = u L5; c2 = e L8; c5 = g H7; c6 = w H6; c7 = H2;
  c3 = c1 g t H2 L8 L9; c4 = e c6 t L1 H7 H9`;

export function raik(literal: boolean): Recipe {
  const lines = (literal ? LITERAL : REBALANCED).split(";").map((line) => line.trim().split(/[ =]+/));
  return (bits, cut) => {
    const m = new Splitter(bits, cut, 4);
    const [s0, s1, s2, s3] = [m.segment("0", 0), m.segment("1", 1), m.segment("2", 2), m.segment("3", 3)];
    const [s01, s23] = [m.added("01", s0, s1), m.added("23", s2, s3)];
    const pairs = [s0, s3, s1, s2, s01, s23, m.added("13", s1, s3), m.added("02", s0, s2), m.added("0123", s01, s23)];

    const values = new Map<string, Term>();
    for (const [i, pair] of pairs.entries()) {
      const product = m.times(pair);
      values.set(`L${i + 1}`, slice(product, 0, m.h)).set(`H${i + 1}`, slice(product, m.h));
    }
    for (const [i, [name = "", ...sources]] of lines.entries()) {
      const terms = sources.map((source) => values.get(source) as Term);
      values.set(name, m.sum(values.has(name) ? `${name}_${i}` : name, terms, { inOrder: literal }));
    }
    return m.result(Array.from({ length: 8 }, (_, i) => shifted(values.get(`c${i}`) as Term, i * m.h)));
  };
}
