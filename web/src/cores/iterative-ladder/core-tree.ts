import { type Path, type Plan, repeatedPlan } from "../../circuit/plan.ts";
import type { MultiplierTree } from "../core.ts";
import type { Shape } from "./shape.ts";

/** The nine products of the lowest four-way splits. The RTL shows nothing below them, where leaves run to thousands. */
function probesBelow(plan: Plan, path: Path, scope: string): MultiplierTree["probes"] {
  return plan.parts.flatMap((part, i) =>
    part.method === "raik"
      ? probesBelow(part, [...path, i], `${scope}.g_split.g_part[${i}].u_part`)
      : [{ path: [...path, i], signal: `${scope}.g_split.part[${i}]` }],
  );
}

/** The tree of rtl/multiplier/hraik_multiplier.sv, with paths below the iterative multiplier. */
export function coreTree({ coreWidth, leafWidth }: Shape): MultiplierTree {
  const plan = repeatedPlan("raik", coreWidth, leafWidth);
  const probes = plan.method === "raik" ? probesBelow(plan, [], "u_core") : [{ path: [], signal: "partial" }];
  return { plan, method: "raik", leafWidth, probes };
}
