import { leafPaths, repeatedPlan } from "../../circuit/plan.ts";
import type { MultiplierTree } from "../presentation.ts";

const instances = ["u_low", "u_mixed", "u_high"];

/** The tree of rtl/field/gf2m_multiplier.sv. */
export function karatsubaTree(bits: number, leafWidth: number): MultiplierTree {
  const plan = repeatedPlan("karatsuba", bits, leafWidth);
  const probes = leafPaths(plan).map((path) => ({
    path,
    signal: ["u_tree", ...path.map((part) => `g_split.${instances[part]}`), "g_leaf.u_schoolbook.p_o"].join("."),
  }));
  return { plan, method: "karatsuba", leafWidth, probes };
}
