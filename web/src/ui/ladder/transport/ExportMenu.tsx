import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { TraceFormat } from "../../../formats/trace-export.ts";
import { download } from "../../shared/download.ts";
import { Popover } from "../../shared/Popover.tsx";
import { engine, position } from "../state/page.ts";
import type { ShownRun } from "../state/position.ts";

async function save(run: ShownRun, format: TraceFormat): Promise<void> {
  try {
    download(
      `${run.setup.design}-${run.setup.curve}.${format}`,
      await engine((remote) => remote.exportTrace(run.id, format)),
    );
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
              void save(run, format);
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
