import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../../app/runs/session.ts";
import { parseCycleRange } from "../../../formats/cycle-range.ts";
import { readField } from "../../../formats/field-status.ts";
import { count, plural } from "../../../formats/notation.ts";
import type { TraceFormat } from "../../../formats/trace-export.ts";
import { runKey } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { download } from "../../kit/download.ts";
import { Notice } from "../../kit/Notice.tsx";
import { TextField } from "../../kit/TextField.tsx";
import { useSession } from "../session.tsx";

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
  const [isSaving, setSaving] = useState(false);
  const [text, setText] = useState(() => {
    const first = cycles <= MAX_CYCLES ? 1 : Math.max(loader.getState().shown?.frame.cycle ?? 0, 1);
    return `${first}-${cycles <= MAX_CYCLES ? cycles : Math.min(cycles, first + 4999)}`;
  });
  const { value: range, status } = readField(() => {
    const value = parseCycleRange(text, cycles, MAX_CYCLES, isWhole);
    return { value, echo: `${plural(value.last - value.first + 1, "cycle")}; at most ${count(MAX_CYCLES)}` };
  });

  async function save(format: TraceFormat): Promise<void> {
    if (!range) return;
    setSaving(true);
    try {
      const file = await run.ask((remote, id) => remote.exportTrace(id, format, range));
      download(`${run.setup.design}-${run.setup.curve.name}${isWhole ? "" : "-unfinished"}.${format}`, file);
    } catch (error) {
      loader.fail(run, error as Error);
    }
    close();
  }

  if (isOutdated)
    return <p role="status">The run of your latest inputs is not ready, so there is no trace to save yet.</p>;
  return (
    <>
      <Notice>
        {!isWhole && `The run has not ended. Only its first ${plural(cycles, "cycle")} can be saved, as part of a run.`}
      </Notice>
      <TextField name="cycles" label="Cycles" text={text} status={status} when="key" onChange={setText} />
      {formats.map(([format, label]) => (
        <Button key={format} disabled={!range || isSaving} onClick={() => save(format)}>
          {label}
        </Button>
      ))}
    </>
  );
}
