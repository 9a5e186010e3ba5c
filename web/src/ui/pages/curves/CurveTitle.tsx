import type { ReactElement } from "react";
import { curveText, equationText } from "../../../formats/notation.ts";
import type { Setting } from "../../../formats/working/terms.ts";
import { isToyField } from "../../../math/curves.ts";
import { Formula } from "../../views/working/Formula.tsx";

/** The equation, with its numbers if they are short. */
export function CurveTitle({ curve, radix }: Setting): ReactElement {
  const { field, subgroup, name } = curve;
  if (isToyField(field)) return <Formula>{curveText(curve, radix).replace(/ mod (.*)/, "\u2002(\\mod $1)")}</Formula>;
  return (
    <>
      {subgroup && `${name}: `}
      <Formula>{equationText(curve)}</Formula>
    </>
  );
}
