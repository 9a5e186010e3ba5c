// Where the ECP5's figures come from and how good they are, the same on the page and the command line.
import { heldOut } from "../../../content/routing/estimator.json" with { type: "json" };
import type { Cost } from "../circuit/cost.ts";
import { mapTool, routedPart, routeTool } from "../circuit/device-cores.ts";
import { percent } from "./cost-text.ts";
import { crowdedText, untimedText } from "./routing-text.ts";

/** How far the estimates were from place and route, on designs that the fit never saw. */
export const routedError = heldOut;

export const flowText = `${mapTool} and ${routeTool}, on a Lattice ECP5 ${routedPart} of speed grade 8`;

const errorOf = ({ median, worst }: { median: number; worst: number }): string =>
  `${percent(median)} at the median and ${percent(worst)} at worst`;

export const routedErrorText = `Against place and route, the estimated period is off by ${errorOf(heldOut.periodNs)}, and LUT4s by ${errorOf(heldOut.luts)}, measured on ${heldOut.designs} designs of ${heldOut.bits.least} to ${heldOut.bits.most} bits.`;

export function basisText({ routing }: Cost, bits: number): string {
  if (routing?.outcome === "routed")
    return `This design was placed and routed by ${flowText}.${routing.router ? ` It ${crowdedText(routing)}.` : ""}`;
  const isUnknown = bits < heldOut.bits.least || bits > heldOut.bits.most;
  const failure = routing
    ? `This design ${untimedText(routing)}. Its LUT4s are synthesised, and its period is an estimate. `
    : "";
  return `${failure}${routedErrorText}${isUnknown ? ` At ${bits} bits the error is not known.` : ""}`;
}
