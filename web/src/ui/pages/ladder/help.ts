import type { HelpText } from "../../shell/Help.tsx";
import { shortcuts } from "../../views/transport/shortcuts.ts";

export const help: HelpText = {
  paragraphs: [
    "The chip, or core, computes $kP$: the point $P$ of an elliptic curve, added to itself $k$ times. It reads the key $k$ one bit at a time. Most designs keep two points, $jP$ and $(j + 1)P$: that is the Montgomery ladder. Double-and-add keeps only $jP$. $G$ is the curve’s standard point, and its order $n$ is the first multiple of it that gives the curve’s zero, the point at infinity.",
    "The numbers of $\\GF(2^m)$ are polynomials in $z$ with $m$ bits as coefficients, so 0x9 is $z³ + 1$ and adding is XOR. Those of $\\GF(p)$ are the integers modulo a prime. Affine coordinates are the plain $(x, y)$ of a point. The ladder keeps a pair $(X : Z)$ instead, whose $x$ is $X/Z$, to put off the slow division until the end.",
    "“RTL” is the real hardware design, simulated here. The “model” is a separate program that says what each register should hold. Click a unit to look inside it. To flip a bit of a register, click its value in the Registers table. “Constant time” reads the leading zeros of $k$ too, so that the time says nothing about the key.",
    "To change the hardware, open “RTL source” and press Edit. Your Verilog is compiled in this browser, and checked in the same way.",
  ],
  keys: shortcuts,
};
