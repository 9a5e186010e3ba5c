import type { ReactElement } from "react";
import type { ShownRun } from "../../app/runs/session.ts";
import { bytesText, hex, plainPointText, shorten } from "../../formats/notation.ts";
import { samePoint } from "../../math/affine.ts";
import { formOf } from "../../math/curve-form.ts";
import { isToyField } from "../../math/curves.ts";
import { Prose } from "../kit/Maths.tsx";
import { useFieldRadix } from "./Value.tsx";

const ROOM = 11;

/** States k and P in one short line. */
export function Given({ run }: { run: ShownRun }): ReactElement {
  const { k, point, curve } = run.job;
  const radix = useFieldRadix();
  const [[, letter], hasY] = formOf(curve).axes;
  if (isToyField(curve.field)) {
    const read = formOf(curve).multiple(curve, k);
    const P = radix === "power" ? `$${plainPointText(point, curve.field, radix)}$` : plainPointText(point, curve.field);
    return (
      <Prose>{`$k = ${read === k ? "" : `${k}$, clamped to $`}${read} = ${read.toString(2)}_{2}$, ${hasY ? `$P$ = ${P}` : `$${letter} = ${point.x}$`}`}</Prose>
    );
  }
  const isGenerator = curve.subgroup && samePoint(point, curve.subgroup.generator);
  const named = isGenerator ? "$G$" : `(${shorten(hex(point.x), ROOM)}, ${shorten(hex(point.y), ROOM)})`;
  const text = (value: bigint): string => shorten(bytesText(value, curve) ?? hex(value), ROOM);
  return (
    <Prose>{`$k$ = ${text(k)}, ${hasY || isGenerator ? `$P$ = ${named}` : `$${letter}$ = ${text(point.x)}`}`}</Prose>
  );
}
