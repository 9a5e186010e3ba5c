// Which cores can take a workbench multiplier in place of their own, and which multipliers they can take.
import type { Plan } from "../circuit/plan.ts";
import { architectureText, parseArchitecture } from "../circuit/plan-text.ts";
import { InputError, quote } from "../math/input-error.ts";
import type { Design } from "./design.ts";
import { parallelLadder } from "./parallel-ladder/design.ts";
import { programmableLadder } from "./programmable-ladder/design.ts";
import { protectedLadder } from "./protected-ladder/design.ts";
import { ramLadder } from "./ram-ladder/design.ts";

/** Each of their multipliers is a gf2m_multiplier, or its twin for any field. */
export const planHosts: readonly Design[] = [parallelLadder, ramLadder, programmableLadder, protectedLadder];

const reasons: Readonly<Record<string, string>> = {
  iterative_ladder: "its program depends on the timing of its own multiplier",
  double_add: "its point blocks are built round a multiplier of their own",
  prime_ladder: "it multiplies modulo a prime, and a plan multiplies polynomials",
};

export function checkTakesPlan(design: Design): void {
  if (planHosts.includes(design)) return;
  const reason = reasons[design.rtlTop] ?? "it has no place for one";
  throw new InputError(`${design.id} takes no plan: ${reason}. These do: ${planHosts.map(({ id }) => id).join(", ")}.`);
}

/** A short combinational plan to offer in place of one that is clocked. */
export function withoutRegisters(text: string, bits: number): string {
  const { kind, plan } = parseArchitecture(text, bits);
  const same = kind === "pipeline" ? architectureText({ kind: "combinational", plan }) : "";
  return same && same.length <= 30 ? same : `karatsuba/${Math.ceil(bits / 4)}`;
}

/** Throws an InputError unless the text is a combinational plan. */
export function corePlan(text: string, bits: number): Plan {
  const { kind, plan } = parseArchitecture(text, bits);
  if (kind === "combinational") return plan;
  const fault = kind === "pipeline" ? "is pipelined" : "takes several cycles";
  throw new InputError(
    `A core needs each product in the same cycle, and ${quote(text)} ${fault}. Use a plan with no registers, such as ${withoutRegisters(text, bits)}.`,
  );
}
