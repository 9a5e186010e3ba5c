// What a lesson can say of a design that was placed and routed on the ECP5.
import { routedLeaves } from "../../analysis/comparison/routed-findings.ts";
import { routedCore } from "../../circuit/device-cores.ts";
import type { Routing } from "../../circuit/routed.ts";
import { decimal, whole } from "../../formats/answers/answer-kinds.ts";
import { curveFrom } from "../../math/named-curves.ts";
import type { Example } from "./example.ts";
import { computed, derive, type Fact } from "./fact.ts";

type Figures<Name extends string> = Readonly<Record<"luts" | "periodNs" | "percentOnWires" | Name, Fact<number>>>;

function figuresOf(routing: Routing | undefined): Figures<never> {
  if (routing?.outcome !== "routed") throw new Error("A lesson quotes a design that has not been routed.");
  return {
    luts: computed(whole, () => routing.luts),
    periodNs: computed(decimal(1), () => routing.periodNs),
    percentOnWires: computed(decimal(0), () => (100 * routing.routingNs) / routing.periodNs),
  };
}

const areaTimeOf = (luts: Fact<number>, time: Fact<number>): Fact<number> =>
  derive(decimal(0), [luts, time], (area, each) => (area * each) / 1000);

/** Karatsuba without reduction, down to leaves of this width. Its area × time is in LUT4·µs. */
export function routedKaratsuba(bits: number, leaf: number): Figures<"areaTime"> {
  const figures = figuresOf(routedLeaves(bits, leaf));
  return { ...figures, areaTime: areaTimeOf(figures.luts, figures.periodNs) };
}

/** Its area × time is in LUT4·ms. */
export function routedRun(example: Example): Figures<"cycles" | "microseconds" | "areaTime"> {
  const { design, curve } = example.setup;
  const figures = figuresOf(routedCore(design, curveFrom(curve).field.bits));
  const cycles = example.cycles();
  const microseconds = derive(decimal(0), [cycles, figures.periodNs], (count, ns) => (count * ns) / 1000);
  return { ...figures, cycles, microseconds, areaTime: areaTimeOf(figures.luts, microseconds) };
}
