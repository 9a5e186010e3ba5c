import { type ReactElement, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { traceFile, writtenText } from "../../../app/runs/save-trace.ts";
import type { ShownRun } from "../../../app/runs/session.ts";
import { traceSaving } from "../../../app/stores/trace-saving.ts";
import { parseCycleRange, singleCycleNotice } from "../../../formats/cycle-range.ts";
import { readField } from "../../../formats/field-status.ts";
import { count, plural } from "../../../formats/notation.ts";
import type { TraceFormat } from "../../../formats/trace-export.ts";
import { runKey } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { download } from "../../kit/download.ts";
import { Notice } from "../../kit/Notice.tsx";
import { TextField } from "../../kit/TextField.tsx";
import { useSession } from "../session.tsx";
import { ExportCore } from "./ExportCore.tsx";

/** A cycle is up to 5 KB of text. The command line streams, and has no limit. */
const MAX_CYCLES = 50_000;

const formats = [
  ["vcd", "VCD, for a waveform viewer"],
  ["csv", "CSV, one row a cycle"],
] as const;

export function ExportForm({ run, close }: { run: ShownRun; close(): void }): ReactElement {
  const { loader, position } = useSession();
  const { cycles, isWhole } = run.summary;
  const isOutdated = useStore(position, ({ setup }) => runKey(setup) !== run.key);
  const { progress, stopped } = useStore(traceSaving);
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
      traceSaving.setState({ stopped: null });
    };
  }, []);
  const [text, setText] = useState(() => {
    const first = cycles <= MAX_CYCLES ? 1 : Math.max(loader.getState().shown?.frame.cycle ?? 0, 1);
    return `${first}-${cycles <= MAX_CYCLES ? cycles : Math.min(cycles, first + 4999)}`;
  });
  const { value: range, status } = readField(() => {
    const value = parseCycleRange(text, cycles, MAX_CYCLES, isWhole);
    const size = `${plural(value.last - value.first + 1, "cycle")}; at most ${count(MAX_CYCLES)}`;
    return { value, echo: singleCycleNotice(text) ?? size };
  });

  async function save(format: TraceFormat): Promise<void> {
    if (!range) return;
    const file = await traceFile(run, format, range).catch((error) => loader.fail(run, error));
    if (!file) return;
    const marks = `${run.summary.modified ? "-modified" : ""}${isWhole ? "" : "-unfinished"}`;
    download(`${run.setup.design}-${run.setup.curve.name}${marks}.${format}`, file);
    // Closing moves the focus, which must not be taken from whatever the user has turned to.
    if (isOpen.current) close();
  }

  return (
    <>
      {isOutdated ? (
        <p role="status">The run of your latest inputs is not ready, so there is no trace to save yet.</p>
      ) : (
        <>
          <Notice>
            {!isWhole &&
              `The run has not ended. Only its first ${plural(cycles, "cycle")} can be saved, as part of a run.`}
          </Notice>
          <TextField name="cycles" label="Cycles" text={text} status={status} when="key" onChange={setText} />
          {formats.map(([format, label]) => (
            <Button key={format} disabled={!range || progress !== null} onClick={() => save(format)}>
              {label}
            </Button>
          ))}
        </>
      )}
      {progress && (
        <div className="export-progress">
          <progress aria-label="Cycles written" value={progress.done} max={progress.total} />
          {writtenText(progress.done, progress.total)}
          <Button aria-label="Cancel the export" onClick={progress.cancel}>
            Cancel
          </Button>
        </div>
      )}
      {stopped && <p role="status">{stopped}</p>}
      <ExportCore onSaved={() => isOpen.current && close()} />
    </>
  );
}
