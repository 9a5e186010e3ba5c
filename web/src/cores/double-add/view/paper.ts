import type { Presentation } from "../../presentation.ts";

export const paper: Presentation["source"] = {
  citation:
    "Shylashree N., A. Deepika and V. Sridhar, “High Speed FPGA Based Elliptic Curve Cryptography Using Mixed Co-ordinates”, Elixir, 2012.",
  comparison: [
    "Published: 35.086 ns for the mixed design at 163 bits, and no count of cycles. That is less than the 40.691 ns given for one mixed addition, so it can be a clock period but not the time of a point multiplication.",
    "Simulated: a $k$ of $t$ bits, $w$ of them ones, takes $t − 1$ cycles to double and $w$ to add, plus 1 to set up, $2m + 1$ to invert and 3 to convert. On K-163 that is $t + w + 330$. Adding two equal points costs one cycle more.",
    "Counted on the RTL: 13 multipliers for a projective addition, 8 for a mixed one and 3 for a doubling, as published. The formulas for projective addition are corrected in $G$ and $Y3$, because as printed they do not give the sum.",
    "The paper gives the point blocks, the kind of multiplier and the negation multiplexer. The multiplier’s split, the registers, the bypasses, the inverter and the conversion are ours.",
  ],
};
