import type { ReactElement } from "react";
import { type Curve, isToyField } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { Select } from "../kit/Select.tsx";

function groupOf(name: string): string {
  const field = findCurve(name)?.field;
  if (!field) return "Your own";
  return isToyField(field) ? "Small enough to check by hand" : `Standard, ${field.kind} fields`;
}

interface Props {
  readonly curves: readonly Curve[];
  /** It is offered too, if it is not among them. */
  readonly value: Curve;
  onChange(curve: Curve): void;
}

/** A label element with `htmlFor="curve"` names it. */
export function CurveSelect({ curves, value, onChange }: Props): ReactElement {
  const names = [...new Set([...curves, value].map(({ name }) => name))];
  const choose = (name: string): void => onChange(findCurve(name) ?? value);
  return <Select id="curve" value={value.name} options={names} group={groupOf} onChange={choose} />;
}
