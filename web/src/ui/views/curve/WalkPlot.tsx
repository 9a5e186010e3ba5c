// Every point of a toy curve, and the core's points hopping among them.
import { type ReactElement, type Ref, useMemo } from "react";
import type { ShownRun } from "../../../app/runs/session.ts";
import type { Box } from "../../../cores/presentation.ts";
import { type FieldRadix, pointText } from "../../../formats/notation.ts";
import type { AffinePoint } from "../../../math/affine.ts";
import type { CheckedClaim } from "../../../sim/summary.ts";
import { multipleText } from "../readouts/multiples.ts";
import { axesOf, SIZE } from "./axes.ts";
import { FieldPlot, PointName } from "./FieldPlot.tsx";
import { placeLabels } from "./labels.ts";
import { Token } from "./Token.tsx";

const CHARACTER = 13;

/** Where the first of the core's points has been. */
export const walkUntil = ({ summary }: ShownRun, last: number): (CheckedClaim & { cycle: number })[] =>
  summary.milestones.flatMap(({ cycle, claims: [claim] }) => (claim && cycle <= last ? [{ cycle, ...claim }] : []));

interface Props {
  readonly run: ShownRun;
  /** Undefined while they are being found. */
  readonly points: readonly AffinePoint[] | undefined;
  readonly cycle: number;
  readonly radix?: FieldRadix;
  readonly ref?: Ref<HTMLDivElement>;
}

export function WalkPlot({ run, points, cycle, radix, ref }: Props): ReactElement {
  const { curve } = run.job;
  const axes = useMemo(() => axesOf(curve, radix), [curve, radix]);
  const { at } = axes;
  const walk = walkUntil(run, cycle);
  const pair = run.summary.milestones.findLast((milestone) => milestone.cycle <= cycle)?.claims ?? [];
  // One label for each point: where the walk returns to a point, the latest name wins.
  const named = [{ multiple: 1n, point: run.job.point }, ...walk, ...pair];
  const labels = new Map(
    named.flatMap(({ multiple, point }) => (point ? [[pointText(point), { multiple, point }] as const] : [])),
  );
  const marks = [...labels].map(([key, { multiple, point }]) => {
    const [x, y] = at(point);
    const name = multipleText(multiple);
    return { key, multiple, name, x, y, width: CHARACTER * name.length };
  });
  const boxes = placeLabels(marks, SIZE);

  return (
    <FieldPlot ref={ref} axes={axes} points={points} label="Every point of the curve, with the core’s walk">
      <marker id="walk-arrow" viewBox="0 0 8 8" refX={15} refY={4} markerWidth={5} markerHeight={5} orient="auto">
        <path d="M0 0L8 4L0 8z" />
      </marker>
      {walk.map(({ cycle: reached, point }, i) => {
        const previous = walk[i - 1]?.point;
        return (
          previous &&
          point && (
            <path key={reached} className="walk" d={`M${at(previous)}L${at(point)}`} markerEnd="url(#walk-arrow)" />
          )
        );
      })}
      {marks.map(({ key, multiple, name, x, y }, i) => (
        <g key={key} className="visited" data-held={pair.some((claim) => claim.multiple === multiple)}>
          <circle cx={x} cy={y} r={5.5} />
          <PointName box={boxes[i] as Box} x={x}>
            {name}
          </PointName>
        </g>
      ))}
      {pair.map(({ point }, i) => {
        const [x, y] = point ? at(point) : [];
        // biome-ignore lint/suspicious/noArrayIndexKey: a token stays the same as its point moves between registers
        return x !== undefined && y !== undefined && <Token key={i} pair={i} x={x} y={y} />;
      })}
    </FieldPlot>
  );
}
