import type { ReactElement } from "react";
import { exerciseTitles } from "../../../../analysis/verilog/titles.ts";
import type { VerilogRow } from "../../../../formats/marking/verilog.ts";
import { MarksTable, Outcome } from "./MarksTable.tsx";

export function VerilogTable({ rows }: { rows: readonly VerilogRow[] }): ReactElement {
  return (
    <MarksTable headings={["File", "Exercise", "Outcome", "Gates", "Warnings"]}>
      {rows.map((row) => (
        <tr key={row.file}>
          <th scope="row">
            <bdi>{row.file}</bdi>
          </th>
          <td>{row.exercise ? exerciseTitles[row.exercise] : "–"}</td>
          <Outcome isFine={row.passed} reason={row.reason}>
            {row.outcome}
          </Outcome>
          <td>{row.gates ?? "–"}</td>
          <td>{row.warnings ?? "–"}</td>
        </tr>
      ))}
    </MarksTable>
  );
}
