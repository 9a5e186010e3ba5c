// The ladder itself: the core's points climbing through the multiples of P.
import "./rungs.css";
import { memo, type ReactElement, useMemo, useRef } from "react";
import type { ShownRun } from "../../../app/runs/session.ts";
import { Paragraph, SvgProse } from "../../kit/Maths.tsx";
import { PictureMenu } from "../../kit/PictureMenu.tsx";
import { Token } from "../curve/Token.tsx";
import { coordinatesText, isSpeltOut, multipleText, placesAt } from "../readouts/multiples.ts";
import { type At, useSession } from "../session.tsx";
import { heightAt, lowestShown, type Rung, rungsFrom } from "./rungs.ts";

const SIZE = { width: 500, height: 400 };
const SHOWN = 5;
const BOTTOM = 350;
const TOP = 20;
const railX = (rail: number): number => 256 + 104 * rail;
/** Of a multiple that is too long to spell out. */
const LOW_BITS = 5;

function nameOf(multiple: bigint): string {
  return isSpeltOut(multiple) ? multipleText(multiple) : `(…${multiple.toString(2).slice(-LOW_BITS)})_{2}P`;
}

interface RungProps {
  readonly rung: Rung;
  readonly pitch: number;
  readonly state: "passed" | "next" | "ahead";
  /** Whether the step that leads up to it is in sight. */
  readonly hasStep: boolean;
  readonly isTop: boolean;
}

/** Drawn upwards from the lowest rung, so that the whole ladder can slide. */
const DrawnRung = memo(function DrawnRung({ rung, pitch, state, hasStep, isTop }: RungProps): ReactElement {
  const { level, cycle, bit, points } = rung;
  const { player } = useSession();
  const last = points.length - 1;
  const names = points.map(({ multiple }, rail) =>
    isTop && rail === 0 ? `kP${isSpeltOut(multiple) ? ` = ${nameOf(multiple)}` : ""}` : nameOf(multiple),
  );
  const go = (): void => player.getState().goTo(cycle);
  const beside = (rail: number, y: number, className: string, text: string): ReactElement => (
    <text className={className} x={railX(rail) + (rail ? 20 : -20)} y={y} textAnchor={rail ? "start" : "end"}>
      <SvgProse>{text}</SvgProse>
    </text>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      className="rung"
      transform={`translate(0 ${-level * pitch})`}
      data-state={state}
      role="button"
      tabIndex={0}
      aria-label={`Go to cycle ${cycle}, which reaches ${names.join(" and ").replace(/_\{2\}/g, "₂")}`}
      onClick={go}
      onKeyDown={({ key }) => (key === "Enter" || key === " ") && go()}
    >
      <rect className="reach" x={2} y={-18} width={SIZE.width - 4} height={hasStep ? pitch : 66} rx={8} />
      <path className="bar" d={`M${railX(0) - (last ? 0 : 12)} 0H${railX(last) + (last ? 0 : 12)}`} />
      {(hasStep || level === 0) && bit && (
        <g className="key-bit" data-value={bit.value} transform={`translate(10 ${hasStep ? pitch / 2 : 16})`}>
          <text y={6}>bit {bit.position}</text>
          <rect x={68} y={-15} width={28} height={30} rx={4} />
          <text className="digit" x={82} y={7}>
            {bit.value}
          </text>
        </g>
      )}
      {points.map(({ made, holds }, rail) => {
        const x = railX(rail);
        const from = railX(1 - rail);
        const isWrong = state === "passed" && !holds;
        return (
          <g key={x} data-holds={!isWrong}>
            {hasStep && made && (
              <>
                <path className="rail" d={`M${x} ${pitch}V22`} />
                {made === "add" && (
                  <path className="rail" d={`M${from} ${pitch}C${from} ${pitch - 30} ${x} 62 ${x} 26`} />
                )}
                <path className="solid" d={`M${x} 14l6 12h-12z`} />
                {beside(rail, pitch / 2 + 6, "made", made.replace("P", "$P$"))}
              </>
            )}
            <circle className="solid" cx={x} r={5} />
            {beside(rail, 7, "multiple", `${isWrong ? "not " : ""}$${names[rail]}$`)}
          </g>
        );
      })}
    </g>
  );
});

function explanation({ summary, job, core }: ShownRun): string {
  if (summary.checks.invariant === null) return "This core is checked by its result alone, so it has no rungs to show.";
  if (summary.isWhole && summary.milestones.length === 0) return "In this run the registers hold no points to show.";
  const isPair = summary.milestones[0]?.claims.length !== 1;
  const climb = isPair
    ? "Each bit of $k$ climbs one rung. One point is doubled, and the other becomes the sum of the two, so they stay one $P$ apart."
    : "Each bit of $k$ doubles the point, and a bit that is 1 then adds $P$.";
  return isSpeltOut(core.scalar ?? job.k) ? climb : `${climb} A large multiple shows its last bits.`;
}

export function Rungs({ run, frame }: At): ReactElement {
  const { summary, job } = run;
  const picture = useRef<HTMLDivElement>(null);
  const height = heightAt(summary, frame.cycle);
  const lowest = lowestShown(summary, height ?? 0, SHOWN);
  const scalar = run.core.scalar ?? job.k;
  const rungs = useMemo(() => rungsFrom(summary, scalar, lowest, SHOWN), [summary, scalar, lowest]);
  const claims = placesAt(run, frame.cycle);
  const pitch = Math.min(130, (BOTTOM - TOP) / Math.max(rungs.length - 1, 1));
  function stateOf(level: number): RungProps["state"] {
    if (height === null || level > Math.ceil(height)) return "ahead";
    return level <= height ? "passed" : "next";
  }
  return (
    <div className="rungs">
      <div className="row">
        <Paragraph>{explanation(run)}</Paragraph>
        <PictureMenu svg={picture} name="ladder" />
      </div>
      <div ref={picture} className="climb">
        <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-label="The multiples of P, rung by rung">
          <g className="sliding" transform={`translate(0 ${BOTTOM + lowest * pitch})`}>
            {rungs.map((rung) => (
              <DrawnRung
                key={rung.level}
                rung={rung}
                pitch={pitch}
                state={stateOf(rung.level)}
                hasStep={rung.level > lowest}
                isTop={summary.isWhole && summary.finished && rung.level === summary.milestones.length - 1}
              />
            ))}
            {height !== null &&
              claims.map(({ x }, rail) => <Token key={x} pair={rail} x={railX(rail)} y={-height * pitch} />)}
          </g>
          {claims.map((claim, rail) => (
            <text key={claim.x} className="registers-named" x={railX(rail)} y={BOTTOM + 40}>
              <SvgProse>{claims.length === 1 ? "the running point" : `$${coordinatesText(claim)}$`}</SvgProse>
            </text>
          ))}
        </svg>
      </div>
    </div>
  );
}
