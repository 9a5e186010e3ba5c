import "./widgets.css";
import type { ReactElement } from "react";
import { picklist } from "valibot";
import { hex, pointText } from "../../../../formats/notation.ts";
import { type AffinePoint, addPoints, allPoints, samePoint } from "../../../../math/affine.ts";
import { type Curve, findCurve } from "../../../../math/curves.ts";
import { lawOf } from "../../../../math/group-law.ts";
import { Axis } from "../../../kit/Axis.tsx";
import { Maths, Paragraph, SvgProse } from "../../../kit/Maths.tsx";
import { Select } from "../../../kit/Select.tsx";
import { useLessonWork } from "../../../views/use-lesson-work.ts";

const curve = findCurve("toy-4") as Curve;
const { field } = curve;
const points = allPoints(curve);
const elements = Array.from({ length: 16 }, (_, i) => BigInt(i));
const index = picklist([...points.keys()]);
const indexOf = (x: bigint, y: bigint): number => points.findIndex((point) => samePoint(point, { x, y }));

const CELL = 22;
const place = ({ x, y }: AffinePoint): [number, number] => [40 + CELL * Number(x), 24 + CELL * (15 - Number(y))];

const hexAxis = { ticks: elements.map(Number), format: (tick: number): string => tick.toString(16) };

/** Null for a vertical line. */
function slopeOf(p: AffinePoint, q: AffinePoint): bigint | null {
  if (addPoints(curve, p, q) === null) return null;
  return p.x === q.x ? p.x ^ field.divide(p.y, p.x) : field.divide(p.y ^ q.y, p.x ^ q.x);
}

function Mark({ point, name, kind }: { point: AffinePoint; name: string; kind: string }): ReactElement {
  const [x, y] = place(point);
  return (
    <g data-kind={kind}>
      <circle cx={x} cy={y} r={7} />
      <text x={x + 9} y={y - 8}>
        <SvgProse>{name}</SvgProse>
      </text>
    </g>
  );
}

/** The same rule on toy-4, where a line is a scatter of points. */
export default function ToyCurve(): ReactElement {
  const [chosen, setChosen] = useLessonWork("toy curve", {
    P: [index, indexOf(8n, 1n)],
    Q: [index, indexOf(15n, 11n)],
  });
  const [P, Q] = [points[chosen.P], points[chosen.Q]] as [AffinePoint, AffinePoint];
  const [slope, sum] = [slopeOf(P, Q), addPoints(curve, P, Q)];
  const third = sum && lawOf(curve).negated(sum);
  const line = elements.map((t) =>
    slope === null ? { x: P.x, y: t } : { x: t, y: field.multiply(slope, t ^ P.x) ^ P.y },
  );
  const name = P === Q ? "2P" : "P + Q";
  const again =
    samePoint(third, P) || samePoint(third, Q)
      ? "touches the curve, so the third point is"
      : "meets the curve again at";
  const outcome =
    slope === null
      ? "The line is vertical, so the sum is the point at infinity."
      : `The ${P === Q ? "tangent" : "line"} has the slope ${hex(slope)}. It ${again} ${pointText(third)}. The negative of that is $${name}$ = ${pointText(sum)}.`;

  return (
    <section className="widget plotted" aria-label="Adding points of toy-4">
      <svg viewBox="0 0 430 392" role="img" aria-label="The 21 points of toy-4, with the line through P and Q">
        <g className="ticks">
          <Axis along="x" {...hexAxis} scale={(x) => 40 + CELL * x} labelsAt={380} grid={[24, 24 + 15 * CELL]} />
          <Axis along="y" {...hexAxis} scale={(y) => 24 + CELL * (15 - y)} labelsAt={24} grid={[40, 40 + 15 * CELL]} />
        </g>
        <text x={392} y={380}>
          <SvgProse>$x$</SvgProse>
        </text>
        <text x={0} y={16}>
          <SvgProse>$y$</SvgProse>
        </text>
        <path className="spots" d={points.map((point) => `M${place(point)}h0`).join("")} />
        <path className="chord" d={line.map((point) => `M${place(point)}m-4-4l8 8m0-8l-8 8`).join("")} />
        {third && sum && (
          <>
            <path className="mirror" d={`M${place(third)}L${place(sum)}`} />
            <Mark point={third} name="" kind="third" />
            <Mark point={sum} name={`$${name}$`} kind="sum" />
          </>
        )}
        <Mark point={P} name="$P$" kind="given" />
        {P !== Q && <Mark point={Q} name="$Q$" kind="given" />}
      </svg>
      <div>
        {(["P", "Q"] as const).map((which) => (
          <div key={which} className="row">
            <span>
              Point <Maths>{which}</Maths>
            </span>
            <Select
              label={`Point ${which}`}
              value={chosen[which]}
              options={[...points.keys()]}
              text={(i) => pointText(points[i] ?? null)}
              onChange={(i) => setChosen({ ...chosen, [which]: i })}
            />
          </div>
        ))}
        <Paragraph role="status">{outcome}</Paragraph>
        <p className="note">Dots are the curve, and crosses are the line. The axes are in hex.</p>
      </div>
    </section>
  );
}
