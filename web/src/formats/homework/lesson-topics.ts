// Exercises on the arithmetic of the lessons, with the lessons' own fields.
import { type BinaryField, carrylessProduct } from "../../math/binary-field.ts";
import { bitLength, exponentsOf } from "../../math/bits.ts";
import type { Curve } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { whole } from "../answers/answer-kinds.ts";
import { elementIn } from "../answers/field-kinds.ts";
import { hex, polynomial, superscript } from "../notation.ts";
import { chain, type Line, type Step } from "../working/working.ts";
import { blank, type Topic } from "./exercise.ts";

const fieldOf = (curve: string): BinaryField => (findCurve(curve) as Curve<BinaryField>).field;

const stated = (name: string, value: bigint): Line => ({ formula: chain(name, polynomial(value), hex(value)) });

/** Long division by f, one leading term at a time. */
function reductionStep({ bits, modulus }: BinaryField, unreduced: bigint): Step {
  const lines: Line[] = [];
  let rest = unreduced;
  while (bitLength(rest) > bits) {
    const shift = bitLength(rest) - 1 - bits;
    const multiple = modulus << BigInt(shift);
    const name = shift === 0 ? "f" : `${polynomial(1n << BigInt(shift))}·f`;
    lines.push({ formula: `${hex(rest)} + ${name} = ${hex(rest)} + ${hex(multiple)} = ${hex(rest ^ multiple)}` });
    rest ^= multiple;
  }
  return {
    words: `Cancel each term from $z${superscript(bits)}$ up with a multiple of $f$. Every sum is an XOR.`,
    lines,
  };
}

const product: Topic = {
  id: "binary-product",
  title: "Multiply in GF(2⁴)",
  lesson: 1,
  choose(draw) {
    const a = BigInt(draw(9, 15));
    const b = BigInt(draw(5, 15));
    const field = fieldOf("toy-4");
    const before = carrylessProduct(a, b);
    const copies = exponentsOf(b).map((shift) => hex(a << BigInt(shift)));
    return () => ({
      task: `In $\\GF(2^4)$, with $f = z⁴ + z + 1$, multiply ${hex(a)} by ${hex(b)}. Show the product before and after reduction.`,
      blanks: [blank("before", elementIn(), before), blank("after", elementIn(field), field.multiply(a, b))],
      working: () => [
        {
          words: `Add a shifted copy of $${hex(a)}$ for each term of $${hex(b)} = ${polynomial(b)}$.`,
          lines: [{ formula: chain(copies.join(" + "), hex(before), polynomial(before)) }],
        },
        reductionStep(field, before),
      ],
    });
  },
};

const square: Topic = {
  id: "binary-square",
  title: "Square in GF(2⁸)",
  lesson: 1,
  choose(draw) {
    const a = BigInt(draw(0x21, 0xff));
    const field = fieldOf("toy-8");
    const spread = carrylessProduct(a, a);
    return () => ({
      task: `In $\\GF(2^8)$, with $f = z⁸ + z⁴ + z³ + z + 1$, square ${hex(a)}.`,
      blanks: [blank("", elementIn(field), field.square(a))],
      working: () => [
        { words: "Squaring doubles each exponent.", lines: [stated("a", a), stated("a^{2}", spread)] },
        reductionStep(field, spread),
      ],
    });
  },
};

const karatsuba: Topic = {
  id: "karatsuba",
  title: "One level of Karatsuba",
  lesson: 6,
  choose(draw) {
    const [aH, aL, bH, bL] = [0, 1, 2, 3].map(() => BigInt(draw(2, 15))) as [bigint, bigint, bigint, bigint];
    const a = (aH << 4n) | aL;
    const b = (bH << 4n) | bL;
    const L = carrylessProduct(aL, bL);
    const M = carrylessProduct(aH ^ aL, bH ^ bL);
    const H = carrylessProduct(aH, bH);
    const unreduced = carrylessProduct(a, b);
    const line = (name: string, x: bigint, y: bigint): Line => ({
      formula: chain(name, `${hex(x)} · ${hex(y)}`, hex(carrylessProduct(x, y))),
    });
    const shifted = [H << 8n, (L ^ M ^ H) << 4n, L].map(hex).join(" + ");
    return () => ({
      task: `Multiply the polynomials ${hex(a)} and ${hex(b)} with one level of Karatsuba. Give $L$, $M$, $H$ and the unreduced product.`,
      blanks: Object.entries({ $L$: L, $M$: M, $H$: H, product: unreduced }).map(([label, value]) =>
        blank(label, elementIn(), value),
      ),
      working: () => [
        {
          words: "Each half is one hex digit. Three products of halves are enough:",
          lines: [
            line("L = a_{L}·b_{L}", aL, bL),
            line("M = (a_{H} + a_{L})(b_{H} + b_{L})", aH ^ aL, bH ^ bL),
            line("H = a_{H}·b_{H}", aH, bH),
            { formula: chain("H·z⁸ + (L + M + H)·z⁴ + L", shifted, hex(unreduced)) },
          ],
        },
      ],
    });
  },
};

const PRIME = 251;

const interleaved: Topic = {
  id: "interleaved",
  title: "Interleaved multiplication modulo 251",
  lesson: 9,
  choose(draw) {
    const x = draw(130, 250);
    const y = draw(17, 31);
    const bits = [4, 3, 2, 1, 0];
    const after = (bit: number): number => (x * (y >> bit)) % PRIME;
    function line(bit: number): Line {
      const digit = (y >> bit) & 1;
      const sum = 2 * after(bit + 1) + digit * x;
      const taken = sum - after(bit);
      return {
        formula: `V = 2 · ${after(bit + 1)} + ${digit} · ${x} = ${sum}`,
        remark: `so after bit ${bit}, $Z = ${taken > 0 ? `${sum} − ${taken} = ` : ""}${after(bit)}$`,
      };
    }
    return () => ({
      task: `Multiply $X = ${x}$ by $Y = ${y}$ modulo ${PRIME} by the interleaved method, from the leading one of $Y$. Give $Z$ after each bit.`,
      blanks: bits.map((bit) => blank(`after bit ${bit}, $Z$`, whole, after(bit))),
      working: () => [{ words: `In binary, $Y = ${y.toString(2)}_{2}$. Start with $Z = 0$.`, lines: bits.map(line) }],
    });
  },
};

export const binaryTopics = [product, square];
export const multiplierTopics = [karatsuba, interleaved];
