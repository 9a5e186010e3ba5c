import { leafPaths, makePlan, type Plan, repeatedPlan } from "../../circuit/plan.ts";
import type { MultiplierTree } from "../core.ts";

const instances = ["u_low", "u_mixed", "u_high"];

/** The tree of rtl/field/gf2m_multiplier.sv or, with general leaves, of gf2m_hybrid_multiplier.sv. */
export function karatsubaTree(
  bits: number,
  leafWidth: number,
  leaves: "schoolbook" | "general" = "schoolbook",
): MultiplierTree {
  const general = (width: number): Plan => makePlan(width, "general", null, general);
  const plan = repeatedPlan("karatsuba", bits, leafWidth, leaves === "general" ? general : undefined);
  const probes = leafPaths(plan).map((path) => ({
    path,
    signal: ["u_tree", ...path.map((part) => `g_split.${instances[part]}`), `g_leaf.u_${leaves}.p_o`].join("."),
  }));
  return { plan, method: "karatsuba", leafWidth, probes };
}
