import type { ReactElement } from "react";
import { count } from "../../formats/notation.ts";
import { isModified } from "../../sim/setup.ts";
import { cyclesByPhase } from "../../sim/summary.ts";
import { Paragraph } from "../kit/Maths.tsx";
import { TableHead } from "../kit/TableHead.tsx";
import type { At } from "./session.tsx";

export default function CycleCount({ run: { core, summary, setup } }: At): ReactElement {
  const titles = new Map(summary.spans.phase.map(({ id, title }) => [id, title]));
  return (
    <div className="paper">
      <table>
        <caption>{summary.isWhole ? "This run, simulated" : "This run so far: it has not ended"}</caption>
        <TableHead titles={["Phase", "Cycles"]} />
        <tbody>
          {Object.entries(cyclesByPhase(summary)).map(([id, cycles]) => (
            <tr key={id}>
              <th scope="row">{titles.get(id)}</th>
              <td>
                {count(cycles)}
                {!summary.isWhole && id === summary.spans.phase.at(-1)?.id && "+"}
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{summary.isWhole ? "In all" : "So far"}</th>
            <td>
              {count(summary.cycles)}
              {!summary.isWhole && "+"}
            </td>
          </tr>
        </tfoot>
      </table>
      <div>
        <h3>{isModified(setup) ? "The original design, beside the paper" : "Beside the paper"}</h3>
        {isModified(setup) && (
          <p>
            <strong>The table is of your modified hardware. The figures below are not.</strong>
          </p>
        )}
        {core.source.comparison.map((paragraph) => (
          <Paragraph key={paragraph}>{paragraph}</Paragraph>
        ))}
        <Paragraph className="note">{core.source.citation}</Paragraph>
      </div>
    </div>
  );
}
