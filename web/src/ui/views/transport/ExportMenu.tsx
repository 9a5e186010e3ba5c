import { Download } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../../app/runs/session.ts";
import { traceSaving } from "../../../app/stores/trace-saving.ts";
import { Popover } from "../../kit/Popover.tsx";

const ExportForm = lazy(async () => ({ default: (await import("./ExportForm.tsx")).ExportForm }));

export function ExportMenu({ run }: { run: ShownRun }): ReactElement {
  const status = useStore(traceSaving, ({ progress, stopped }) =>
    progress ? `${Math.floor((100 * progress.done) / progress.total)}%` : stopped ? "halted" : undefined,
  );
  return (
    <Popover
      heading="Save the trace or the core"
      aria-label={status && `Export: ${status}`}
      content={(close) => <ExportForm run={run} close={close} />}
    >
      <Download />
      <span className="export-label" data-status={status}>
        Export
      </span>
    </Popover>
  );
}
