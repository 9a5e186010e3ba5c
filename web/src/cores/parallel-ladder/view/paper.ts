import type { Presentation } from "../../presentation.ts";

export const paper: Presentation["source"] = {
  citation:
    "R. Kumari, T. Rout, B. Saini, J. G. Pandey and A. Karmakar, “An Efficient Hardware Implementation of Elliptic Curve Point Multiplication over $\\GF(2^m)$ on FPGA”.",
  comparison: [
    "Published: 1,298 cycles on B-163, with no breakdown. That is exactly 162 key bits at 6 cycles each, plus 326 for one inversion, which leaves out the set-up and the recovery of $x$ and $y$.",
    "Simulated: for a 163-bit $k$ this core takes those same 1,298 cycles, plus 3 to set up, 7 to prepare the division and 4 to recover $x$ and $y$, so 1,312 in all. In constant time it takes 1,316 for every $k$.",
    "The paper gives the six-cycle step and the multiplier. The register allocation, the set-up, the conversion, the inverter and the special cases are ours.",
  ],
};
