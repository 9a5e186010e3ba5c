// Compiles the hardware of a modified setup.
import { InputError } from "../math/input-error.ts";
import { type CompiledDesign, type Compiler, diagnosticText } from "./netlist/compilation.ts";
import { IDLE_PLAN, PLAN_TOP } from "./plan-sources.ts";
import type { Setup } from "./setup.ts";
import { checkEditsReplace, sourcesOf } from "./sources.ts";
import { declarationsIn, isHeader, modulesIn } from "./verilog-text.ts";

export interface Build {
  readonly design: CompiledDesign;
  /** Of edits, or a plan, that take no part in this run. */
  readonly notices: readonly string[];
  readonly warnings: readonly string[];
}

/** A right result must not be taken for a verdict on a file that never ran. */
function idleEditNotices({ edits = [] }: Setup, used: readonly string[]): string[] {
  const idle = edits.filter(
    (file) =>
      !isHeader(file.name) &&
      !declarationsIn(file.text).some(({ kind, name }) => kind === "package" || used.includes(name)),
  );
  return idle.map((file) => {
    const twin = modulesIn(file.text)
      .map((name) => name.replace("gf2m_", "gf2m_any_"))
      .find((name) => used.includes(name));
    const instead = twin ? ` On this field and with this k, the core uses ${twin}, whose polynomial is an input.` : "";
    return `${file.name} takes no part in this run: nothing uses its modules.${instead}`;
  });
}

/** Throws an InputError with the first error of the Verilog, if it has one. */
export async function buildSetup(setup: Setup, compile: Compiler): Promise<Build> {
  const { design, diagnostics } = await compile(sourcesOf(setup));
  const texts = diagnostics.map(diagnosticText);
  if (!design) throw new InputError(texts[0]);
  checkEditsReplace(setup);
  const idlePlan = setup.plan && !design.modules.includes(PLAN_TOP) ? [IDLE_PLAN] : [];
  return { design, notices: [...idlePlan, ...idleEditNotices(setup, design.modules)], warnings: texts };
}
