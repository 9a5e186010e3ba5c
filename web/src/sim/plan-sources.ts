// A workbench multiplier as files of a core.
import { bareDesign } from "../circuit/circuit.ts";
import { verilogInCore } from "../circuit/verilog.ts";
import type { Job } from "../cores/core.ts";
import type { Design } from "../cores/design.ts";
import { checkTakesPlan, corePlan } from "../cores/plan-hosts.ts";
import { type SourceFile, stockFiles } from "../cores/sources.ts";

export const PLAN_TOP = "plan_multiplier";
export const PLAN_FILE = `rtl/multiplier/${PLAN_TOP}.sv`;
export const IDLE_PLAN = "The core does not use the plan, since your Verilog replaces the multiplier that held it.";

const OWN_TREE = /karatsuba_multiplier #\(\.N\(M\), \.LeafWidth\(LeafWidth\)\) u_tree .*/;

/** The core's own reduction stays, so one plan serves every field of its width. */
const withPlan = ({ name, text }: SourceFile, bits: number): SourceFile => ({
  name,
  text: text
    .replace("a hybrid Karatsuba multiplier", "a multiplier from the workbench")
    .replace(/ *parameter int LeafWidth.*/, (line) =>
      ["// The plan has leaves of its own.", "// verilator lint_off UNUSED", line.trim(), "// verilator lint_on UNUSED"]
        .map((each) => `    ${each}`)
        .join("\n"),
    )
    .replace(OWN_TREE, `// Written for M = ${bits} alone.\n  ${PLAN_TOP} u_tree (.a(a_i), .b(b_i), .p(unreduced));`),
});

/** Their modules replace the core's of the same names. Throws an InputError if the design cannot take the plan. */
export function planFiles(design: Design, job: Job, plan: string): SourceFile[] {
  checkTakesPlan(design);
  const { bits } = job.curve.field;
  const text = verilogInCore(bareDesign(corePlan(plan, bits)), PLAN_TOP);
  const multipliers = stockFiles(design).filter((file) => OWN_TREE.test(file.text));
  return [...multipliers.map((file) => withPlan(file, bits)), { name: PLAN_FILE, text }];
}
