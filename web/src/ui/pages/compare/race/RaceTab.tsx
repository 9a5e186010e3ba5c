import "./race.css";
import type { ReactElement } from "react";
import { stageTitles } from "../../../../analysis/comparison/cycle-breakdown.ts";
import { nextFinish, raceOf } from "../../../../analysis/comparison/race.ts";
import { comparison } from "../../../../app/stores/comparison.ts";
import { ECP5 } from "../../../../circuit/device.ts";
import type { Comparison } from "../../../../formats/links/compare.ts";
import { CsvButton } from "../../../kit/CsvButton.tsx";
import { Inputs } from "../Inputs.tsx";
import { RunProblems } from "../RunStatus.tsx";
import { Job, type Slide, Slides } from "../Slides.tsx";
import { useDesignResults } from "../use-design-results.ts";
import { activityTables } from "./activity-tables.tsx";
import { Lanes } from "./Lanes.tsx";
import { clockText, RaceControls } from "./RaceControls.tsx";
import { raceColumns } from "./race-columns.ts";

const stageKey = (
  <ul className="row bare-list stage-key note" aria-label="Key to the bars">
    {Object.entries(stageTitles).map(([kind, title]) => (
      <li key={kind}>
        <span data-stage={kind} />
        {title}
      </li>
    ))}
  </ul>
);

export function RaceTab(shown: Comparison): ReactElement {
  const runs = useDesignResults(shown, true);
  const race = raceOf(runs.results, shown);
  const lanes = <Lanes results={runs.results} standings={race.standings} device={shown.device} />;
  const tables = race.running.length > 0 ? activityTables({ ...runs, results: race.running }) : [];

  if (shown.slide !== null) {
    const raceSlide: Slide = {
      title: "Race",
      body: (
        <>
          {lanes}
          <div className="row spread">
            {stageKey}
            <span>{clockText(race)}</span>
          </div>
          <RunProblems {...runs} />
        </>
      ),
      controls: <RaceControls {...race} />,
      onStep(direction) {
        const at = race.isReady ? nextFinish(race, direction) : null;
        if (at !== null) comparison.setState({ at });
        return at !== null;
      },
    };
    return <Slides given={<Job {...shown} />} slides={[raceSlide, ...tables]} />;
  }

  return (
    <>
      <Inputs {...shown} />
      <RaceControls {...race} />
      {lanes}
      <div className="row spread">
        {stageKey}
        <p className="note race-note">
          A tick means that the RTL agreed with its model in every cycle, and with affine arithmetic.{" "}
          {shown.device !== ECP5 && "A time bar shows the middle of its range. "}Click a design to step through its run.
        </p>
        <CsvButton
          name="race"
          rows={runs.results}
          columns={raceColumns(shown.device, runs.results)}
          isIncomplete={runs.isIncomplete}
        />
      </div>
      <RunProblems {...runs} />
      <div className="halves">
        {tables.map(({ title, body }) => (
          <section key={title}>
            <h2>{title}</h2>
            {body}
          </section>
        ))}
      </div>
    </>
  );
}
