import type { ReactElement } from "react";
import { type Curve, findCurve, isToyField } from "../../math/curves.ts";
import { Select } from "../kit/Select.tsx";

function groupOf(name: string): string {
  const { field } = findCurve(name) as Curve;
  return isToyField(field) ? "Small enough to check by hand" : `NIST, ${field.kind} fields`;
}

/** A label element with `htmlFor="curve"` names it. */
export function CurveSelect({
  curves,
  ...rest
}: {
  curves: readonly Curve[];
  value: string;
  onChange(name: string): void;
}): ReactElement {
  return <Select id="curve" options={curves.map(({ name }) => name)} group={groupOf} {...rest} />;
}
