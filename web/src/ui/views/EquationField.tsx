import type { ReactElement } from "react";
import { curveText } from "../../formats/notation.ts";
import { parseAnyCurve } from "../../formats/typed-curve.ts";
import { parseHardwareCurve } from "../../formats/typed-setup.ts";
import type { Parsed } from "../../formats/values.ts";
import { formOf } from "../../math/curve-form.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { ValueField } from "../kit/ValueField.tsx";

function write(name: string): string {
  const curve = parseAnyCurve(name).value;
  return isToyField(curve.field) && !formOf(curve).isRfc7748 ? curveText(curve) : name;
}

function parse(text: string): Parsed<string> {
  const parsed = parseHardwareCurve(text);
  const { name, field, subgroup } = parsed.value;
  const points = subgroup && isToyField(field) ? `, with ${subgroup.order * subgroup.cofactor} points` : "";
  return { ...parsed, value: name, echo: name + points };
}

/** A curve that some design runs, typed as its equation. */
export function EquationField({ name, onChange }: { name: string; onChange(curve: Curve): void }): ReactElement {
  return (
    <ValueField
      name="equation"
      label="Type a curve, such as $y² = x³ + 2x + 3$ mod 7"
      value={name}
      write={write}
      parse={parse}
      onChange={(typed) => onChange(parseAnyCurve(typed).value)}
    />
  );
}
