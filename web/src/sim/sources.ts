// The Verilog that a setup runs: the core's files, with a plan and the user's edits in their places.
import { buildFor } from "../cores/design.ts";
import { designById } from "../cores/designs.ts";
import { type SourceFile, stockFiles } from "../cores/sources.ts";
import { InputError } from "../math/input-error.ts";
import type { Sources } from "./netlist/compilation.ts";
import { PLAN_TOP, planFiles } from "./plan-sources.ts";
import { jobOf, type Setup } from "./setup.ts";
import { declarationsIn, modulesIn } from "./verilog-text.ts";

const hasPackage = ({ text }: SourceFile): boolean => declarationsIn(text).some(({ kind }) => kind === "package");

/** A file gives way to one with its name, or with one of its modules or packages. Packages stay before their users. */
export function withReplacements(files: readonly SourceFile[], replacements: readonly SourceFile[]): SourceFile[] {
  const declared = new Set(replacements.flatMap(({ text }) => declarationsIn(text).map(({ name }) => name)));
  const kept = files.flatMap((file) => {
    const namesake = replacements.find(({ name }) => name === file.name);
    return namesake ?? (declarationsIn(file.text).some(({ name }) => declared.has(name)) ? [] : file);
  });
  const added = replacements.filter((file) => !kept.includes(file));
  return [...added.filter(hasPackage), ...kept, ...added.filter((file) => !hasPackage(file))];
}

/** A right result must not be taken for a verdict on files of which none can play a part. */
export function checkEditsReplace({ design, edits = [] }: Setup): void {
  const stock = stockFiles(designById(design));
  const known = [PLAN_TOP, ...stock.flatMap(({ text }) => declarationsIn(text).map(({ name }) => name))];
  const replaces = (edit: SourceFile): boolean =>
    stock.some(({ name }) => name === edit.name) || declarationsIn(edit.text).some(({ name }) => known.includes(name));
  if (!edits[0] || edits.some(replaces)) return;
  const modules = stock.flatMap(({ text }) => modulesIn(text)).join(", ");
  throw new InputError(`${edits[0].name} replaces no module of ${design}. The modules are: ${modules}.`);
}

/** Throws an InputError for a setup that its design refuses. */
export function sourcesOf(setup: Setup): Sources {
  const design = designById(setup.design);
  const job = jobOf(setup);
  const { bits, isAnyField } = buildFor(design, job.curve.field, job.k);
  const planned = withReplacements(stockFiles(design), setup.plan ? planFiles(design, job, setup.plan) : []);
  return {
    top: design.rtlTop,
    parameters: { M: bits, ...design.parameters, ...(isAnyField && { AnyField: 1 }) },
    files: withReplacements(planned, setup.edits ?? []),
    leastWidth: Math.min(...design.fields.map((field) => field.bits)),
  };
}
