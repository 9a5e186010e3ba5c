// What became of a design in place and route, in words.
import { ECP5_LUTS, type Mapped, type Relief, type Untimed } from "../circuit/routed.ts";
import { count } from "./notation.ts";

/** Follows the design's name. */
export function untimedText(routing: Mapped & Untimed): string {
  if (routing.outcome === "too large")
    return `does not fit: it needs ${count(routing.luts)} LUT4s, and the device has ${count(ECP5_LUTS)}`;
  if (routing.outcome === "failed") return `did not route: nextpnr stopped with “${routing.message}”`;
  return `did not route in ${routing.limitSeconds / 60} minutes`;
}

/** Follows the design's name. */
export const crowdedText = ({ emptyRows }: Relief): string =>
  `is congested, so it took nextpnr’s second router${emptyRows ? `, and was spread out by keeping ${emptyRows} of every 5 rows empty` : ""}. That gives a slower clock`;

export const untimedLabel = ({ outcome }: Untimed): string =>
  outcome === "too large" ? "Does not fit" : "Did not route";
