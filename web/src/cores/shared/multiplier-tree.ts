// The plan of a core's multiplier, and where its leaves are in the RTL. A run needs neither, so they load apart.
import { leafPaths, makePlan, type Path, type Plan, repeatedPlan } from "../../circuit/plan.ts";
import type { Hardware, MultiplierTree, TreeShape } from "../core.ts";

const instances = ["u_low", "u_mixed", "u_high"];

/** Of rtl/field/gf2m_multiplier.sv or, with general leaves, of gf2m_hybrid_multiplier.sv. */
function karatsubaTree({ bits, leafWidth, leaves = "schoolbook" }: TreeShape): Pick<MultiplierTree, "plan" | "probes"> {
  const general = (width: number): Plan => makePlan(width, "general", null, general);
  const plan = repeatedPlan("karatsuba", bits, leafWidth, leaves === "general" ? general : undefined);
  const probes = leafPaths(plan).map((path) => ({
    path,
    signal: ["u_tree", ...path.map((part) => `g_split.${instances[part]}`), `g_leaf.u_${leaves}.p_o`].join("."),
  }));
  return { plan, probes };
}

/** The nine products of the lowest four-way splits. The RTL shows nothing below them, where leaves run to thousands. */
function probesBelow(plan: Plan, path: Path, scope: string): MultiplierTree["probes"] {
  return plan.parts.flatMap((part, i) =>
    part.method === "raik"
      ? probesBelow(part, [...path, i], `${scope}.g_split.g_part[${i}].u_part`)
      : [{ path: [...path, i], signal: `${scope}.g_split.part[${i}]` }],
  );
}

/** Of rtl/multiplier/hraik_multiplier.sv, with paths below the iterative multiplier. */
function raikTree({ bits, leafWidth }: TreeShape): Pick<MultiplierTree, "plan" | "probes"> {
  const plan = repeatedPlan("raik", bits, leafWidth);
  return { plan, probes: plan.method === "raik" ? probesBelow(plan, [], "u_core") : [{ path: [], signal: "partial" }] };
}

/** Null if the core's multiplier is no tree. */
export const multiplierTree = ({ multiplier: shape }: Pick<Hardware, "multiplier">): MultiplierTree | null =>
  shape && { ...shape, ...(shape.method === "raik" ? raikTree : karatsubaTree)(shape) };
