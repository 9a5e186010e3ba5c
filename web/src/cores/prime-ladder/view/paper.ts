import type { Presentation } from "../../presentation.ts";
import type { Variant } from "../design.ts";

const citation =
  "This ladder is ours, not a paper’s. Only its multiplier is from M. M. Islam, M. S. Hossain, M. Shahjalal, M. K. Hasan and Y. M. Jang, “Area-Time Efficient Hardware Implementation of Modular Multiplication for Elliptic Curve Cryptography”, IEEE Access, 2020.";

const products = {
  msb: "Published: Design 1 takes $m + 1$ cycles a product, which is 257 on P-256. Simulated: this multiplier takes the same, and the ladder adds one cycle to write the product.",
  lsb: "Published: Design 2 takes $m + 1$ cycles a product at most, which is 257 on P-256. Simulated: this multiplier takes the bit length of its second factor plus one, and the ladder adds one cycle to write the product. The time therefore depends on secret values, so this core has no constant-time mode.",
};

const formulas =
  "A key bit takes 19 products and 16 sums, with the $x$-only formulas of Brier and Joye. They have no exceptional case on any curve that is not singular. The one inversion raises the denominator to the power $p − 2$ on the same multiplier.";

const word: Presentation["source"] = {
  citation:
    "This ladder and its multiplier are ours, not a paper’s. The method is from P. L. Montgomery, “Modular Multiplication Without Trial Division”, Mathematics of Computation, 1985.",
  comparison: [
    "A product takes one cycle to start, one for each word, one to subtract $p$, and one to be written. A word has 16 bits, or 4 for a prime of up to 16 bits.",
    "Six products bring values into Montgomery form, and two bring the result out. All other steps are those of the other prime ladders.",
    formulas,
  ],
};

export function paper(variant: Variant): Presentation["source"] {
  if (variant === "word") return word;
  const scope =
    "The paper stops at the multiplier, so it has no figure for a point multiplication. The adder, the registers, the program and the inversion are ours.";
  return { citation, comparison: [scope, products[variant], formulas] };
}
