import fc from "fast-check";
import { expect, test } from "vitest";
import { generate } from "../../web/src/circuit/generate.ts";
import { karatsubaPlan } from "../../web/src/circuit/plan.ts";
import { valueTree } from "../../web/src/circuit/tree.ts";
import { carrylessProduct } from "../../web/src/math/binary-field.ts";
import { upTo } from "../support/curves.ts";

test.each([
  [163, false, { and: 26_569, xor: 26_244, xorDepth: 8 }],
  [41, true, { and: 15_129, xor: 16_024, xorDepth: 12 }],
  [41, false, { and: 15_048, xor: 15_937, xorDepth: 12 }],
  [1, true, { and: 6561, xor: 31_288, xorDepth: 22 }],
  [1, false, { and: 5576, xor: 25_461, xorDepth: 22 }],
])("163 bits with leaves of %i, padded %s", (leaf, padded, cost) => {
  expect(generate(karatsubaPlan(163, leaf), 163, padded).cost).toEqual(cost);
});

test("every node of a tree holds the product of its operands", () => {
  const check = (node) => node.product === carrylessProduct(node.a, node.b) && node.parts.every(check);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 70 }),
      fc.integer({ min: 1, max: 20 }),
      fc.boolean(),
      upTo(70),
      upTo(70),
      (bits, leaf, padded, x, y) => {
        const [a, b] = [x, y].map((value) => BigInt.asUintN(bits, value));
        const root = valueTree(generate(karatsubaPlan(bits, leaf), bits, padded), a, b)([], 10);
        expect([root.a, root.b, check(root)]).toEqual([a, b, true]);
      },
    ),
  );
});
