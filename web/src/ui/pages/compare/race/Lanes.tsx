import type { ReactElement, ReactNode } from "react";
import { type Course, doingAt, legTitles } from "../../../../analysis/comparison/cycle-breakdown.ts";
import type { Standing } from "../../../../analysis/comparison/standings.ts";
import { rangeText, rounded } from "../../../../formats/cost-text.ts";
import { defaultView, writeLink } from "../../../../formats/links/ladder.ts";
import { count, plural } from "../../../../formats/notation.ts";
import { Verdict } from "../../../kit/Verdict.tsx";
import type { Rival } from "../state/use-rivals.ts";

const percent = (share: number): string => `${100 * share}%`;

const measures = {
  cycles: ({ outcome }) => outcome?.cycles,
  time: ({ estimates }) => estimates?.microseconds.middle,
  area: ({ synthesis, refusal }) => (refusal ? undefined : synthesis?.luts),
  product: ({ estimates }) => estimates?.lutMilliseconds.middle,
} satisfies Record<string, (rival: Rival) => number | undefined>;

const headings = {
  cycles: ["Cycles", "simulated"],
  time: ["Time", "estimated; the bar is the middle of the range"],
  area: ["Area", "synthesised"],
  product: ["Area × time", "estimated"],
} as const;

function Legs({ course, reached }: { course: Course; reached: number }): ReactElement {
  return (
    <>
      {course.legs.map(({ kind, first, last }) => (
        <span
          key={first}
          data-leg={kind}
          title={`${legTitles[kind]}: cycles ${count(first)} to ${count(last)}`}
          style={{ width: percent((last - first + 1) / course.cycles) }}
        />
      ))}
      <span className="to-come" style={{ left: percent(reached / course.cycles) }} />
    </>
  );
}

function Lane({
  rival,
  rivals,
  standing,
}: {
  rival: Rival;
  rivals: readonly Rival[];
  standing?: Standing;
}): ReactElement {
  const { design, setup, outcome, estimates, synthesis, refusal, error, cyclesSoFar } = rival;
  const isUnderWay = standing?.place === null;
  const legs = outcome && <Legs course={outcome} reached={standing?.cycle ?? outcome.cycles} />;

  function cell(name: keyof typeof measures, text: ReactNode, inside?: ReactNode): ReactElement {
    const [own, all] = [measures[name](rival), rivals.flatMap((each) => measures[name](each) ?? [])];
    const isLeast = all.length > 1 && own === Math.min(...all);
    return (
      <td data-measure={name} data-heading={headings[name][0]}>
        <div className="lane-text">
          {text}
          {isLeast && !isUnderWay && <strong>least</strong>}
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

  const waiting = cyclesSoFar ? `Simulating: ${count(cyclesSoFar)}…` : "Simulating…";
  const missing = synthesis ? "" : "Not synthesised at this width";
  return (
    <tr data-design={design.id}>
      <th scope="row">
        <span className="place" data-placed={Boolean(standing?.place)} title="Its place in the race">
          {standing?.place}
        </span>
        {refusal ? (
          design.title
        ) : (
          <a
            href={writeLink({ setup, cycle: isUnderWay ? standing.cycle : 0, view: defaultView })}
            title="Step through this run"
          >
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
          {cell(
            "cycles",
            outcome
              ? isUnderWay
                ? `${count(standing.cycle)} · ${doingAt(outcome, standing.cycle)}`
                : count(outcome.cycles)
              : waiting,
            legs,
          )}
          {cell("time", estimates ? rangeText(estimates.microseconds, "µs") : missing, legs)}
          {cell(
            "area",
            synthesis &&
              `${count(synthesis.luts)} LUTs${synthesis.blockRams ? ` + ${plural(synthesis.blockRams, "RAM")}` : ""}`,
          )}
          {cell("product", estimates && `${rounded(estimates.lutMilliseconds.middle)} LUT·ms`)}
        </>
      )}
    </tr>
  );
}

export function Lanes({
  rivals,
  standings,
}: {
  rivals: readonly Rival[];
  standings: ReadonlyMap<Rival, Standing | undefined>;
}): ReactElement {
  return (
    <table className="lanes" aria-label="Race">
      <thead>
        <tr>
          <th scope="col">Design</th>
          {Object.entries(headings).map(([name, [title, basis]]) => (
            <th key={name} scope="col" data-measure={name}>
              <strong>{title}</strong> {basis}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rivals.map((rival) => (
          <Lane key={rival.design.id} rival={rival} rivals={rivals} standing={standings.get(rival)} />
        ))}
      </tbody>
    </table>
  );
}
