// What became of a design in place and route, in words.
import { CROWDED_LUTS, ECP5_LUTS, type Mapped, type Untimed } from "../circuit/routed.ts";
import { count } from "./notation.ts";

/** Follows the design's name. */
export function untimedText(routing: Mapped & Untimed): string {
  if (routing.outcome === "too large")
    return `does not fit: it needs ${count(routing.luts)} LUT4s, and the device has ${count(ECP5_LUTS)}`;
  if (routing.outcome === "failed") return `did not route: nextpnr stopped with “${routing.message}”`;
  return `did not route in ${routing.limitSeconds / 60} minutes`;
}

/** Follows the design's name. */
export const crowdedText = `has over ${count(CROWDED_LUTS)} LUT4s, so it took nextpnr’s second router, which gets through congestion but gives a slower clock`;

export const untimedLabel = ({ outcome }: Untimed): string =>
  outcome === "too large" ? "Does not fit" : "Did not route";
