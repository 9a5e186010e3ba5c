// What a link says about its hardware, for pages that need not unpack it.

/** Of the packed edits. That is room for every file of any core. */
export const MAX_LINKED_LENGTH = 20_000;

/** "unlinked" hardware has edits that were too large for its link. */
export function hardwareIn(hash: string): "built-in" | "modified" | "unlinked" {
  if (!/^#\/ladder\?(.*&)?(plan|rtl)=/.test(hash)) return "built-in";
  return /[?&]rtl=[^.&]*(&|$)/.test(hash) ? "unlinked" : "modified";
}
