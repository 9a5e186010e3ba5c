import { memo, type PointerEvent, type ReactElement, useMemo } from "react";
import type { ShownRun } from "../../../app/runs/session.ts";
import { plural } from "../../../formats/notation.ts";
import type { Span } from "../../../sim/summary.ts";
import { typeScale, useWidth } from "../../kit/use-width.ts";
import { type At, useSession } from "../session.tsx";
import { lengthOf, type TimelineScale, timelineScale } from "./timeline-scale.ts";

const HEIGHT = 38;
const SPLIT = 19;
const CHARACTER = 6.8;

/** Hands the arrow keys back to stepping after text has been entered. */
export const focusTimeline = (): void => document.getElementById("timeline")?.focus();

const Spans = memo(function Spans({
  run,
  scale,
  width: pixels,
}: {
  run: ShownRun;
  scale: TimelineScale;
  width: number;
}): ReactElement {
  const zoom = typeScale();
  const width = pixels / zoom;
  const { phase: phases, bit: bits } = run.summary.spans;
  const extent = ({ first, last }: Span): { x: number; width: number } => {
    const x = width * scale.positionOf(first - 1);
    return { x, width: width * scale.positionOf(last) - x };
  };
  const faults = new Set([...run.setup.flips, run.summary.firstMismatch].flatMap((fault) => fault?.cycle ?? []));
  return (
    <svg width={pixels} height={HEIGHT * zoom} viewBox={`0 0 ${width} ${HEIGHT}`} aria-hidden="true">
      <pattern id="fold" width={8} height={8} patternUnits="userSpaceOnUse" patternTransform="rotate(35)">
        <line x1={1} x2={1} y2={8} />
      </pattern>
      {phases.map((phase) => {
        const box = extent(phase);
        const cycles = `${plural(lengthOf(phase), "cycle")}${run.summary.isWhole || phase !== phases.at(-1) ? "" : " so far"}`;
        const labels = [
          `${phase.short}, ${cycles}${scale.isFolded(phase) ? " (shortened)" : ""}`,
          `${phase.short}, ${cycles}`,
          phase.short,
        ];
        return (
          <g key={phase.first} className="phase">
            <title>{`${phase.title}: ${cycles}`}</title>
            <rect {...box} height={HEIGHT} />
            {scale.isFolded(phase) && <rect {...box} y={SPLIT} height={HEIGHT - SPLIT} className="fold" />}
            <text x={box.x + 6} y={14}>
              {labels.find((label) => label.length * CHARACTER + 6 < box.width)}
            </text>
          </g>
        );
      })}
      {bits.map((bit) => {
        const box = extent(bit);
        return (
          <g key={bit.first} className="bit" data-value={bit.short} data-narrow={box.width < 12}>
            <title>{`${bit.title} is ${bit.short}`}</title>
            <rect {...box} y={SPLIT} height={HEIGHT - SPLIT} />
            {box.width >= 12 && (
              <text x={box.x + box.width / 2} y={33}>
                {box.width > 90 ? `bit ${bit.bit} is ${bit.short}` : bit.short}
              </text>
            )}
          </g>
        );
      })}
      {[...faults].map((cycle) => (
        <path key={cycle} className="fault" d={`M${width * scale.positionOf(cycle)} ${HEIGHT - 12}l7 12h-14z`} />
      ))}
    </svg>
  );
});

export function Timeline({ run, frame }: At): ReactElement {
  const { player } = useSession();
  const [ref, width] = useWidth();
  const scale = useMemo(() => timelineScale(run.summary.spans.phase), [run]);
  const place = frame.cycle === 0 ? [] : run.core.spanLevels.flatMap((level) => level.at(frame.before)?.title ?? []);
  const edge = width * scale.positionOf(frame.cycle);
  const start = width * scale.positionOf(Math.max(frame.cycle - 1, 0));

  function scrub(event: PointerEvent<HTMLElement>): void {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    player.getState().goTo(scale.cycleAt((event.clientX - event.currentTarget.getBoundingClientRect().left) / width));
  }

  return (
    <div
      id="timeline"
      ref={ref}
      className="timeline"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={0}
      aria-valuemax={run.summary.cycles}
      aria-valuenow={frame.cycle}
      aria-valuetext={[`Cycle ${frame.cycle}`, ...place].join(", ")}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <Spans run={run} scale={scale} width={width} />
      <div className="playhead" style={{ translate: `${start}px`, width: edge - start }} />
    </div>
  );
}
