import "./power.css";
import { type CSSProperties, type MouseEvent, memo, type ReactElement, useMemo } from "react";
import type { PowerSample } from "../../../analysis/power.ts";
import type { Span } from "../../../sim/summary.ts";
import { Axis, cycleTicks, wholeTicks } from "../../kit/Axis.tsx";
import { typeScale, useWidth } from "../../kit/use-width.ts";

const [LEFT, TOP, PLOT, BAND, HEIGHT] = [52, 24, 200, 24, 276];

/** A stretch of cycles, named under the bars. */
export type Band = Pick<Span, "first" | "last" | "short">;

interface Props {
  readonly samples: readonly PowerSample[];
  readonly bands: readonly Band[];
  /** Whether to tell registers from outputs. A probe on a real chip could not. */
  readonly isSplit: boolean;
}

const Bars = memo(function Bars({ samples, bands, isSplit, width }: Props & { width: number }): ReactElement {
  const first = samples[0]?.cycle ?? 1;
  const pitch = (width - LEFT) / Math.max(samples.length, 1);
  const highest = samples.reduce((most, { registers, outputs }) => Math.max(most, registers + outputs), 1);
  const xOf = (cycle: number): number => LEFT + Math.max(0, Math.min(cycle - first, samples.length)) * pitch;
  const yOf = (toggles: number): number => TOP + PLOT * (1 - toggles / highest);
  const gap = pitch > 4 ? Math.min(0.15 * pitch, 5) : 0;
  const bars = (low: (sample: PowerSample) => number, high: (sample: PowerSample) => number): string =>
    samples
      .map(
        (sample) =>
          `M${(xOf(sample.cycle) + gap).toFixed(2)} ${yOf(low(sample)).toFixed(2)}V${yOf(high(sample)).toFixed(2)}h${(pitch - 2 * gap).toFixed(2)}V${yOf(low(sample)).toFixed(2)}z`,
      )
      .join("");
  return (
    <svg
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={`Toggles in cycles ${first} to ${first + samples.length - 1}`}
    >
      <text x={0} y={12}>
        Toggles{width > 420 && " in each cycle"}: a model of power, not a measurement
      </text>
      <path
        className="shade"
        d={bands
          .map((band, i) => (i % 2 ? "" : `M${xOf(band.first)} ${TOP}v${PLOT + BAND}H${xOf(band.last + 1)}V${TOP}z`))
          .join("")}
      />
      <Axis along="y" ticks={wholeTicks(0, highest, 4)} scale={yOf} labelsAt={LEFT - 6} grid={[LEFT, width]} />
      <path
        className="total"
        data-testid="power"
        d={bars(
          () => 0,
          ({ registers, outputs }) => registers + outputs,
        )}
      />
      {isSplit && (
        <path
          className="in-outputs"
          d={bars(
            ({ registers }) => registers,
            ({ registers, outputs }) => registers + outputs,
          )}
        />
      )}
      {bands.map(({ first: from, last, short }) => {
        const [left, right] = [xOf(from), xOf(last + 1)];
        return (
          right - left >= 4 && (
            <g key={from} className="band">
              <path d={`M${left} ${TOP}V${TOP + PLOT + BAND}M${right} ${TOP}V${TOP + PLOT + BAND}H${left}`} />
              <text x={(left + right) / 2} y={TOP + PLOT + 17} textAnchor="middle">
                {right - left > 8 * short.length && short}
              </text>
            </g>
          )
        );
      })}
      <Axis
        along="x"
        ticks={cycleTicks(first, first + samples.length - 1, width - LEFT)}
        scale={xOf}
        shift={pitch / 2}
        labelsAt={HEIGHT - 10}
      />
      <text x={0} y={HEIGHT - 10}>
        cycle
      </text>
    </svg>
  );
});

export function PowerChart({
  cycle,
  onPick,
  ...props
}: Props & { cycle?: number; onPick?(cycle: number): void }): ReactElement {
  const [measure, pixels] = useWidth();
  const zoom = useMemo(() => (pixels > 0 ? typeScale() : 1), [pixels]);
  const width = pixels / zoom;
  const first = props.samples[0]?.cycle ?? 1;
  const pitch = (width - LEFT) / Math.max(props.samples.length, 1);
  const place = (cycle ?? 0) - first;
  const pick = ({ clientX, currentTarget }: MouseEvent): void =>
    onPick?.(
      first + Math.max(0, Math.floor(((clientX - currentTarget.getBoundingClientRect().left) / zoom - LEFT) / pitch)),
    );
  return (
    <div
      ref={measure}
      className="power-chart"
      style={{ height: HEIGHT * zoom, "--bars": props.samples.length } as CSSProperties}
      onPointerDown={onPick && pick}
    >
      {width > 0 && <Bars {...props} width={width} />}
      {place >= 0 && place < props.samples.length && (
        <div
          className="playhead"
          style={{
            translate: `${(LEFT + place * pitch) * zoom}px`,
            width: pitch * zoom,
            top: TOP * zoom,
            height: PLOT * zoom,
          }}
        />
      )}
    </div>
  );
}
