import type { ReactElement } from "react";
import { count } from "../../formats/notation.ts";
import { cyclesByPhase } from "../../sim/summary.ts";
import { Prose } from "../kit/Maths.tsx";
import type { At } from "./session.tsx";

export function Paper({ run: { core, summary } }: At): ReactElement {
  const titles = new Map(summary.spans[0]?.map(({ id, title }) => [id, title]));
  return (
    <div className="paper">
      <table>
        <caption>This run, simulated</caption>
        <thead>
          <tr>
            <th>Phase</th>
            <th>Cycles</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(cyclesByPhase(summary)).map(([id, cycles]) => (
            <tr key={id}>
              <th scope="row">{titles.get(id)}</th>
              <td>{count(cycles)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">In all</th>
            <td>{count(summary.cycles)}</td>
          </tr>
        </tfoot>
      </table>
      <div>
        <h3>Beside the paper</h3>
        {core.source.comparison.map((paragraph) => (
          <p key={paragraph}>
            <Prose>{paragraph}</Prose>
          </p>
        ))}
        <p className="note">
          <Prose>{core.source.citation}</Prose>
        </p>
      </div>
    </div>
  );
}
