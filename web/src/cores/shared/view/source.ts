import type { SourceMark } from "../../presentation.ts";

/** Marks in a core's own files, each named by what follows the top module's name, such as "_control". */
export const marksIn =
  (top: string) =>
  (part: string, name: string): SourceMark => ({ file: `rtl/core/${top}/${top}${part}.sv`, name });

/** The label of a state's arm of a case statement. A code that names no state reads as "". */
export const caseLabel = (state: string): string => state || "default";
