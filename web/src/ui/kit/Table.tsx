import "./table.css";
import { Download } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { count } from "../../formats/notation.ts";
import { tableCsv } from "../../formats/table-csv.ts";
import { Button } from "./Button.tsx";
import { download } from "./download.ts";

export interface Column<Row> {
  readonly title: string;
  /** Counted, estimated, and so on. */
  readonly basis?: string;
  /** Goes into the CSV, and onto the screen unless there is a `show`. Where there is none, the screen has a dash. */
  value(row: Row): string | number | undefined;
  show?(row: Row): ReactNode;
}

interface Props<Row> {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<NoInfer<Row>>[];
  actions?(row: Row): ReactNode;
  /** While rows are missing or out of date, they cannot be saved. */
  readonly isIncomplete?: boolean;
  /** A note to stand beside the button that saves it. */
  readonly children?: ReactNode;
}

export function Table<Row>({ name, rows, columns, actions, isIncomplete, children }: Props<Row>): ReactElement {
  const csv = (): string =>
    tableCsv(
      rows.map((row) =>
        Object.fromEntries(
          columns.map(({ title, basis, value }) => [basis ? `${title} (${basis})` : title, value(row) ?? ""]),
        ),
      ),
    );
  const cell = (value: string | number = "–"): string => (typeof value === "number" ? count(value) : value);
  return (
    <div className="data">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <div className="sideways" tabIndex={0} data-arrow-keys>
        <table aria-label={name}>
          <thead>
            <tr>
              {columns.map(({ title, basis }) => (
                <th key={title + basis}>
                  {title}
                  <small>{basis}</small>
                </th>
              ))}
              {actions && <td />}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row holds no state of its own
              <tr key={index}>
                {columns.map(({ title, basis, value, show }) => (
                  <td key={title + basis}>{show ? show(row) : cell(value(row))}</td>
                ))}
                {actions && <td>{actions(row)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="under">
        <p className="note">{children}</p>
        <Button
          kind="quiet"
          aria-label={`Save the ${name} as CSV`}
          disabled={isIncomplete || rows.length === 0}
          onClick={() => download(`${name.replaceAll(" ", "-")}.csv`, csv())}
        >
          <Download />
          CSV
        </Button>
      </div>
    </div>
  );
}
