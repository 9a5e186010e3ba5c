import { Download } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { Popover } from "../../shared/Popover.tsx";
import type { ShownRun } from "../state/position.ts";

const ExportForm = lazy(async () => ({ default: (await import("./ExportForm.tsx")).ExportForm }));

export function ExportMenu({ run }: { run: ShownRun }): ReactElement {
  return (
    <Popover heading="Save the trace" content={(close) => <ExportForm run={run} close={close} />}>
      <Download />
      Export
    </Popover>
  );
}
