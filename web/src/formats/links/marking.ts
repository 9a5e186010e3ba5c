// The address of the page that marks files. The files themselves are in no link.
import { pageBelowLessons } from "./lesson-pages.ts";
import * as link from "./link-format.ts";

/** The texts of the page's fields, which say so if one is wrong. */
export interface MarkingOrder {
  /** As `--challenge` takes it. Empty for homework. */
  readonly challenge: string;
  /** As `--sheet` takes it, or empty. */
  readonly sheet: string;
  /** As `--exercise` takes it, for Verilog. */
  readonly exercise?: string;
}

export const markingLink = link.linkFormat<MarkingOrder>({
  ...pageBelowLessons("marking"),
  params: link.record<MarkingOrder>({
    challenge: link.optional("challenge", link.text(), ""),
    sheet: link.optional("sheet", link.text(), ""),
    exercise: link.optional("exercise", link.text(), undefined),
  }),
});
