import "./chart.css";
import { scaleLinear, scaleLog } from "d3-scale";
import { type CSSProperties, type ReactElement, useRef } from "react";
import { count } from "../../formats/notation.ts";
import { Axis } from "./Axis.tsx";
import { PictureMenu } from "./PictureMenu.tsx";
import { wholeTicks } from "./ticks.ts";
import { useSize } from "./use-size.ts";

export interface Series {
  readonly title: string;
  /** Picks the colour and the marker. Published series are grey, hollow and dashed. */
  readonly style: number;
  readonly isPublished?: boolean;
  readonly isHollow?: boolean;
  readonly isGuide?: boolean;
  /** For so many points that markers would hide it. */
  readonly isLine?: boolean;
  /** `spread` is a range around y. */
  readonly points: readonly { readonly x: number; readonly y: number; readonly spread?: readonly [number, number] }[];
}

interface Measure {
  readonly title: string;
  /** From 0. Without this or a range, the axis is logarithmic. */
  readonly linear?: boolean;
  readonly range?: readonly [number, number];
  /** Values at which a dashed line crosses the plot. */
  readonly marks?: readonly number[];
}

/** Lengths here are pixels at this size of type. The whole drawing grows with the type. */
const FONT_SIZE = 12;
const MARGIN = { left: 64, right: 22, top: 10, bottom: 40 };
const PLOT_HEIGHT = 210;
/** In a narrower chart, six long numbers would run into one another. */
const NARROW = 520;
const COLOURS = 13;
const LEGEND_ROW = 17;
const LEGEND_INDENT = 40;
const SIDE_LEGEND_WIDTH = 215;
/** A little more than the mean width of a letter, in pixels. */
const LETTER_WIDTH = 6.2;
const markers = [
  "M-4 0a4 4 0 1 0 0 -0.01z",
  "M-4 -4h8v8h-8z",
  "M0 -5l5 9h-10z",
  "M0 -5l5 5l-5 5l-5 -5z",
  "M0 5l5 -9h-10z",
  "M-5 0l9 5v-10z",
  "M5 0l-9 5v-10z",
  "M-1 -5h2v4h4v2h-4v4h-2v-4h-4v-2h4z",
  "M-4 -4h8l-8 8h8z",
];

const shortCount = (tick: number): string => (tick >= 10_000 ? `${count(tick / 1000)}k` : count(tick));

const colourOf = (name: string): CSSProperties => ({ "--series": `var(--${name})` }) as CSSProperties;

/** The marker of a series, for a table that goes with a chart. */
export function SeriesKey({ style, isHollow }: Pick<Series, "style" | "isHollow">): ReactElement {
  return (
    <svg
      className="series series-key"
      viewBox="-6 -6 12 12"
      style={colourOf(`series-${style % COLOURS}`)}
      data-hollow={isHollow}
      aria-hidden="true"
    >
      <path className="marker" d={markers[style % markers.length]} />
    </svg>
  );
}

/** SVG does not wrap text. Each line but the last keeps its space, so that they still read as one text. */
function wrapped(text: string, letters: number): string[] {
  const lines = [""];
  for (const word of text.split(/(?<= )/)) {
    const line = lines.pop() ?? "";
    if (line && (line + word).trimEnd().length > letters) lines.push(line, word);
    else lines.push(line + word);
  }
  return lines;
}

function scaleFor(
  axis: Measure,
  values: readonly number[],
  range: [number, number],
): { at(value: number): number; ticks: number[] } {
  if (axis.range) {
    const scale = scaleLinear(axis.range, range);
    return { at: scale, ticks: scale.ticks(5) };
  }
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (axis.linear) {
    const scale = scaleLinear([0, most * 1.04], range);
    return { at: scale, ticks: wholeTicks(0, most * 1.04, 5) };
  }
  const scale = scaleLog([least / 1.25, most * 1.25], range);
  // Over less than a decade, few ticks have a single digit, and they may all start with the same one.
  if (most < 3 * least) return { at: scale, ticks: scaleLinear(scale.domain(), range).ticks(3) };
  const leading = (value: number): number => Number(value.toExponential()[0]);
  const thinned = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 5], [1]].map((digits) =>
    scale.ticks(10).filter((tick) => digits.includes(leading(tick))),
  );
  return { at: scale, ticks: thinned.find((ticks) => ticks.length <= 6) ?? thinned[2] ?? [] };
}

export interface ChartProps {
  readonly title: string;
  readonly x: Measure;
  readonly y: Measure;
  readonly series: readonly Series[];
  /** Takes its parent's whole height, as on a stage, which shows the title. */
  readonly fillsParent?: boolean;
}

