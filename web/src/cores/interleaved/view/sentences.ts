// What a multiplier does in a cycle, in words and in values. All of it is read from the RTL.
import type { Read } from "../../core.ts";
import { inBinary, SPELLED_OUT_BITS } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Order } from "../design.ts";

function sumInWords(order: Order, before: Read): string {
  const adds = before("y_bit") === 1n;
  if (order === "msb") return adds ? "$Z$ is doubled and $X$ is added" : "$Z$ is only doubled";
  return adds ? `$U = ${before("first") ? "X" : "2X"}$ is added` : "nothing is added";
}

/** The sum and its reduction. */
export function iterationSentences(
  order: Order,
  bits: number,
  before: Read,
  after: Read,
  { isBrief = false } = {},
): string {
  const adds = before("y_bit") === 1n;
  const spelled = bits <= SPELLED_OUT_BITS;
  const bit = `${order === "msb" ? `Bit ${before("i")}` : "The lowest bit"} of $Y$ is ${before("y_bit")}`;
  const words = isBrief && spelled ? "" : `${sumInWords(order, before)}: `;
  const terms =
    order === "msb"
      ? { names: adds ? "2Z + X" : "2Z", values: `2·${before("Z")}${adds ? ` + ${before("addend")}` : ""}` }
      : { names: adds ? "Z + U" : "Z", values: adds ? `${before("Z")} + ${before("addend")}` : null };
  const sum = ["V", terms.names, ...(spelled ? [terms.values ?? [], before("V")].flat() : [])].join(" = ");
  const kept = spelled ? ` = ${after("Z")}` : "";
  const reduction = [
    "below $p$, so $Z ← V$",
    `at least $p$, so $Z ← V − p${kept}$`,
    `at least $2p$, so $Z ← V − 2p${kept}$`,
  ][Number(before("choice"))];
  return `${bit}, so ${words}$${sum}$. That is ${reduction}.`;
}

export function multiplierExpressions(order: Order, bits: number, after: Read): Record<string, string> {
  const digits = inBinary(after("Y"), bits);
  return order === "msb"
    ? {
        X: "the first factor",
        Y: `the second factor${digits}`,
        Z: "$X$ times the bits of $Y$ read so far",
        i: "the bit of $Y$ to read next",
        busy: "bits remain",
      }
    : {
        X: "the first factor, doubled so far",
        Y: `the bits not yet read${digits}`,
        Z: "the sum of the addends so far",
        first: "$X$ is not to be doubled yet",
      };
}
