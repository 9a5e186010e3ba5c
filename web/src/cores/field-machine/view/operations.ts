// What a unit does in a cycle, for the inspector.
import type { Frame, Unit } from "../../core.ts";
import { isIterating, isStarting } from "../../modular-multiplier/multiplier.ts";
import type { LabelledValue, MultiplierView } from "../../modular-multiplier/view/multiplier-view.ts";
import type { Operation } from "../../presentation.ts";
import { type Machine, orderAt, unitAt } from "../machine.ts";
import { formula, isConversion } from "../program.ts";

function adderNote(sign: string, wraps: boolean): string {
  if (sign === "+")
    return wraps ? "The sum is at least $p$, so $p$ is subtracted." : "The sum is below $p$, so it stays as it is.";
  return wraps
    ? "The difference is negative, so $p$ is added."
    : "The difference is not negative, so it stays as it is.";
}

export function operations(machine: Machine, view: MultiplierView, unit: Unit, { cycle, before }: Frame): Operation[] {
  if (cycle === 0) return [];
  const { field, r } = machine.multiplier;
  const value = (label: string, signal: string): LabelledValue => ({
    label,
    bits: field.bits,
    kind: "integer",
    value: before(signal),
  });
  const listed = (note: string, values: readonly LabelledValue[]): Operation[] => [{ kind: "values", note, values }];
  // After a flipped bit, the multiplier may iterate whatever the program orders.
  if (unit === "multiplier" && isIterating(before)) {
    const { note, values } = view.inside(before);
    return listed(note, [...["X", "Y", "Z"].map((name) => value(`$${name}$`, name)), ...values]);
  }

  const operation = orderAt(machine, before);
  if (!operation || unitAt(before) !== unit) return [];
  const operands = [value(`$${operation.left}$`, "left"), value(`$${operation.right}$`, "right")];
  const overR = unit === "multiplier" && r > 1n && !isConversion(operation) ? "/R" : "";
  const result = `$${formula(operation)}${overR}$ mod $p$`;

  if (unit === "adder")
    return listed(adderNote(operation.sign, before("wraps") === 1n), [...operands, value(result, "sum")]);
  if (isStarting(before)) return listed("The multiplier loads its factors into $X$ and $Y$, and clears $Z$.", operands);
  return listed(`Every ${view.digit} of $Y$ has been read, so $Z$ is the product.`, [...operands, value(result, "Z")]);
}