export function Chart({ title, x, y, series: all, fillsParent }: ChartProps): ReactElement {
  const [measure, size] = useSize();
  const zoom = (size.scale * size.em) / FONT_SIZE;
  const fullWidth = (size.scale * size.width) / zoom;
  const isLegendBeside = fillsParent && fullWidth > 2.5 * SIDE_LEGEND_WIDTH;
  const width = isLegendBeside ? fullWidth - SIDE_LEGEND_WIDTH : fullWidth;
  const legendLeft = isLegendBeside ? width - MARGIN.right / 2 : 0;
  const svg = useRef<SVGSVGElement>(null);
  const series = all
    .map((each) => ({ ...each, points: each.points.filter((point) => y.linear || y.range || point.y > 0) }))
    .filter(({ points }) => points.length > 0);
  const points = series.flatMap((each) => each.points);
  const bottom = isLegendBeside ? (size.scale * size.height) / zoom - MARGIN.bottom : MARGIN.top + PLOT_HEIGHT;
  const across = scaleFor(
    x,
    points.map((point) => point.x),
    [MARGIN.left, width - MARGIN.right],
  );
  const up = scaleFor(
    y,
    points.flatMap((point) => point.spread ?? point.y),
    [bottom, MARGIN.top],
  );
  const legend = series.map((each) => wrapped(each.title, (fullWidth - legendLeft - LEGEND_INDENT) / LETTER_WIDTH));
  const legendTop = (index: number): number =>
    (isLegendBeside ? MARGIN.top : bottom + MARGIN.bottom) + LEGEND_ROW * legend.slice(0, index).flat().length;
  const height = isLegendBeside ? bottom + MARGIN.bottom : legendTop(series.length) + 4;

  return (
    <figure className="chart" aria-label={title} data-fills={fillsParent}>
      <figcaption hidden={fillsParent}>
        <strong>{title}</strong>
        <PictureMenu svg={svg} name={title.toLowerCase()} />
      </figcaption>
      <div
        ref={measure}
        style={{ minHeight: zoom * (MARGIN.top + PLOT_HEIGHT / (isLegendBeside ? 2 : 1) + MARGIN.bottom) }}
      >
        {width > 0 && points.length > 0 && (
          <svg
            ref={svg}
            width={zoom * fullWidth}
            height={zoom * height}
            viewBox={`0 0 ${fullWidth} ${height}`}
            role="img"
            aria-label={`${y.title} against ${x.title}`}
          >
            <Axis
              along="x"
              ticks={across.ticks}
              scale={across.at}
              labelsAt={bottom + 15}
              grid={[MARGIN.top, bottom]}
              format={width < NARROW ? shortCount : count}
            />
            <Axis
              along="y"
              ticks={up.ticks}
              scale={up.at}
              labelsAt={MARGIN.left - 4}
              grid={[MARGIN.left, width - MARGIN.right]}
              format={shortCount}
            />
            <text x={(MARGIN.left + width) / 2} y={bottom + 31} textAnchor="middle">
              {x.title}
            </text>
            <text transform={`translate(13 ${(MARGIN.top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
              {y.title}
            </text>
            {series.map(({ title: name, style, isPublished, isHollow, isGuide, isLine, points: own }, i) => {
              const marker = isGuide || isLine ? "" : markers[style % markers.length];
              const colour = isPublished || isGuide ? "muted" : `series-${style % COLOURS}`;
              const legendY = legendTop(i) + LEGEND_ROW / 2;
              return (
                <g
                  key={`${name} ${style}`}
                  className="series"
                  style={colourOf(colour)}
                  data-published={isPublished}
                  data-hollow={isHollow}
                  data-line={isLine}
                >
                  <path
                    className="trend"
                    d={`M${own.map((point) => [across.at(point.x), up.at(point.y)]).join("L")}M${legendLeft + 10} ${legendY}h24`}
                  />
                  {(isLine ? [] : own).map((point) => (
                    <g key={`${point.x} ${point.y}`}>
                      {point.spread && (
                        <path
                          className="trend"
                          d={`M${across.at(point.x)} ${up.at(point.spread[0])}V${up.at(point.spread[1])}`}
                        />
                      )}
                      <path
                        className="marker"
                        d={marker}
                        transform={`translate(${across.at(point.x)} ${up.at(point.y)})`}
                      >
                        <title>{`${name}: ${count(point.x)}, ${count(point.y)}`}</title>
                      </path>
                    </g>
                  ))}
                  <path className="marker" d={marker} transform={`translate(${legendLeft + 22} ${legendY})`} />
                  <text>
                    {legend[i]?.map((line, row) => (
                      <tspan key={line} x={legendLeft + LEGEND_INDENT} y={legendY + 4 + LEGEND_ROW * row}>
                        {line}
                      </tspan>
                    ))}
                  </text>
                </g>
              );
            })}
            {(x.marks ?? y.marks) && (
              <path
                className="axis-mark"
                d={[
                  ...(x.marks ?? []).map((mark) => `M${across.at(mark)} ${MARGIN.top}V${bottom}`),
                  ...(y.marks ?? []).map((mark) => `M${MARGIN.left} ${up.at(mark)}H${width - MARGIN.right}`),
                ].join("")}
              />
            )}
          </svg>
        )}
      </div>
    </figure>
  );
}
