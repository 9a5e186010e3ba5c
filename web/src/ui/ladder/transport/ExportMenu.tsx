import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { TraceFormat } from "../../../formats/trace-export.ts";
import { Popover } from "../../shared/Popover.tsx";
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

export function ExportMenu({ run }: { run: ShownRun }): ReactElement {
  return (
    <Popover
      heading="Save the whole trace"
      content={(close) =>
        formats.map(([format, label]) => (
          <button
            key={format}
            type="button"
            className="button"
            onClick={() => {
              close();
              void download(run, format);
            }}
          >
            {label}
          </button>
        ))
      }
    >
      <Download />
      Export
    </Popover>
  );
}
