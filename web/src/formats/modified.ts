// How hardware that is not a built-in design is named.
import type { Setup } from "../sim/setup.ts";

type Changes = Pick<Setup, "plan" | "edits">;

const NAMES_LISTED = 3;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Such as "the multiplier karatsuba/41 and edits to a.sv". Empty for a built-in design. */
export function changesText({ plan, edits = [] }: Changes): string {
  const names =
    edits.length > NAMES_LISTED ? `${edits.length} files` : edits.map(({ name }) => baseName(name)).join(", ");
  return [plan && `the multiplier ${plan}`, names && `edits to ${names}`].filter(Boolean).join(" and ");
}

/** For the end of a title, such as ", edited". Empty for a built-in design. */
export const modifiedMark = ({ plan, edits }: Changes): string =>
  `${plan ? `, with ${plan}` : ""}${edits?.length ? ", edited" : ""}`;
