// Every point of a small curve, with whatever is drawn over them.
import "./curve.css";
import { memo, type ReactElement, type ReactNode, type Ref } from "react";
import type { Box } from "../../../cores/presentation.ts";
import type { AffinePoint } from "../../../math/affine.ts";
import { Axis } from "../../kit/Axis.tsx";
import { SvgProse } from "../../kit/Maths.tsx";
import { type Axes, SIZE } from "./axes.ts";

const BASELINE = 17;
const MARGIN = { left: 76, top: 30, bottom: 50, right: 24 };
const VIEW_BOX = `${-MARGIN.left} ${-MARGIN.top} ${SIZE + MARGIN.left + MARGIN.right} ${SIZE + MARGIN.top + MARGIN.bottom}`;

interface Dots {
  readonly axes: Axes;
  readonly points?: readonly AffinePoint[];
}

/** Drawn apart from the rest, so that a step does not repaint tens of thousands of dots. */
const AllPoints = memo(function AllPoints({ axes, points = [] }: Dots): ReactElement {
  const { letters, places, ticks, label, scale, at } = axes;
  const format = (place: number): ReactNode => <SvgProse>{label(place)}</SvgProse>;
  const dots = points.map((point) => `M${at(point).map((value) => value.toFixed(1))}h0`).join("");
  return (
    <svg viewBox={VIEW_BOX} className="all-points" aria-hidden="true">
      <Axis along="x" ticks={ticks} scale={scale} labelsAt={SIZE + 22} grid={[0, SIZE]} format={format} />
      <Axis along="y" ticks={ticks} scale={(y) => SIZE - scale(y)} labelsAt={-8} grid={[0, SIZE]} format={format} />
      <rect width={SIZE} height={SIZE} className="grid" />
      <text x={SIZE / 2} y={SIZE + 45} className="axis-title">
        <SvgProse>{`$${letters[0]}$`}</SvgProse>
      </text>
      <text x={-40} y={-16} className="axis-title">
        <SvgProse>{`$${letters[1]}$`}</SvgProse>
      </text>
      <path
        className="dots"
        d={dots}
        strokeWidth={places <= 32 ? 10 : places <= 256 ? 4.5 : places <= 4096 ? 2 : 0.7}
      />
    </svg>
  );
});

interface Props extends Dots {
  readonly label: string;
  /** "group" if something in it can be operated. */
  readonly role?: "img" | "group";
  readonly ref?: Ref<HTMLDivElement>;
  readonly children: ReactNode;
}

export function FieldPlot({ axes, points, label, role = "img", ref, children }: Props): ReactElement {
  return (
    <div ref={ref} className="plot">
      {points && <AllPoints axes={axes} points={points} />}
      <svg viewBox={VIEW_BOX} role={role} aria-label={label}>
        {children}
      </svg>
    </div>
  );
}

/** A point's name, in the box that `placeLabels` gave it. `x` is the point's. */
export function PointName({ box, x, children }: { box: Box; x: number; children: string }): ReactElement {
  const isRight = box.x > x;
  return (
    <text x={isRight ? box.x : box.x + box.width} y={box.y + BASELINE} textAnchor={isRight ? "start" : "end"}>
      <SvgProse>{`$${children}$`}</SvgProse>
    </text>
  );
}
