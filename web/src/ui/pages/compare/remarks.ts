import type { DesignResult } from "../../../analysis/comparison/compared-designs.ts";
import { type Device, ECP5 } from "../../../circuit/device.ts";
import { widthsOn } from "../../../circuit/device-cores.ts";
import { count, plural } from "../../../formats/notation.ts";
import { crowdedText, untimedText } from "../../../formats/routing-text.ts";

/** What a design's count of LUTs does not tell. */
export function remarksOn({ design, takesModulus, synthesis, outcome }: DesignResult, device: Device): string[] {
  if (takesModulus)
    return [`${design.title} runs here with its modulus as an input, and has not been synthesised in that form.`];
  if (!synthesis) {
    const widths = widthsOn(device, design.id);
    return [
      `${design.title} has not been ${device === ECP5 ? "placed and routed" : "synthesised"} at this width${widths.length ? `, only at ${widths.join(", ")} bits` : ""}.`,
    ];
  }
  const { blockRams, dsps, memoryLuts = 0, copied, routing } = synthesis;
  const used = outcome?.units.multiplier ?? Number.POSITIVE_INFINITY;
  return [
    routing && routing.outcome !== "routed" && `${design.title} ${untimedText(routing)}.`,
    routing?.outcome === "routed" && routing.router && `${design.title} ${crowdedText(routing)}.`,
    design.comparedWith?.defend && `${design.title} runs here with all its defences on.`,
    copied &&
      copied.copies > used &&
      `${design.title} holds ${copied.copies} multipliers, and its program here uses ${used}. Its area includes them all.`,
    blockRams > 0 && `${design.title} also has block RAM, which its area × time leaves out.`,
    dsps &&
      `${design.title} also has ${plural(dsps, "DSP block")}, which its area × time and its throughput per LUT leave out.`,
    design.areaRemark && `${design.title} ${design.areaRemark}.`,
    memoryLuts > 0 && `${design.title} uses ${count(memoryLuts)} of its LUTs as memory.`,
    copied &&
      `In ${design.title}, one multiplier was mapped and then copied into its ${copied.copies} places, so nothing was optimised across their boundaries.`,
  ].filter((remark) => typeof remark === "string");
}
