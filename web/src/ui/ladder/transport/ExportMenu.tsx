import { Download } from "lucide-react";
import { memo, type ReactElement } from "react";
import type { TraceFormat } from "../../../formats/trace-export.ts";
import { Closing, Popover } from "../../shared/Popover.tsx";
import { engine, position } from "../state/page.ts";
import type { ShownRun } from "../state/position.ts";

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

async function download(run: ShownRun, format: TraceFormat): Promise<void> {
  try {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await engine((remote) => remote.exportTrace(run.id, format)));
    link.download = `${run.setup.design}-${run.setup.curve}.${format}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
  } catch (error) {
    position.getState().fail(run, error as Error);
  }
}

const formats = [
  ["vcd", "VCD, for a waveform viewer"],
  ["csv", "CSV, one row a cycle"],
] as const;

export const ExportMenu = memo(function ExportMenu({ run }: { run: ShownRun }): ReactElement {
  return (
    <Popover
      title="Save the whole trace"
      trigger={
        <button type="button" className="button">
          <Download />
          Export
        </button>
      }
    >
      {formats.map(([format, label]) => (
        <Closing key={format}>
          <button type="button" className="button" onClick={() => download(run, format)}>
            {label}
          </button>
        </Closing>
      ))}
    </Popover>
  );
});
