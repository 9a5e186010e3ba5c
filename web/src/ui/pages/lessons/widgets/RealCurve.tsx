import "./widgets.css";
import type { ReactElement } from "react";
import { number } from "valibot";
import { Button } from "../../../kit/Button.tsx";
import { Maths, Paragraph, Prose, SvgProse } from "../../../kit/Maths.tsx";
import { useLessonWork } from "../../../views/use-lesson-work.ts";

type Pair = readonly [x: number, y: number];

/** The one real root of x³ − x + 1, where the curve turns round. */
const LEFTMOST = -1.324717957244746;
/** A slider has whole steps, so that Q can be exactly P or exactly its mirror image. */
const STEPS = 36;
const [WIDTH, HEIGHT] = [420, 340];

function along(step: number): Pair {
  const x = LEFTMOST + (step / 20) ** 2;
  return [x, Math.sign(step) * Math.sqrt(Math.max(x ** 3 - x + 1, 0))];
}

const place = ([x, y]: Pair): Pair => [160 + 80 * x, HEIGHT / 2 - 46 * y];
const path = (...points: readonly Pair[]): string => `M${points.map(place).join("L")}`;
const curve = path(...Array.from({ length: 177 }, (_, i) => along(i / 2 - 44)));
const text = (point: Pair): string => `(${point.map((value) => value.toFixed(2).replace("-", "−")).join(", ")})`;

function Dot({ at, name, kind }: { at: Pair; name: string; kind: string }): ReactElement {
  const [x, y] = place(at);
  return (
    <g data-kind={kind}>
      <circle cx={x} cy={y} r={6} />
      <text x={x - 8} y={y + (at[1] < 0 ? 22 : -11)} textAnchor="end">
        <SvgProse>{name}</SvgProse>
      </text>
    </g>
  );
}

/** The chord-and-tangent rule on y² = x³ − x + 1 over the reals. */
export default function RealCurve(): ReactElement {
  const [steps, setSteps] = useLessonWork("real curve", { P: [number(), 7], Q: [number(), 24] });
  const [P, Q] = [along(steps.P), along(steps.Q)];
  const [isVertical, isTangent] = [steps.P === -steps.Q, steps.P === steps.Q];
  const slope = isTangent ? (3 * P[0] ** 2 - 1) / (2 * P[1]) : (Q[1] - P[1]) / (Q[0] - P[0]);
  const onLine = (x: number): Pair => [x, P[1] + slope * (x - P[0])];
  const third = onLine(slope ** 2 - P[0] - Q[0]);
  const sum: Pair = [third[0], -third[1]];
  const name = isTangent ? "2P" : "P + Q";
  const outcome = isVertical
    ? "The line is vertical, so the sum is the point at infinity."
    : `The ${isTangent ? "tangent" : "line"} meets the curve again at $${text(third)}$${place(third)[1] < 0 || place(third)[1] > HEIGHT ? ", beyond the picture" : ""}. So $${name} = ${text(sum)}$.`;

  return (
    <section className="widget plotted" aria-label="Adding points over the real numbers">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="The curve, with the line through P and Q">
        <path className="axes" d={path([-2, 0], [4, 0]) + path([0, -4], [0, 4])} />
        <path className="outline" d={curve} />
        <path className="chord" d={isVertical ? path([P[0], -4], [P[0], 4]) : path(onLine(-2), onLine(4))} />
        {!isVertical && (
          <>
            <path className="mirror" d={path(third, sum)} />
            <Dot at={third} name="" kind="third" />
            <Dot at={sum} name={`$${name}$`} kind="sum" />
          </>
        )}
        <Dot at={P} name={isTangent ? "$P = Q$" : "$P$"} kind="given" />
        {!isTangent && <Dot at={Q} name="$Q$" kind="given" />}
      </svg>
      <div>
        {(["P", "Q"] as const).map((which) => (
          <label key={which} className="row">
            <span>
              Move <Maths>{which}</Maths>
            </span>
            <input
              type="range"
              min={-STEPS}
              max={STEPS}
              value={steps[which]}
              aria-valuetext={text(along(steps[which]))}
              onChange={(event) => setSteps({ [which]: Number(event.target.value) })}
            />
          </label>
        ))}
        <div className="row">
          <Button onClick={() => setSteps({ Q: steps.P })}>
            <span>
              <Prose>Make $Q = P$</Prose>
            </span>
          </Button>
          <Button onClick={() => setSteps({ Q: -steps.P })}>
            <span>
              <Prose>Make $Q = −P$</Prose>
            </span>
          </Button>
        </div>
        <Paragraph role="status">{outcome}</Paragraph>
      </div>
    </section>
  );
}
