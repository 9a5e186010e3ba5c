// A multiplier that a lesson discusses, and the facts that can be counted on its netlist.
import { type Cost, gatesOf } from "../../circuit/cost.ts";
import { whole } from "../../formats/answers/answer-kinds.ts";
import { modmulAtStart, modmulLink } from "../../formats/links/modmul.ts";
import { type Workbench, workbenchLink, workbenchOn } from "../../formats/links/workbench.ts";
import type { Spec } from "../../formats/multiplier-spec.ts";
import { parseModmul } from "../../formats/typed-modmul.ts";
import type { Fact } from "./fact.ts";

type Measure = Exclude<keyof Cost, "plan" | "periodNs" | "routing">;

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
      kind: whole,
      async find(source) {
        const cost = await source.bench((remote) => remote.cost(spec));
        return measure === "gates" ? gatesOf(cost) : cost[measure];
      },
    }),
    link: (changes) =>
      workbenchLink.write({ ...workbenchOn(spec, operand("5a3c96eb"), operand("2b4870f6d")), ...changes }),
  };
}

/** To one product on an interleaved multiplier, before its first cycle. */
export const primeBenchLink = (typed: Parameters<typeof parseModmul>[0]): string =>
  modmulLink.write(modmulAtStart(parseModmul(typed)));
