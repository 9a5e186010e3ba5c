import "./widgets.css";
import { type ReactElement, useState } from "react";
import { hex, pointText } from "../../../../formats/notation.ts";
import { type AffinePoint, addPoints, allPoints, samePoint } from "../../../../math/affine.ts";
import { type Curve, findCurve } from "../../../../math/curves.ts";
import { lawOf } from "../../../../math/group-law.ts";
import { Maths, Prose, SvgProse } from "../../../kit/Maths.tsx";

const curve = findCurve("toy-4") as Curve;
const { field } = curve;
const points = allPoints(curve);
const elements = Array.from({ length: 16 }, (_, i) => BigInt(i));
const indexOf = (x: bigint, y: bigint): number => points.findIndex((point) => samePoint(point, { x, y }));

const CELL = 22;
const place = ({ x, y }: AffinePoint): [number, number] => [40 + CELL * Number(x), 24 + CELL * (15 - Number(y))];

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
export function ToyCurve(): ReactElement {
  const [chosen, setChosen] = useState({ P: indexOf(8n, 1n), Q: indexOf(15n, 11n) });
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
        {elements.map((t) => {
          const [x, y] = place({ x: t, y: t });
          return (
            <g key={t} className="ticks">
              <path className="axes" d={`M${x} 24v${15 * CELL}M40 ${y}h${15 * CELL}`} />
              <text x={x} y={380}>
                {t.toString(16)}
              </text>
              <text x={20} y={y + 4}>
                {t.toString(16)}
              </text>
            </g>
          );
        })}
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
          <label key={which} className="row">
            <span>
              Point <Maths>{which}</Maths>
            </span>
            <select
              value={chosen[which]}
              onChange={(event) => setChosen({ ...chosen, [which]: Number(event.target.value) })}
            >
              {points.map((point, i) => (
                <option key={pointText(point)} value={i}>
                  {pointText(point)}
                </option>
              ))}
            </select>
          </label>
        ))}
        <p role="status">
          <Prose>{outcome}</Prose>
        </p>
        <p className="note">Dots are the curve, and crosses are the line. The axes are in hex.</p>
      </div>
    </section>
  );
}
