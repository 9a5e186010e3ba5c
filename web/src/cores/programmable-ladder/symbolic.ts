// What a register holds, as an expression over the values at the start of the key bit.
// Sums are never multiplied out, so an expression reads much as its schedule built it.
import { type Algebra, afterCycle, coordinates, type Name, type Program, type Values } from "./program.ts";

/** Exponents by factor. A factor is a name, or a sum in brackets. */
type Term = ReadonlyMap<string, number>;

/** A sum of terms, or null once it is too long to read. Every cycle could otherwise double its length. */
export type Expression = readonly Term[] | null;

const LONGEST = 160;

const raised = (exponent: number): string =>
  exponent === 1 ? "" : `${exponent}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

/** Constants first, then coordinates, then brackets. */
const rank = (factor: string): string => `${factor.startsWith("(") ? 2 : /^[xb]/.test(factor) ? 0 : 1}${factor}`;

const termText = (term: Term): string =>
  [...term]
    .sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1))
    .map(([factor, exponent]) => factor + raised(exponent))
    .join("·");

export const expressionText = (expression: Expression | undefined): string | null =>
  expression ? expression.map(termText).sort().join(" + ") || "0" : null;

const bounded = (terms: readonly Term[]): Expression => ((expressionText(terms)?.length ?? 0) > LONGEST ? null : terms);

const asTerm = (terms: readonly Term[]): Term =>
  terms.length === 1 ? (terms[0] as Term) : new Map([[`(${expressionText(terms)})`, 1]]);

function multiply(a: Expression, b: Expression): Expression {
  if (a?.length === 0 || b?.length === 0) return [];
  if (!a || !b) return null;
  const product = new Map(asTerm(a));
  for (const [factor, exponent] of asTerm(b)) product.set(factor, (product.get(factor) ?? 0) + exponent);
  return bounded([product]);
}

function add(a: Expression, b: Expression): Expression {
  if (!a || !b) return null;
  const without = (terms: readonly Term[], others: readonly Term[]): Term[] =>
    terms.filter((term) => !others.some((other) => termText(other) === termText(term)));
  // In characteristic 2, equal terms cancel.
  return bounded([...without(a, b), ...without(b, a)]);
}

const expressions: Algebra<Expression> = { add, multiply, square: (a) => multiply(a, a) };

/** The registers at the start, and after each cycle. `rename` gives the names to write the coordinates with. */
export function expressionsAlong(program: Program, rename = (name: Name): string => name): Values<Expression>[] {
  const inputs = [...coordinates, "x", "b"] as const;
  let values: Values<Expression> = Object.fromEntries(inputs.map((name) => [name, [new Map([[rename(name), 1]])]]));
  const along = [values];
  for (const cycle of program) {
    values = afterCycle(values, cycle, expressions);
    along.push(values);
  }
  return along;
}
