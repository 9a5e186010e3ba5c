import type { Presentation } from "../../presentation.ts";

export const paper: Presentation["source"] = {
  citation:
    "S. Peter and P. Langendoerfer, “An Efficient Polynomial Multiplier in $\\GF(2^m)$ and its Application to ECC Designs”, DATE 2007.",
  comparison: [
    "Published, in Table 8, for 233 bits: 5,344 cycles with 2 segments, 9,251 with 4 and 26,999 with 8.",
    "Simulated, for a 232-bit $k$ on B-233: 5,170 cycles with 2 segments, 13,602 with 4 and 38,910 with 8. The multiplier is busy in 82%, 93% and 98% of them.",
    "The published 9,251 and 26,999 cannot be 233-bit runs. Such a key has 231 bits after its leading one, and each needs six products of 9 or 27 cycles, which alone take 12,474 or 37,422 cycles.",
    "Those two figures are exactly 986 × 9 + 377 and 986 × 27 + 377. A 162-bit key needs about 986 products (161 × 6, and some 20 to convert), so they are probably runs at 163 bits.",
    "The paper gives the multiplier, the ALU, the eight registers, the bus and the AMBA port, but no program. The program, the units’ latches, the accumulating product and the special cases are ours.",
  ],
};
