import type { Claim, Hardware } from "../../../cores/core.ts";
import { count } from "../../../formats/notation.ts";
import type { Milestone, Summary } from "../../../sim/summary.ts";

/** Past this, a multiple is called j. */
const LARGEST_SPELT_OUT = 99_999n;

export const isSpeltOut = (multiple: bigint): boolean => multiple <= LARGEST_SPELT_OUT;

/** Such as 5P or, for large multiples, (2j + 1)P in terms of the given j. */
export function multipleText(multiple: bigint, j: bigint = multiple): string {
  if (isSpeltOut(j) && isSpeltOut(multiple / 4n)) return multiple === 1n ? "P" : `${count(Number(multiple))}P`;
  const factor = multiple >= 2n * j ? 2n : 1n;
  const term = factor === 2n ? "2j" : "j";
  const rest = multiple - factor * j;
  return rest === 0n ? `${term}P` : `(${term} + ${rest})P`;
}

/** The last milestone that has been reached, and the two ends of the key bit that this cycle is in. */
export function milestonesAround(
  { milestones }: Summary,
  cycle: number,
): { reached?: Milestone; from?: Milestone; to?: Milestone } {
  return {
    reached: milestones.findLast((milestone) => milestone.cycle <= cycle),
    from: milestones.findLast((milestone) => milestone.cycle < cycle),
    to: milestones.find((milestone) => milestone.cycle >= cycle),
  };
}

/** Which registers hold each point after this cycle. The points may move between the pairs. */
export function placesAt({ core, summary }: { core: Hardware; summary: Summary }, cycle: number): readonly Claim[] {
  const { reached = summary.milestones[0], from, to } = milestonesAround(summary, cycle);
  return ((core.swapsFirst && from && to) || reached)?.claims ?? [];
}

export const coordinatesText = ({ x, y, z }: Claim): string => `(${[x, y?.register ?? [], z].flat().join(" : ")})`;
