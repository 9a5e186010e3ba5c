// The RTL as text. It is large, so import this file on demand.
import type { RtlDesign } from "./design.ts";

export interface SourceFile {
  /** A path such as rtl/field/gf2m_adder.sv for a file of a core, and any name for a user's own. */
  readonly name: string;
  readonly text: string;
}

const ROOT = "../../../";
const texts = import.meta.glob<string>("../../../rtl/**/*.{sv,f}", { query: "?raw", import: "default", eager: true });

/** Undefined if the project has no such file. */
export const stockText = (name: string): string | undefined => texts[ROOT + name];

/** A design's own files, packages before their users. */
export function stockFiles({ rtlTop }: RtlDesign): SourceFile[] {
  const names = (stockText(`rtl/core/${rtlTop}/sources.f`) ?? "").trim().split("\n");
  return names.map((name) => ({ name, text: stockText(name) ?? "" }));
}
