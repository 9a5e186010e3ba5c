import { exponentsOf } from "../../../math/bits.ts";
import type { Frame, Job, Read } from "../../core.ts";
import { isConstantTime } from "../../options.ts";
import { roles } from "../../shared/ladder.ts";
import { hasNoInverse } from "../../shared/view/ladder.ts";
import { productRow } from "../phases.ts";
import type { Row } from "../program.ts";
import type { Shape } from "../shape.ts";

function ladderSentences(read: Read): string[] {
  const { XA, ZA, XD, ZD } = roles(read("key_bit") === 1n);
  return [
    `$(${XA} : ${ZA})$ will take the sum of the two points; the bus carries one value at a time, so the multiplier stages $${ZA}$ first.`,
    `one transfer has two listeners: $${XD}$ starts the cross product $${XD}·${ZA}$, and the ALU takes it too, to double $(${XD} : ${ZD})$.`,
    `while that product runs, $${XA}$ is staged for the next one, and the ALU squares $${XD}$ in place, which needs no bus.`,
    `$${XD}²$ is put back in $${XD}$, whose old value is no longer needed, so that the ALU is free.`,
    `as the first product ends, $${ZD}$ starts the other cross product, $${XA}·${ZD}$, and goes into the ALU as well.`,
    `the accumulator holds $${XD}·${ZA}$ for just this cycle, so it is saved in $${ZA}$, while the ALU squares $${ZD}$.`,
    `$${ZD}²$ leaves the ALU to be staged, and at the same edge the ALU squares it again to give $${ZD}⁴$.`,
    `$${XD}²$ meets the staged $${ZD}²$ to start the third product, which will be the new $${ZD}$ of the doubled point.`,
    `the second cross product, $${XA}·${ZD}$, is saved in $${XA}$ before the running product overwrites it.`,
    `$${ZD}⁴$ moves from the ALU to the multiplier’s staging latch, ready for the fourth product.`,
    `the curve’s $b$ starts $b·${ZD}⁴$, one of the two terms of the new $${XD}$.`,
    `$${XD}²·${ZD}²$ leaves the accumulator as the new $${ZD}$, the first of this bit’s four results.`,
    "the cross products must be both multiplied and added, so the first goes to the multiplier and the ALU at once.",
    "the other cross product goes to both units too: the ALU adds the two, and the multiplier starts on their product.",
    `$b·${ZD}⁴$ is parked in $${XA}$, which is free for now, while the ALU squares the sum of the cross products.`,
    `that square is the new $${ZA}$, and it is also staged, because the new $${XA}$ needs it.`,
    `the new $${ZA}$ is multiplied by $x$, as the two points differ by $P$; this adds onto the last product, which saves transfers.`,
    `the ALU squares $${XD}²$ straight off the bus to give $${XD}⁴$, the other term of the new $${XD}$.`,
    `the parked $b·${ZD}⁴$ is added to $${XD}⁴$ in the ALU.`,
    `the sum becomes the new $${XD}$, which ends the doubling.`,
    `the accumulator gives the new $${XA}$, which ends the addition, so both pairs are points again, still exactly $P$ apart.`,
  ];
}

const initSentences = [
  "the leading one of $k$ stands for $P$ itself, so $X1$ takes $x$, and the ALU squares it off the same bus to start on $2P$.",
  "$x²$ is the $Z$ of $2P$, and squaring it again in place gives $x⁴$, the first term of its $X$.",
  "the ALU adds the curve’s $b$, the other term of the $X$ of $2P$.",
  "$x⁴ + b$ goes to $X2$, which completes $2P$.",
  "$Z1$ becomes 1, so the ladder starts from $(P, 2P)$, two points that are exactly $P$ apart.",
];

const infinitySentences = (job: Job): string[] => [
  isConstantTime(job)
    ? "the ladder starts from infinity and $P$, so that it can read every bit of $k$ and take the same time for any key; $X1$ becomes 1."
    : "$k = 0$ has no leading one, so the ladder starts from infinity and $P$, with no bits to read; $X1$ becomes 1.",
  "$Z1$ becomes 0, and $(1 : 0)$ is the point at infinity.",
  "$X2$ takes the $x$ of $P$.",
  "$Z2$ becomes 1, so the two pairs are infinity and $P$, exactly $P$ apart.",
];

