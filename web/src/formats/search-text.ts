// The searches in words, the same on the page and the command line.
import type { Assumptions } from "../circuit/cost.ts";
import { MAX_STAGES } from "../circuit/design.ts";
import { type Device, ECP5, lutName, XILINX } from "../circuit/device.ts";
import { budgetOf, type FitQuestion, isFinished, type Ranking } from "../circuit/search-fit.ts";
import { EVERY_CUT_UP_TO, MOST_PEELS } from "../circuit/search-front.ts";
import { lutErrorText, rounded, timingText } from "./cost-text.ts";
import { routedErrorText } from "./device-text.ts";
import { count } from "./notation.ts";

export const frontScopeText = `Not tried: most uneven cuts above ${EVERY_CUT_UP_TO} bits, more than ${MOST_PEELS} peeled bits in a row, and leaves other than schoolbook.`;

export const fitScopeText = `Tried: every digit width, and each splitting method repeated down to schoolbook leaves of any width, whether combinational, iterative or in up to ${MAX_STAGES} stages. Not tried: plans that mix methods, uneven cuts, peeled bits, other leaves, and several multipliers side by side. One of those may be better.`;

export const clockText = (assumptions: Assumptions, device: Device): string =>
  device === ECP5
    ? `${routedErrorText} A design that only just meets the clock frequency may miss it.`
    : `${timingText(assumptions)} A design meets the clock frequency if the middle of its estimated range of delays fits in one period.`;

export const fitText = (assumptions: Assumptions, device: Device): string =>
  device === ECP5
    ? clockText(assumptions, device)
    : `LUT counts are estimates of what Yosys would report (${lutErrorText}). ${clockText(assumptions, device)}`;

export function progressText({ checked, total, fits: [best] }: Ranking): string {
  const found = best ? `quickest so far: ${best.plan}, ${rounded(best.timeNs)} ns` : "nothing fits so far";
  return `${count(checked)} of ${count(total)} designs checked; ${found}`;
}

/** Null if something fits. */
export function missText(ranking: Ranking, question: FitQuestion): string | null {
  const { mhz, device = XILINX } = question;
  const miss = ranking.nearestMiss;
  if (!miss) return null;
  const reasons = [
    ...(miss.luts > budgetOf(question) ? [`needs about ${count(miss.luts)} ${lutName(device)}s`] : []),
    ...(mhz !== null && miss.maxMhz < mhz ? [`reaches about ${rounded(miss.maxMhz)} MHz`] : []),
  ];
  const verdict = isFinished(ranking) ? "Nothing fits" : "Nothing fits so far";
  return `${verdict}. The nearest miss is ${miss.plan}, which ${reasons.join(" and ")}.`;
}
