import "./details.css";
import type { ReactElement } from "react";
import type { Unit } from "../../../cores/core.ts";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { TableHead } from "../../kit/TableHead.tsx";
import type { At } from "../session.tsx";
import { Value } from "../Value.tsx";

// biome-ignore-start lint/suspicious/noArrayIndexKey: rows and cells have no identity but their place

/** The core's own tables: all of them, or those of one unit. */
export function Details({ run, frame, unit }: At & { unit?: Unit }): ReactElement[] {
  const tables = run.core.details?.(frame, run.trace.before(frame)) ?? [];
  return tables
    .filter((table) => !unit || table.unit === unit)
    .map(({ title, note, columns, rows }, at) => (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
      <section key={at} className="details sideways" aria-label={title.replace(/[$\\]/g, "")} tabIndex={0}>
        <h3>
          <Prose>{title}</Prose>
        </h3>
        <Paragraph className="note">{note}</Paragraph>
        <table>
          <TableHead titles={columns} />
          <tbody>
            {rows.map(({ current, cells }, row) => (
              <tr key={row} aria-current={current}>
                {cells.map((cell, i) => (
                  <td key={i}>
                    {typeof cell === "string" ? (
                      <Prose>{cell}</Prose>
                    ) : (
                      <Value
                        value={cell.value}
                        shape={cell}
                        title={(columns[i] ?? "").replace(/[$\\]/g, "")}
                        room={17}
                      />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    ));
}

// biome-ignore-end lint/suspicious/noArrayIndexKey: see above
