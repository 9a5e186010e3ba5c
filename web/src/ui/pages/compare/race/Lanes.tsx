import type { ReactElement, ReactNode } from "react";
import type { DesignResult } from "../../../../analysis/comparison/compared-designs.ts";
import { type CycleBreakdown, doingAt, stageTitles } from "../../../../analysis/comparison/cycle-breakdown.ts";
import type { Race, Standing } from "../../../../analysis/comparison/race.ts";
import { type Device, ECP5, lutName } from "../../../../circuit/device.ts";
import { rangeText, rounded } from "../../../../formats/cost-text.ts";
import { linkToRun } from "../../../../formats/links/ladder.ts";
import { count, plural } from "../../../../formats/notation.ts";
import { Verdict } from "../../../kit/Verdict.tsx";
import { missingClock, timeBasis } from "../../../views/comparison/columns.tsx";

const percent = (share: number): string => `${100 * share}%`;

const measures = {
  cycles: ({ outcome }) => outcome?.cycles,
  time: ({ estimates }) => estimates?.microseconds.middle,
  area: ({ synthesis, refusal }) => (refusal ? undefined : synthesis?.luts),
  product: ({ estimates }) => estimates?.lutMilliseconds.middle,
} satisfies Record<string, (result: DesignResult) => number | undefined>;

const headings = (device: Device): Record<keyof typeof measures, readonly [title: string, basis: string]> => ({
  cycles: ["Cycles", "simulated"],
  time: ["Time", timeBasis(device)],
  area: ["Area", "synthesised"],
  product: ["Area × time", timeBasis(device)],
});

function Stages({ breakdown, reached }: { breakdown: CycleBreakdown; reached: number }): ReactElement {
  return (
    <>
      {breakdown.stages.map(({ kind, first, last }) => (
        <span
          key={first}
          data-stage={kind}
          title={`${stageTitles[kind]}: cycles ${count(first)} to ${count(last)}`}
          style={{ width: percent((last - first + 1) / breakdown.cycles) }}
        />
      ))}
      <span className="to-come" style={{ left: percent(reached / breakdown.cycles) }} />
    </>
  );
}

function cyclesText({ outcome, cyclesSoFar }: DesignResult, standing?: Standing): string {
  if (!outcome) return cyclesSoFar ? `Simulating: ${count(cyclesSoFar)}…` : "Simulating…";
  if (standing?.place !== null) return count(outcome.cycles);
  return `${count(standing.cycle)} · ${doingAt(outcome, standing.cycle)}`;
}

interface Props extends Pick<Race, "standings"> {
  readonly results: readonly DesignResult[];
  readonly device: Device;
}

function Lane({ result, results, standings, device }: Props & { result: DesignResult }): ReactElement {
  const standing = standings.get(result);
  const { design, setup, outcome, estimates, synthesis, refusal, error } = result;
  const isUnderWay = standing?.place === null;
  const stages = outcome && <Stages breakdown={outcome} reached={standing?.cycle ?? outcome.cycles} />;

  function cell(name: keyof typeof measures, text: ReactNode, inside?: ReactNode): ReactElement {
    const own = measures[name](result);
    const all = results.flatMap((each) => measures[name](each) ?? []);
    const isLeast = all.length > 1 && own === Math.min(...all);
    return (
      <td data-measure={name} data-heading={headings(device)[name][0]}>
        <div className="lane-text">
          {text}
          {isLeast && !isUnderWay && <strong>best</strong>}
        </div>
        <div className="lane-track">
          {own !== undefined && (
            <div className="lane-bar" style={{ width: percent(own / Math.max(...all)) }}>
              {inside}
            </div>
          )}
        </div>
      </td>
    );
  }

  const missing = synthesis
    ? missingClock(synthesis)
    : `Not ${device === ECP5 ? "routed" : "synthesised"} for this field`;
  return (
    <tr data-design={design.id}>
      <th scope="row">
        <span className="place" data-placed={Boolean(standing?.place)} title="Its place in the race">
          {standing?.place}
        </span>
        {refusal ? (
          design.title
        ) : (
          <a href={linkToRun(setup, standing?.cycle ?? outcome?.cycles ?? 0)} title="Step through this run">
            {design.title}
          </a>
        )}
        {outcome && <Verdict agrees={outcome.agrees} />}
      </th>
      {refusal || (error && !outcome) ? (
        <td colSpan={4} className="note">
          {refusal ? "Cannot run this: see below." : "Could not be run: see below."}
        </td>
      ) : (
        <>
          {cell("cycles", cyclesText(result, standing), stages)}
          {cell("time", estimates ? rangeText(estimates.microseconds, "µs") : missing, stages)}
          {cell(
            "area",
            synthesis &&
              `${count(synthesis.luts)} ${lutName(device)}s${synthesis.blockRams ? ` + ${plural(synthesis.blockRams, "RAM")}` : ""}${synthesis.dsps ? ` + ${plural(synthesis.dsps, "DSP")}` : ""}`,
          )}
          {cell("product", estimates && `${rounded(estimates.lutMilliseconds.middle)} ${lutName(device)}·ms`)}
        </>
      )}
    </tr>
  );
}

export function Lanes({ results, standings, device }: Props): ReactElement {
  return (
    <table className="lanes" aria-label="Race">
      <thead>
        <tr>
          <th scope="col">Design</th>
          {Object.entries(headings(device)).map(([name, [title, basis]]) => (
            <th key={name} scope="col" data-measure={name}>
              <strong>{title}</strong> {basis}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.map((result) => (
          <Lane key={result.design.id} result={result} results={results} standings={standings} device={device} />
        ))}
      </tbody>
    </table>
  );
}
