// The challenges' targets are the least: by search for the usual formulas, and by degree for any formula.
import { describe, expect, test } from "vitest";
import { fewestCycles } from "../../web/src/analysis/schedule/bound.ts";
import { challenges } from "../../web/src/analysis/schedule/challenges.ts";
import { wantedPairs } from "../../web/src/cores/programmable-ladder/counterexample.ts";
import { hardware } from "../../web/src/cores/programmable-ladder/program.ts";
import { addPoints, multiplyPoint, pointWithX } from "../../web/src/math/affine.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { curve, scalarsBelowOrder } from "../support/curves.ts";

test.each(challenges.filter(({ cycles }) => cycles !== null))("no placement beats the target of $id", (challenge) => {
  expect(fewestCycles(challenge.limits, curve(challenge.curve).b === 1n)).toBe(challenge.cycles);
});

test("the search counts one operation at a time, and knows when the units cannot do it", () => {
  expect(fewestCycles({ ...hardware, busy: 1 }, false)).toBe(14);
  expect(fewestCycles({ ...hardware, multiplier: 1, squarer: 0 }, false)).toBe(11);
  expect(fewestCycles({ ...hardware, adder: 0 }, false)).toBe(Number.POSITIVE_INFINITY);
});

// A schedule has no constants, so a register holds a polynomial over GF(2) in the inputs. A cycle at most doubles its degree.
describe("for any formula", () => {
  const named = curve("K-571");
  const { field, subgroup } = named;
  const [first, second, third, fourth] = scalarsBelowOrder(named, 4);

  const monomials = ([value, ...others], degree) =>
    value === undefined
      ? [1n]
      : [
          ...monomials(others, degree),
          ...(degree > 0 ? monomials([value, ...others], degree - 1).map((rest) => field.multiply(value, rest)) : []),
        ];

  /** Whether no sum of some of these is 0. */
  function areIndependent(values) {
    const pivots = new Map();
    return values.every((value) => {
      let rest = value;
      while (pivots.has(bitLength(rest))) rest ^= pivots.get(bitLength(rest));
      if (rest !== 0n) pivots.set(bitLength(rest), rest);
      return rest !== 0n;
    });
  }

  function inputsAt(on, P, D) {
    const A = addPoints(on, D, P);
    return { XA: field.multiply(A.x, first), ZA: first, XD: field.multiply(D.x, second), ZD: second, x: P.x, b: on.b };
  }

  // After three cycles XD is a polynomial of degree 4 at most, or a product of two. It must be 0 when D has order 4.
  // At this such input no polynomial of degree 4 is 0, unless it is 0 everywhere.
  test("a step for every b takes four cycles", () => {
    const on = withCoefficients(named, 0n, field.square(field.square(third)));
    const [P] = [0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n].flatMap((offset) => pointWithX(on, fourth ^ offset, false) ?? []);
    const inputs = inputsAt(on, P, pointWithX(on, third, false));
    expect(wantedPairs(field, inputs).D[0]).toBe(0n);
    expect(monomials(Object.values(inputs), 4)).toHaveLength(210);
    expect(areIndependent(monomials(Object.values(inputs), 4))).toBe(true);
    expect(areIndependent(monomials([inputs.XD, inputs.ZD, inputs.b], 5))).toBe(false);
  });

  // After two cycles XA and ZA have degree 4 at most. To be the sum (X : Z), they need XA·Z + ZA·X = 0.
  test("a step for b = 1 takes three", () => {
    const { b, ...inputs } = inputsAt(named, subgroup.generator, multiplyPoint(named, third, subgroup.generator));
    const terms = (degree) =>
      wantedPairs(field, { ...inputs, b }).A.flatMap((coordinate) =>
        monomials(Object.values(inputs), degree).map((monomial) => field.multiply(monomial, coordinate)),
      );
    expect([b, terms(4).length, areIndependent(terms(4))]).toEqual([1n, 252, true]);
    expect(areIndependent(terms(5))).toBe(false);
  });
});
