// What several cores say in the same situation.

/** For cycle 0. `loaded` says how the inputs arrived. */
export const readySentence = (loaded = "The core has loaded the key $k$ and the point $P$"): string =>
  `${loaded}. It will compute $kP$, the sum of $k$ copies of $P$. Step forward to run the first clock cycle.`;

export const faultSentence = (consequence: string): string =>
  `A flip or an edit has sent the state machine outside its program. ${consequence}`;

export const bothPointsReady = "This key bit is done, and the two points again differ by exactly $P$.";

const runsAnyway = "This cycle’s result is not used. It runs so that this case takes as long as any other.";

/** The conversion of a binary ladder whose result is the point at infinity, or −P. */
export const specialCase = {
  unusedAtInfinity: `$Z1$ was 0, so $kP$ is the point at infinity. ${runsAnyway}`,
  doneAtInfinity:
    "The core is done. Its infinity flag says that $kP$ is the point at infinity, which has no $x$ or $y$.",
  unusedAtMinusP: `$Z2$ was 0, so the formula for $y$ would divide by 0. ${runsAnyway}`,
  isMinusP: "$(k + 1)P$ is the point at infinity, so $kP = −P$.",
  doneAtMinusP: "Adding $y$ gives $−P = (x, x + y)$. The core is done, with that result in $X1$ and $X2$.",
};
