// Compiles the hardware of a modified setup.
import { designById } from "../cores/designs.ts";
import { type SourceFile, stockFiles } from "../cores/sources.ts";
import { InputError } from "../math/input-error.ts";
import { type CompiledDesign, type Compiler, diagnosticText } from "./netlist/compilation.ts";
import type { Setup } from "./setup.ts";
import { sourcesOf } from "./sources.ts";
import { declarationsIn, isHeader, modulesIn } from "./verilog-text.ts";

export interface Build {
  readonly design: CompiledDesign;
  /** Of edits that take no part in this run. */
  readonly notices: readonly string[];
  readonly warnings: readonly string[];
}

const modulesOf = ({ text }: SourceFile): string[] => modulesIn(text);

/** A right result must not be taken for a verdict on a file that never ran. */
function idleEditNotices({ design, edits = [] }: Setup, used: readonly string[]): string[] {
  const stock = stockFiles(designById(design)).flatMap(modulesOf);
  const idle = edits.filter(
    (file) =>
      !isHeader(file.name) &&
      !declarationsIn(file.text).some(({ kind, name }) => kind === "package" || used.includes(name)),
  );
  const [first] = idle;
  if (first && idle.length === edits.length && !idle.flatMap(modulesOf).some((name) => stock.includes(name))) {
    const names = stock.filter((name) => used.includes(name)).join(", ");
    throw new InputError(`${first.name} replaces no module of ${design}. The modules are: ${names}.`);
  }
  return idle.map((file) => {
    const twin = modulesOf(file)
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
  return { design, notices: idleEditNotices(setup, design.modules), warnings: texts };
}
