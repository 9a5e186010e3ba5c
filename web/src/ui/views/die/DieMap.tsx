import type { ReactElement } from "react";
import type { Stretch } from "../../../analysis/critical-path.ts";
import { DIE, type Die, type Part, type Tile } from "../../../circuit/die.ts";

/** The drawing is this wide and high, whatever the design's size, so that its type and lines keep theirs. */
const WIDTH = 560;
const HEIGHT = 420;
const MARGIN = 22;
const LARGEST_TILE = 30;
const INSET_SCALE = 0.62;
const MARK_RADIUS = 9;

type Point = readonly [number, number];

/** Neighbours in a row make one rectangle. */
const outlineOf = (rows: readonly string[], index: number): string =>
  rows
    .flatMap((row, y) =>
      [...row.matchAll(RegExp(`${index}+`, "g"))].map(
        ({ index: x, 0: { length } }) => `M${x} ${y}h${length}v1h${-length}z`,
      ),
    )
    .join("");

/** Each goes to the nearest free place round its point, since a path may stay in one tile for several steps. */
function marksAt(points: readonly Point[]): Point[] {
  const marks: Point[] = [];
  for (const [x, y] of points) {
    const onSpiral = (turn: number): Point => [x + 1.5 * turn * Math.cos(turn), y + 1.5 * turn * Math.sin(turn)];
    const isTaken = ([px, py]: Point): boolean =>
      marks.some(([mx, my]) => Math.hypot(mx - px, my - py) < 2 * MARK_RADIUS);
    let turn = 0;
    while (isTaken(onSpiral(turn))) turn++;
    marks.push(onSpiral(turn));
  }
  return marks;
}

interface Props {
  readonly die: Die;
  readonly stretches: readonly Stretch[];
  /** The others fade. */
  readonly part: Part | null;
  readonly stretch: number | null;
}

export function DieMap({ die: { rows, parts, corner }, stretches, part: chosen, stretch }: Props): ReactElement {
  const columns = Math.max(...rows.map((row) => row.length));
  const tile = Math.min(LARGEST_TILE, (WIDTH - 2 * MARGIN) / columns, (HEIGHT - 2 * MARGIN) / rows.length);
  const left = (WIDTH - tile * columns) / 2;
  const top = (HEIGHT - tile * rows.length) / 2;
  const centre = ([x, y]: Tile): Point => [left + tile * (x - corner[0] + 0.5), top + tile * (y - corner[1] + 0.5)];
  const lineOf = (tiles: readonly Tile[]): string => `M${tiles.map(centre).join("L")}`;
  const ends = stretches.map(({ tiles }) => centre(tiles.at(-1) as Tile));
  const marks = marksAt(ends);
  const whole = lineOf(stretches.flatMap(({ tiles }) => tiles));
  // A design that spans the chip needs no map of where it lies, and has no free corner for one.
  const isPartOfChip = columns < 0.9 * DIE.columns || rows.length < 0.9 * DIE.rows;

  return (
    <svg
      className="die-map"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="The design’s place on the chip, with its critical path"
    >
      <g transform={`translate(${left} ${top}) scale(${tile})`}>
        {parts.map(({ part }, i) => (
          <path key={part} data-unit={part} data-faded={chosen !== null && chosen !== part} d={outlineOf(rows, i)} />
        ))}
      </g>
      {isPartOfChip && (
        <g className="die-inset" transform={`translate(6 6) scale(${INSET_SCALE})`}>
          <rect width={DIE.columns} height={DIE.rows} />
          <rect x={corner[0]} y={corner[1]} width={columns} height={rows.length} />
          <text x={DIE.columns / 2} y={DIE.rows + 19} textAnchor="middle">
            Whole chip
          </text>
        </g>
      )}
      <path className="die-halo" d={whole} />
      <path className="die-path" d={whole} />
      {stretch !== null && <path className="die-path" data-current d={lineOf(stretches[stretch]?.tiles ?? [])} />}
      <path className="die-mark" d={marks.map((mark, i) => `M${ends[i]}L${mark}`).join("")} />
      {marks.map((mark, i) => (
        <g key={`${mark}`} className="die-mark" data-current={i === stretch || undefined}>
          <circle cx={mark[0]} cy={mark[1]} r={MARK_RADIUS} />
          <text x={mark[0]} y={mark[1] + 4} textAnchor="middle">
            {i + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
