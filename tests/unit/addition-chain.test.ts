import { expect, test } from "vitest";
import { additionChain } from "../../web/src/math/addition-chain.ts";
import { BinaryField } from "../../web/src/math/binary-field.ts";

test.each([
  [[4, 1, 0], "2 3"],
  [[163, 7, 6, 3, 0], "2 4 5 10 20 40 80 81 162"],
  [[233, 74, 0], "2 3 6 7 14 28 29 58 116 232"],
  [[571, 10, 5, 2, 0], "2 4 8 16 17 34 35 70 71 142 284 285 570"],
])("the chain for the field %j is 1 %s, and inverts with m − 1 squarings", (polynomial, expected) => {
  const field = new BinaryField(polynomial);
  const chain = additionChain(field.bits);
  expect(chain.map(({ to }) => to).join(" ")).toBe(expected);
  expect(chain.reduce((sum, { squarings }) => sum + squarings, 1)).toBe(field.bits - 1);

  const a = 0xbn;
  let power = a;
  for (const { kind, squarings } of chain) {
    const factor = kind === "double" ? power : a;
    for (let i = 0; i < squarings; i++) power = field.square(power);
    power = field.multiply(power, factor);
  }
  expect(field.multiply(field.square(power), a)).toBe(1n);
});
