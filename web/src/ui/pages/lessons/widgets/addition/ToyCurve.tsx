import type { ReactElement } from "react";
import { picklist } from "valibot";
import type { Pair } from "../../../../../app/facts/real-addition.ts";
import { addByLine } from "../../../../../app/facts/toy-addition.ts";
import { hex, pointText } from "../../../../../formats/notation.ts";
import { type AffinePoint, allPoints, type Point, samePoint } from "../../../../../math/affine.ts";
import type { Curve } from "../../../../../math/curves.ts";
import { lawOf } from "../../../../../math/group-law.ts";
import { findCurve } from "../../../../../math/named-curves.ts";
import { Axis } from "../../../../kit/Axis.tsx";
import { SvgProse } from "../../../../kit/Maths.tsx";
import type { Size } from "../../../../kit/use-size.ts";
import { useLessonWork } from "../../../../views/use-lesson-work.ts";
import { Construction, steps } from "./Construction.tsx";
import { type Drawing, Mark, Plot, Reflection, type Which } from "./Plot.tsx";

const curve = findCurve("toy-4") as Curve;
const points = allPoints(curve);
const LAST = points.length - 1;
const LARGEST = 15;

const index = picklist([...points.keys()]);
const indexOf = (point: Point): number => points.findIndex((each) => samePoint(each, point));
const hexAxis = {
  ticks: Array.from({ length: LARGEST + 1 }, (_, i) => i),
  format: (tick: number): string => tick.toString(16),
};

type Chosen = Readonly<Record<Which, number>>;
const pairOf = ({ P, Q }: Chosen) => [points[P], points[Q]] as [AffinePoint, AffinePoint];

function drawing(chosen: Chosen, shown: number, { width, height, em }: Size): Drawing {
  const [left, right, top, bottom] = [1.9 * em, width - 1.6 * em, 1.9 * em, height - 1.8 * em];
  const across = (x: number): number => left + ((right - left) * x) / LARGEST;
  const up = (y: number): number => bottom - ((bottom - top) * y) / LARGEST;
  const project = ({ x, y }: AffinePoint): Pair => [across(Number(x)), up(Number(y))];
  const [P, Q] = pairOf(chosen);
  const { line, third, sum } = addByLine(curve, P, Q);
  const arm = 0.25 * em;
  const cross = (point: AffinePoint): string =>
    `M${project(point)}m${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  const side = ({ x }: AffinePoint): number => (x > 11n ? -0.6 : 0.6);
  const handle = (which: Which, point: AffinePoint) => ({
    at: project(point),
    value: chosen[which],
    text: pointText(point),
  });

  return {
    handles: { P: handle("P", P), Q: handle("Q", Q) },
    valueAt([x, y]) {
      const distances = points.map(project).map(([px, py]) => Math.hypot(px - x, py - y));
      return distances.indexOf(Math.min(...distances));
    },
    shapes: (
      <>
        <g className="plot-ticks">
          <Axis along="x" {...hexAxis} scale={across} labelsAt={bottom + 1.4 * em} grid={[top, bottom]} />
          <Axis along="y" {...hexAxis} scale={up} labelsAt={left - 0.9 * em} grid={[left, right]} />
        </g>
        <g className="plot-notes">
          <text x={right + 0.8 * em} y={bottom + 1.4 * em}>
            <SvgProse>$x$</SvgProse>
          </text>
          <text x={0.5 * em} y={0.9 * em}>
            <SvgProse>$y$</SvgProse>
          </text>
        </g>
        <path className="plot-spots" d={points.map((point) => `M${project(point)}h0`).join("")} />
        <path className="chord" data-unreached={shown < steps.line} d={line.map(cross).join("")} />
        {third && sum && (
          <>
            <g data-unreached={shown < steps.sum}>
              <Reflection from={project(third)} to={project(sum)} em={em} />
              <Mark at={project(sum)} name={P === Q ? "$2P$" : "$P + Q$"} kind="sum" towards={[side(sum), 0.6]} />
            </g>
            <g data-unreached={shown < steps.third}>
              <Mark at={project(third)} name="$R$" kind="third" towards={[-side(third), -0.7]} />
            </g>
          </>
        )}
        <Mark at={project(P)} name={P === Q ? "$P = Q$" : "$P$"} kind="given" towards={[side(P), -0.9]} />
        {P !== Q && <Mark at={project(Q)} name="$Q$" kind="given" towards={[side(Q), -0.9]} />}
      </>
    ),
  };
}

function working(chosen: Chosen): [string, string][] {
  const [P, Q] = pairOf(chosen);
  const { slope, third, sum } = addByLine(curve, P, Q);
  const given: [string, string] = [`$P$ = ${pointText(P)}`, `$Q$ = ${pointText(Q)}`];
  if (slope === null) {
    return [
      given,
      ["The crosses are their line.", "It is vertical."],
      ["There is no third point,", "so we use the point at infinity."],
      ["That is the sum.", "$P + Q$ = infinity"],
    ];
  }
  const isTouching = samePoint(third, P) || samePoint(third, Q);
  return [
    given,
    [P === Q ? "The crosses are the tangent." : "The crosses are their line.", `slope = ${hex(slope)}`],
    [isTouching ? "A tangent point counts twice." : "It meets the curve again.", `$R$ = ${pointText(third)}`],
    ["Negate $R$: add $x$ to $y$.", `$${P === Q ? "2P" : "P + Q"}$ = ${pointText(sum)}`],
  ];
}

/** The same rule on toy-4. */
export default function ToyCurve(): ReactElement {
  const [chosen, save] = useLessonWork("toy curve", {
    P: [index, indexOf({ x: 8n, y: 1n })],
    Q: [index, indexOf({ x: 15n, y: 11n })],
  });
  const [P, Q] = pairOf(chosen);
  const { sum } = addByLine(curve, P, Q);
  const moveQ = (point: Point) => (point ? () => save({ Q: indexOf(point) }) : null);
  return (
    <Construction
      id="toy-curve"
      title="Adding points of toy-4"
      curve={`$y² + xy = x³ + ax² + b$ over $\\GF(2^4)$, with $a$ = ${hex(curve.a)}, $b$ = ${hex(curve.b)}`}
      lines={working(chosen)}
      moves={{
        "Make $Q = P$": moveQ(P),
        "Make $Q = −P$": moveQ(lawOf(curve).negated(P)),
        "Move $Q$ to the sum": moveQ(sum),
      }}
      hint="Drag $P$ or $Q$ to another dot. The axes are in hex."
      plot={(shown) => (
        <Plot
          label="The 21 points of toy-4, with the line through P and Q"
          range={[0, LAST]}
          draw={(size) => drawing(chosen, shown, size)}
          next={(which, direction) => Math.max(0, Math.min(LAST, chosen[which] + direction))}
          onMove={(which, value) => save({ [which]: value })}
        />
      )}
    />
  );
}
