// What the x-only Montgomery ladders over a binary field have in common.
import type { Claim, Job } from "../core.ts";
import type { Wording } from "../presentation.ts";

export const ladderWording: Wording = {
  name: "Ladder",
  promise: "Both pairs will be multiples of $P$, always one apart.",
  coordinates:
    "A pair $(X : Z)$ stands for the point whose $x$ is $X/Z$. The set-up gives the two pairs their first values.",
  algorithmNote: "The units work side by side, so one cycle can serve several lines. Each of them is marked.",
};

/** What the pairs are once the bits of k down to `index` have been read. */
export function ladderClaims({ k }: Job, index: bigint): Claim[] {
  const j = k >> index;
  return [
    { multiple: j, x: "X1", z: "Z1" },
    { multiple: j + 1n, x: "X2", z: "Z2" },
  ];
}
