import "../lecturers/sheets.css";
import "./marking.css";
import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { handedIn, markFiles, markingOrder } from "../../../../app/stores/lesson-marking.ts";
import { orderStatus } from "../../../../formats/marking/order.ts";
import { count, plural } from "../../../../formats/notation.ts";
import { Button } from "../../../kit/Button.tsx";
import { download } from "../../../kit/download.ts";
import { Failure } from "../../../kit/Notice.tsx";
import { useAsync } from "../../../kit/use-async.ts";
import { LinkProblem } from "../../../shell/LinkProblem.tsx";
import { YosysProgress } from "../../../views/YosysProgress.tsx";
import { Trail } from "../Trail.tsx";
import { DropZone } from "./DropZone.tsx";
import { HomeworkTable } from "./HomeworkTable.tsx";
import { OrderFields } from "./OrderFields.tsx";
import { ScheduleTable } from "./ScheduleTable.tsx";
import { VerilogTable } from "./VerilogTable.tsx";

export default function Marking(): ReactElement {
  const order = useStore(markingOrder);
  const { files, batch } = useStore(handedIn);
  const [done, setDone] = useState(0);
  const status = orderStatus(order);
  const canMark = files.length > 0 && !status.isError;
  const { value, ...asked } = useAsync({
    key: ["marks", order, batch],
    ask: canMark ? (signal) => markFiles(order, files, signal, setDone) : null,
  });
  const marks = canMark ? value : undefined;
  const others = marks ? marks.rows.length - marks.fine : 0;
  const summary =
    marks?.kind === "homework"
      ? `${plural(marks.fine, "file")} marked${others > 0 ? `, and ${count(others)} with a problem` : ""}.`
      : marks &&
        `${count(marks.fine)} of ${plural(marks.rows.length, marks.kind === "verilog" ? "file" : "schedule")} passed.`;
  return (
    <>
      <Trail isForLecturers>Marking</Trail>
      <p>
        Mark answered sheets, saved lessons, schedules or Verilog. The right answers are worked out here, and are not
        taken from the files. The files are read in this browser, and are not sent anywhere.
      </p>
      <LinkProblem of={markingOrder} />
      <OrderFields order={order} status={status} />
      <DropZone files={files.length} />
      <Failure {...asked} />
      <YosysProgress />
      {canMark && (
        <div className="row spread marks-heading">
          <p role="status" aria-busy={asked.isPending}>
            {asked.isPending ? `Marking: ${count(done)} of ${plural(files.length, "file")}…` : summary}
          </p>
          <Button
            kind="primary"
            isSingleClick
            disabled={!marks}
            onClick={() => marks && download("marks.csv", marks.csv)}
          >
            <Download /> Save the marks as CSV
          </Button>
        </div>
      )}
      {marks?.kind === "homework" && <HomeworkTable rows={marks.rows} />}
      {marks?.kind === "verilog" && <VerilogTable rows={marks.rows} />}
      {marks?.kind === "schedules" && <ScheduleTable rows={marks.rows} />}
    </>
  );
}
