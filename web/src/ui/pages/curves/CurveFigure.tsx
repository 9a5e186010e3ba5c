import { type ReactElement, useMemo, useRef, useState } from "react";
import { type Inputs, typedPoint } from "../../../app/curves/inputs.ts";
import { lineThrough } from "../../../app/curves/line.ts";
import type { Figure } from "../../../app/curves/sheet.ts";
import { curves } from "../../../app/stores/curves.ts";
import { plural } from "../../../formats/notation.ts";
import { coordinates } from "../../../formats/working/terms.ts";
import type { AffinePoint } from "../../../math/affine.ts";
import { groupOf } from "../../../math/small-group.ts";
import { PictureMenu } from "../../kit/PictureMenu.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { axesOf } from "../../views/curve/axes.ts";
import { FieldPlot } from "../../views/curve/FieldPlot.tsx";
import { Words } from "../../views/working/Formula.tsx";
import { Construction } from "./Construction.tsx";
import { PointPicker } from "./PointPicker.tsx";

/** On the Add tab, clicks choose P and Q in turn. On the others they choose the one point. */
export function CurveFigure({ inputs, figure }: { inputs: Inputs; figure: Figure }): ReactElement {
  const { curve, radix, state } = inputs;
  const picture = useRef<HTMLDivElement>(null);
  const [next, setNext] = useState<"p" | "q">("p");
  const axes = useMemo(() => axesOf(curve, radix), [curve, radix]);
  const { points } = groupOf(curve);
  const line = figure.addends ? lineThrough(inputs, ...figure.addends) : null;
  const takesTwo = state.tab === "add";

  function pick(point: AffinePoint): void {
    const text = typedPoint(inputs, point);
    curves.setState({
      [takesTwo ? next : state.tab === "ecdh" ? "base" : "p"]: text,
      ...(state.tab === "points" && { tab: "multiples" }),
    });
    if (takesTwo) setNext(next === "p" ? "q" : "p");
  }
  const invitation =
    { points: "to see its multiples", ecdh: "to make it $G$" }[state.tab as string] ?? "to make it $P$";
  return (
    <figure className="curves-figure">
      <FieldPlot ref={picture} axes={axes} points={points} role="group" label="Every point of the curve">
        <Construction axes={axes} points={points} figure={figure} line={line} />
        <PointPicker axes={axes} points={points} text={(point) => coordinates(inputs, point)} onPick={pick} />
      </FieldPlot>
      <figcaption>
        <div className="row">
          <span className="note">
            <Words>{takesTwo ? "Click a point to set" : `Click a point ${invitation}.`}</Words>
          </span>
          {takesTwo && (
            <Segmented
              label="The point that a click sets"
              choices={["p", "q"]}
              value={next}
              onChange={setNext}
              render={(name) => <Words>{`$${name.toUpperCase()}$`}</Words>}
            />
          )}
          <PictureMenu svg={picture} name="plot" />
        </div>
        <p data-testid="caption">
          <Words>
            {line?.caption ?? `The curve has ${plural(points.length, "point")} besides $O$, the point at infinity.`}
          </Words>
        </p>
      </figcaption>
    </figure>
  );
}