const prepareSentences = [
  "$(X1 : Z1)$ is now $kP$, and since division is slow, its $x$ and $y$ will share one denominator; $x$ is staged for two products.",
  "$Z2$ starts $x·Z2$, which both coordinates need.",
  "the ladder dropped $y$, so winning it back takes both points; the ALU takes $X2$ to start on $N$, the numerator for $y$.",
  "$x$ is still staged, so $Z1$ alone is enough to start $x·Z1$.",
  "$x·Z2$ is saved in $X2$ and also added in the ALU, which gives one factor of the first term of $N$.",
  "$Z1$ is staged for $Z1·Z2$, which both $N$ and the denominator need.",
  "$Z2$ starts $Z1·Z2$, the last use of either value.",
  "$x·Z1$ is saved in $Z1$ before the running product overwrites it.",
  "$X2 + x·Z2$ is parked in $Z2$, so that the ALU can form the other factor.",
  "$X1$ goes to both units: the multiplier needs it for the affine $x$, and the ALU for $N$.",
  "$X1$ is multiplied by $x·Z2$, so that it can use the shared denominator too.",
  "$Z1·Z2$ is saved in $X2$ before the running product overwrites it.",
  "the ALU adds $x·Z1$, which gives the other factor, $X1 + x·Z1$.",
  "$X1 + x·Z1$ moves from the ALU to the multiplier’s staging latch.",
  "the two factors start the first term of $N$.",
  "$x·X1·Z2$, the numerator for $x$, is saved in $X1$.",
  "the ALU squares $x$ off the bus, for the second term of $N$.",
  "the ALU adds the $y$ of $P$, which is used here for the first time.",
  "$Z1·Z2$ is staged, and will serve the next two products.",
  "$(x² + y)·Z1·Z2$ starts, and adds onto the first term in the accumulator to give $N$.",
  "$x$ meets the same staged $Z1·Z2$ to start the shared denominator.",
  "$N$ is saved in $X2$, where it waits for the inverse.",
  "the denominator $x·Z1·Z2$ is saved in $Z1$, because the inversion multiplies by it again.",
];

function recoverSentences(read: Read): string[] {
  if (read("infinity") === 1n) {
    const wasted =
      "$Z1$ was 0, so $kP$ is the point at infinity: this work is unused, and runs only to keep the time the same.";
    const last = "the core is done, and the infinity bit of its status is the answer: $kP$ has no $x$ or $y$.";
    return [...Array<string>(10).fill(wasted), last];
  }
  if (read("negate") === 1n) {
    const wasted =
      "$Z2$ was 0, so the formula for $y$ has divided by 0: this work is unused, and runs only to keep the time the same.";
    return [
      ...Array<string>(3).fill(wasted),
      "$(k + 1)P$ is the point at infinity, so $kP$ must be $−P$, and $X1$ takes $x$ instead of the product.",
      ...Array<string>(3).fill(wasted),
      "the ALU takes the $y$ of $P$, to form the $y$ of $−P$.",
      "the ALU adds $x$, because $−P$ is $(x, x + y)$.",
      "the product is 0 in this case, so adding it changes nothing.",
      "$−P = (x, x + y)$ is now in $X1$ and $X2$, which the host will fetch through the APB port.",
    ];
  }
  return [
    "the inverse of $x·Z1·Z2$ is staged, and will divide both numerators.",
    "the numerator for $x$ starts the product that gives $X1/Z1$, the affine $x$ of $kP$.",
    "the same staged inverse starts to divide $N$.",
    "the affine $x$ of $kP$ goes to $X1$, and to the ALU too, because $y$ needs it.",
    "the ALU adds the $x$ of $P$, which gives the other factor that $y$ needs.",
    "$x + X1/Z1$ is staged for the last product.",
    "the quotient goes from the accumulator straight back into the multiplier, to start the last product.",
    "while that product runs, the ALU takes the $y$ of $P$.",
    "the ALU adds 0: this row adds $x$ only if $kP$ is $−P$, and always runs so that the time is the same.",
    "the ALU adds the last product to $y$, which gives the affine $y$ of $kP$.",
    "$kP$ is complete, with its $x$ in $X1$ and its $y$ in $X2$, which the host will fetch through the APB port.",
  ];
}

