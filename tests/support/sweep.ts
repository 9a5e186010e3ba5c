// Every design that the search claims to cover, costed one by one. It shares no code with the search.
import { build } from "../../web/src/circuit/circuit.ts";
import { costOn } from "../../web/src/circuit/device-cost.ts";
import { architectureText } from "../../web/src/circuit/plan-text.ts";
import { design } from "./multipliers.ts";

const range = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);

/** By device. */
export function sweep(bits, modulus) {
  const plans = ["karatsuba", "refined", "overlap-free", "three-way", "raik"].flatMap((method) =>
    range(1, bits).map((leaf) => `${method}/${leaf}`),
  );
  const clockings = [
    ...range(2, 16).map((stages) => `pipeline@${stages}`),
    ...[2, 4, 8].filter((segments) => segments < bits).map((segments) => `iterative@${segments}`),
  ];
  const texts = [
    ...range(1, bits - 1).map((digit) => `digit-serial@${digit}`),
    ...plans,
    ...clockings.flatMap((clocking) => plans.map((plan) => `${clocking}(${plan})`)),
  ];
  const designs = texts.map((text) => design(bits, text, { modulus }));
  const distinct = new Map(designs.map((each) => [architectureText(each.architecture), each]));
  const costs = { xc7: [], "ecp5-85": [] };
  for (const each of distinct.values()) {
    const circuit = build(each);
    for (const [device, list] of Object.entries(costs)) list.push(costOn(device, circuit));
  }
  return costs;
}

/** By docs/estimates.md. */
const ownPeriod = ({ lutLevels, periodNs }, { register, lut, routingLeast, routingMost }) =>
  periodNs ?? register + lutLevels * (lut + (routingLeast + routingMost) / 2);

/** 1 or less for a design that fits. */
export const excess = (cost, { maxLuts, mhz }, assumptions) =>
  Math.max(cost.luts / (maxLuts ?? Infinity), ((mhz ?? 0) * ownPeriod(cost, assumptions)) / 1000);

/** Kind, time and LUTs. Two plans that tie on these are equally right. */
export const figures = ({ plan, timeNs, luts }) => ({
  kind: /pipeline|iterative|serial/.exec(plan)?.[0] ?? "combinational",
  ns: Number(timeNs.toFixed(6)),
  luts,
});

/** The quickest and then smallest: of the combinational, of the pipelines, and of the others at each count of cycles. */
export function expectedRanking(costs, limits, assumptions) {
  const fitting = costs
    .filter((cost) => excess(cost, limits, assumptions) <= 1)
    .map((cost) => {
      const timeNs = cost.cycles * (limits.mhz ? 1000 / limits.mhz : ownPeriod(cost, assumptions));
      return { cycles: cost.cycles, ...figures({ ...cost, timeNs }) };
    })
    .sort((a, b) => a.ns - b.ns || a.luts - b.luts);
  const areRivals = (a, b) => a.kind === b.kind && (a.kind === "pipeline" || a.cycles === b.cycles);
  return fitting
    .filter((each) => fitting.find((other) => areRivals(each, other)) === each)
    .map(({ cycles, ...rest }) => rest);
}
