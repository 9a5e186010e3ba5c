import { Download } from "lucide-react";
import { lazy, type ReactElement } from "react";
import type { ShownRun } from "../../../app/runs/session.ts";
import { Popover } from "../../kit/Popover.tsx";

const ExportForm = lazy(async () => ({ default: (await import("./ExportForm.tsx")).ExportForm }));

export function ExportMenu({ run }: { run: ShownRun }): ReactElement {
  return (
    <Popover heading="Save the trace" content={(close) => <ExportForm run={run} close={close} />}>
      <Download />
      Export
    </Popover>
  );
}