function inversionSentence({ m }: Shape, { state, link }: Row, read: Read): string {
  if (!link) {
    return hasNoInverse(read)
      ? "the denominator is 0 and has no inverse, but the whole chain has run, so that this case takes as long as any other."
      : `the chain has reached $B(${m - 1})$, and by Fermat’s little theorem one more squaring makes that the inverse.`;
  }
  const [from, to] = [`$B(${link.from})$`, `$B(${link.to})$`];
  const sentences: Record<string, string> = {
    Double1:
      link.from === 1
        ? `there is no divider, so the denominator $B(1)$ is raised to the power $2^m − 2$; it is staged, and the ALU squares it.`
        : `${from} is staged, and the ALU squares it off the same bus, the first of ${link.squarings} squarings.`,
    Double2: `squaring ${link.squarings + 1 - Number(read("squarings"))} of ${link.squarings} takes one cycle inside the ALU, while the bus and the multiplier rest.`,
    Double3: `the squared value is multiplied by the staged ${from}, which doubles the run of ones in the exponent to give ${to}.`,
    Increment1: `bit ${link.index} of $m − 1$ is 1, so the chain must also add one, and the denominator $B(1)$ is staged for that.`,
    Increment2: `the ALU squares ${from} off the bus, which shifts the ones in its exponent up by one place.`,
    Increment3: `multiplying by $B(1)$ fills the lowest bit of the exponent, and gives ${to}.`,
  };
  return sentences[state] ?? "";
}

export const segmentList = (selection: bigint): string => exponentsOf(selection).reverse().join(" + ") || "none";

/** Such as "segment 2" or "segments 0 + 1". */
export const segmentsOf = (selection: bigint): string =>
  `${exponentsOf(selection).length === 1 ? "segment" : "segments"} ${segmentList(selection)}`;

function waitingSentence(shape: Shape, read: Read): string {
  const product = productRow(shape, read)?.product ?? "";
  const name = product === "" || product.length > 24 ? "the running product" : `$${product}$`;
  const part = `part ${read("step") + 1n} of ${shape.words.length}`;
  return `the bus waits while the multiplier forms ${part} of ${name}, from ${segmentsOf(read("selection"))} of each operand.`;
}

export function explain(job: Job, shape: Shape, { cycle, before }: Frame): string {
  if (cycle === 0)
    return "The host has loaded $k$, $P$ and $b$ through the 32-bit APB port, and the core is ready to compute $kP$: step forward to run its first clock cycle.";
  const row = shape.placeOf(before)?.row;
  if (!row) return "A flipped bit has thrown the state machine out of its program.";

  const say = (heading: string, sentence: string | undefined): string =>
    `${heading}: ${before("stall") ? waitingSentence(shape, before) : sentence}`;
  const sections: Record<string, () => [heading: string, sentences: readonly string[]]> = {
    Infinity: () => ["Set-up", infinitySentences(job)],
    Init: () => ["Set-up", initSentences],
    Step: () => [`Key bit ${before("index")} is ${before("key_bit")}`, ladderSentences(before)],
    Prepare: () => ["Prepare", prepareSentences],
    Recover: () => ["Recover", recoverSentences(before)],
  };
  const [, prefix = "", number] = /^(\D+)(\d*)$/.exec(row.state) ?? [];
  const section = sections[prefix]?.();
  if (section) return say(`${section[0]}, row ${number} of ${section[1].length}`, section[1][Number(number) - 1]);
  const heading = row.link ? `Inversion, $B(${row.link.from})$ to $B(${row.link.to})$` : "Inversion, last step";
  return say(heading, inversionSentence(shape, row, before));
}
