// What is said of modified hardware, on the page and on the command line alike.
import type { Field } from "../math/fields.ts";
import type { WrongUnit } from "../sim/wrong-unit.ts";
import { elementText } from "./notation.ts";

export function wrongUnitValues(
  { operands, sign, gave, wanted, isMontgomery }: WrongUnit,
  field: Field,
): Record<"asked" | "gave" | "wanted", string> {
  const [a, b] = operands.map((value) => elementText(value, field));
  return {
    asked: b === undefined ? `${a}²` : `${a} ${sign} ${b}${isMontgomery ? " / R" : ""}`,
    gave: elementText(gave, field),
    wanted: elementText(wanted, field),
  };
}
