// The controls above the tree as a view of the plan, and edits through them.
import { type Architecture, MAX_STAGES, type MultiplierDesign } from "./design.ts";
import { type MethodId, methods } from "./methods.ts";
import { makePlan, type Plan, repeatedPlan, schoolbookPlan } from "./plan.ts";

export interface PlanSettings {
  readonly clocking: Architecture["kind"];
  /** Stages, segments, or the bits of a digit. */
  readonly size: number;
  readonly method: MethodId;
  readonly leaf: number;
}

export const usualSizes = { combinational: 1, pipeline: 3, iterative: 4, "digit-serial": 8 } as const;

export function widestLeaf(plan: Plan): number {
  let leaf = plan;
  while (leaf.parts[0]) leaf = leaf.parts[0];
  return leaf.bits;
}

export function settingsOf(architecture: Architecture, plan = architecture.plan): PlanSettings {
  const { kind } = architecture;
  return {
    clocking: kind,
    size: "size" in architecture ? architecture.size : 1,
    method: plan?.method ?? "schoolbook",
    leaf: plan ? widestLeaf(plan) : 1,
  };
}

/** A splitting method always splits at least once, whatever the leaf width. */
export function planWith(method: MethodId, bits: number, leaf: number): Plan {
  if (methods[method].segments === 1) return makePlan(bits, method, null, schoolbookPlan);
  return repeatedPlan(method, bits, Math.max(1, Math.min(leaf, bits - 1)));
}

/** Gives a node another method, and keeps its parts where they still fit. */
export function remade(node: Plan, method: MethodId, cut: number | null): Plan {
  if (methods[method].segments === 1) return planWith(method, node.bits, 1);
  const below = node.parts[0];
  return makePlan(node.bits, method, cut, (bits, i) => {
    const kept = [node.parts[i], ...node.parts].find((part) => part?.bits === bits);
    return (
      kept ??
      (below && below.parts.length > 0 ? repeatedPlan(below.method, bits, widestLeaf(below)) : schoolbookPlan(bits))
    );
  });
}

/** One plan for each width, the latest first. A new plan at the full width outdates those of iterative cores. */
export function rememberPlan(
  earlier: readonly Plan[],
  { bits, architecture: { plan } }: MultiplierDesign,
): readonly Plan[] {
  if (!plan) return earlier;
  if (plan.bits === bits && !earlier.includes(plan)) return [plan];
  return [plan, ...earlier.filter((other) => other.bits !== plan.bits)];
}

/** Goes back to an earlier plan if one has the width that is needed. */
export function architectureFrom(settings: PlanSettings, bits: number, earlier: readonly Plan[] = []): Architecture {
  const { clocking, size, method, leaf } = settings;
  if (clocking === "digit-serial") return { kind: clocking, size: Math.min(size, bits - 1) };
  const width = clocking === "iterative" ? Math.ceil(bits / size) : bits;
  const plan = earlier.find((known) => known.bits === width) ?? planWith(method, width, leaf);
  return clocking === "combinational"
    ? { kind: clocking, plan }
    : { kind: clocking, size: Math.min(size, MAX_STAGES), plan };
}
