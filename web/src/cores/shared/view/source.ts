import type { SourceMark } from "../../presentation.ts";

/** Marks in a core's own files, each named by what follows the top module's name, such as "_control". */
export const marksIn =
  (top: string) =>
  (part: string, startsWith: string): SourceMark => ({ file: `rtl/core/${top}/${top}${part}.sv`, startsWith });

/** How a state's arm of a case statement begins. `otherwise` is for a code that names no state. */
export const caseLabel = (state: string, otherwise: string): string =>
  state === "" ? otherwise : state === "Idle" || state === "Done" ? "Idle, Done:" : `${state}:`;
