import "./schedule.css";
import type { ReactElement } from "react";
import { count } from "../../formats/notation.ts";
import { Button } from "../kit/Button.tsx";
import { Prose } from "../kit/Maths.tsx";
import { useInSight } from "../kit/use-in-sight.ts";
import { Details } from "./readouts/Details.tsx";
import { type At, useSession } from "./session.tsx";

const ROOMY_ROWS = 8;

function Table({ run, frame }: At): ReactElement {
  const { player } = useSession();
  const { title, note, columns, rows } = run.core.schedule(frame);
  const isLong = rows.length > ROOMY_ROWS;
  const table = useInSight<HTMLTableElement>(
    "[aria-current=true]",
    isLong ? rows.findIndex(({ current }) => current) : null,
  );
  return (
    <div className="rows" data-scrolls={isLong || undefined}>
      <table ref={table} className="schedule" data-long={isLong}>
        <caption>
          <Prose>{title}</Prose>.{" "}
          <span className="note">
            <Prose>
              {run.summary.modified?.resultOnly
                ? "This is the original’s schedule, so its cycles may not be this core’s."
                : note}
            </Prose>
          </span>
        </caption>
        <thead>
          <tr>
            <th>Cycle</th>
            <th>State</th>
            {columns.map((column) => (
              <th key={column.title} data-driver={column.driver}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cycle, current, cells }) => (
            <tr key={`${label} ${cycle - (rows[0]?.cycle ?? 0)}`} aria-current={current}>
              <td>
                <Button kind="link" aria-label={`Go to cycle ${cycle}`} onClick={() => player.getState().goTo(cycle)}>
                  {count(cycle)}
                </Button>
              </td>
              <th scope="row">{label}</th>
              {columns.map((column, i) => (
                <td key={column.title} data-driver={column.driver}>
                  <Prose>{cells[i] ?? ""}</Prose>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Schedule(at: At): ReactElement {
  return (
    <div className="schedule-and-details">
      <Table {...at} />
      <Details {...at} />
    </div>
  );
}
