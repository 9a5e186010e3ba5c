import "./race.css";
import type { ReactElement } from "react";
import { legTitles } from "../../../../analysis/comparison/cycle-breakdown.ts";
import { standingsAt } from "../../../../analysis/comparison/standings.ts";
import { rounded } from "../../../../formats/cost-text.ts";
import { type Comparison, FINISH } from "../../../../formats/links/compare.ts";
import { count } from "../../../../formats/notation.ts";
import { Inputs } from "../Inputs.tsx";
import { useRivals } from "../state/use-rivals.ts";
import { Troubles } from "../Troubles.tsx";
import { ActivityTables } from "./ActivityTables.tsx";
import { Lanes } from "./Lanes.tsx";
import { Player } from "./Player.tsx";

export function RaceTab(shown: Comparison): ReactElement {
  const rivals = useRivals(shown, true);
  const willing = rivals.filter(({ refusal, error, outcome }) => !refusal && (outcome || !error));
  const isReady = willing.length > 0 && willing.every(({ outcome }) => outcome);
  const hasTimes = willing.some(({ synthesis }) => synthesis);
  const by = hasTimes ? shown.by : "cycles";

  const starters = willing.filter(({ synthesis }) => isReady && (synthesis || by === "cycles"));
  const runners = starters.map(({ outcome, estimates }) => ({
    cycles: outcome?.cycles ?? 0,
    length: (by === "time" ? estimates?.microseconds.middle : outcome?.cycles) ?? 0,
  }));
  const standings = standingsAt(shown.at, runners);
  const now = (shown.at / FINISH) * Math.max(0, ...runners.map(({ length }) => length));
  const clock = by === "time" ? `${rounded(now)} µs, estimated` : `cycle ${count(Math.floor(now))}`;

  return (
    <>
      <Inputs {...shown} />
      <Player at={shown.at} by={by} isReady={isReady} hasTimes={hasTimes} clock={isReady ? clock : ""} />
      <Lanes rivals={rivals} standings={new Map(starters.map((rival, i) => [rival, standings[i]]))} />
      <div className="row spread note">
        <ul className="leg-key" aria-label="Key to the bars">
          {Object.entries(legTitles).map(([kind, title]) => (
            <li key={kind}>
              <span data-leg={kind} />
              {title}
            </li>
          ))}
        </ul>
        A tick means that the RTL agreed with its model in every cycle, and with affine arithmetic. Click a design to
        step through its run.
      </div>
      <Troubles rivals={rivals} />
      {willing.length > 0 && <ActivityTables rivals={willing} />}
    </>
  );
}
