// Costs in words, the same on the page and the command line.
import { type Assumptions, estimateError, type Range } from "../circuit/cost.ts";
import { count } from "./notation.ts";

/** Three significant figures, which is more than an estimate deserves. */
export const significant = (value: number): number => Number(value.toPrecision(3));

export const rounded = (value: number): string => count(significant(value));

export const rangeText = ({ least, most }: Pick<Range, "least" | "most">, unit = ""): string =>
  `${least === most ? "" : `${rounded(least)} to `}${rounded(most)} ${unit}`.trim();

export const clockRange = (period: Range): Pick<Range, "least" | "most"> => ({
  least: 1000 / period.most,
  most: 1000 / period.least,
});

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const lutErrorText = `a median error of ${percent(estimateError.luts.median)}, and ${percent(estimateError.luts.worst)} at worst, measured from ${estimateError.bits.least} to ${estimateError.bits.most} bits`;
export const levelErrorText = `a mean error of ${estimateError.levels.mean.toFixed(1)}, and ${estimateError.levels.worst} at worst`;

export const timingText = ({ routingLeast, routingMost, lut, register }: Assumptions): string =>
  `Each LUT level is taken as ${lut} ns of logic and ${routingLeast} to ${routingMost} ns of routing, and a register as ${register} ns.`;
