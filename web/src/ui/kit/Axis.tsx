import "./axis.css";
import { scaleLinear } from "d3-scale";
import type { ReactElement } from "react";
import { count } from "../../formats/notation.ts";

/** About this many round whole numbers. */
export const wholeTicks = (least: number, most: number, wanted: number): number[] =>
  scaleLinear().domain([least, most]).ticks(Math.max(wanted, 1)).filter(Number.isInteger);

/** Cycles from `first` to `last`, as many as can be labelled across this many pixels. */
export const cycleTicks = (first: number, last: number, pixels: number): number[] =>
  wholeTicks(first, last, pixels / (28 + 8 * count(Math.ceil(last)).length)).filter((cycle) => cycle > 0);

interface Props {
  readonly along: "x" | "y";
  readonly ticks: readonly number[];
  /** A value's place along the axis. */
  scale(value: number): number;
  /** Across the axis: where the labels stand, and where the grid lines begin and end. */
  readonly labelsAt: number;
  readonly grid?: readonly [from: number, to: number];
  format?(value: number): string;
  /** Moves the labels along the axis, as to the middle of a cycle. */
  readonly shift?: number;
}

/** The grid lines and labels of one axis, inside an svg element. */
export function Axis({ along, ticks, scale, labelsAt, grid, format = count, shift = 0 }: Props): ReactElement {
  const line = (at: number): string =>
    along === "x" ? `M${at} ${grid?.[0]}V${grid?.[1]}` : `M${grid?.[0]} ${at}H${grid?.[1]}`;
  return (
    <g className="axis" textAnchor={along === "x" ? "middle" : "end"}>
      {grid && <path d={ticks.map((tick) => line(scale(tick))).join("")} />}
      {ticks.map((tick) => (
        <text
          key={tick}
          {...(along === "x" ? { x: scale(tick) + shift, y: labelsAt } : { x: labelsAt, y: scale(tick) + 4 })}
        >
          {format(tick)}
        </text>
      ))}
    </g>
  );
}
