import type { ReactElement } from "react";
import { count } from "../../../formats/notation.ts";
import { Prose } from "../../shared/Maths.tsx";
import type { At } from "../state/hooks.ts";
import { player } from "../state/page.ts";

export function Schedule({ run, frame }: At): ReactElement {
  const { title, columns, rows } = run.core.schedule(frame);
  return (
    <table className="schedule">
      <caption>
        {title}.{" "}
        <span className="note">
          The units of a row work at once, and each reads the values from before the clock edge.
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
          <tr key={label} aria-current={current}>
            <td>
              <button
                type="button"
                className="link"
                aria-label={`Go to cycle ${cycle}`}
                onClick={() => player.getState().goTo(cycle)}
              >
                {count(cycle)}
              </button>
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
  );
}
