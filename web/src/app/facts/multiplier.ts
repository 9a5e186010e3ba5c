// A multiplier that a lesson discusses, and the facts that can be counted on its netlist.
import { type Cost, gatesOf } from "../../circuit/cost.ts";
import { type Workbench, workbenchOn, writeWorkbench } from "../../formats/links/workbench.ts";
import type { Spec } from "../../formats/multiplier-spec.ts";
import type { Fact } from "./fact.ts";
import { whole } from "./forms.ts";

type Measure = Exclude<keyof Cost, "plan">;

export interface ExampleMultiplier {
  count(measure: Measure | "gates"): Fact<number>;
  /** To the Multipliers page. */
  link(changes?: Partial<Workbench>): string;
}

/** The plan is written as on the Multipliers page. */
export function multiplier(bits: number, plan: string, options: Partial<Spec> = {}): ExampleMultiplier {
  const spec = { bits, plan, padded: false, modulus: null, ...options };
  const operand = (digits: string): bigint => BigInt.asUintN(bits, BigInt(`0x${digits.repeat(bits)}`));
  return {
    count: (measure) => ({
      form: whole,
      find: (oracle) => oracle.cost(spec).then((cost) => (measure === "gates" ? gatesOf(cost) : cost[measure])),
    }),
    link: (changes) => writeWorkbench({ ...workbenchOn(spec, operand("5a3c96eb"), operand("2b4870f6d")), ...changes }),
  };
}
