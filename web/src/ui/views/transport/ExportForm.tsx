import { type ReactElement, useState } from "react";
import type { ShownRun } from "../../../app/runs/loader.ts";
import { engine, useSession } from "../../../app/runs/session.ts";
import { parseCycleRange } from "../../../formats/cycle-range.ts";
import { type FieldStatus, readField } from "../../../formats/field-status.ts";
import { count, plural } from "../../../formats/notation.ts";
import type { TraceFormat } from "../../../formats/trace-export.ts";
import { download } from "../../kit/download.ts";
import { TextField } from "../../kit/TextField.tsx";

/** A cycle is up to 5 KB of text. The command line streams, and has no limit. */
const MAX_CYCLES = 50_000;

const formats = [
  ["vcd", "VCD, for a waveform viewer"],
  ["csv", "CSV, one row a cycle"],
] as const;

export function ExportForm({ run, close }: { run: ShownRun; close(): void }): ReactElement {
  const { position } = useSession();
  const { cycles } = run.summary;
  const [isSaving, setSaving] = useState(false);
  const [text, setText] = useState(() => {
    const first = cycles <= MAX_CYCLES ? 1 : Math.max(position.getState().cycle, 1);
    return `${first}-${cycles <= MAX_CYCLES ? cycles : Math.min(cycles, first + 4999)}`;
  });
  const remarks: { cycles?: FieldStatus } = {};
  const range = readField(remarks, "cycles", () => {
    const value = parseCycleRange(text, cycles, MAX_CYCLES);
    return { value, echo: `${plural(value.last - value.first + 1, "cycle")}; at most ${count(MAX_CYCLES)}` };
  });

  async function save(format: TraceFormat): Promise<void> {
    if (!range) return;
    setSaving(true);
    try {
      const file = await engine((remote) => remote.exportTrace(run.id, format, range));
      download(`${run.setup.design}-${run.setup.curve}.${format}`, file);
    } catch (error) {
      position.getState().fail(run, error as Error);
    }
    close();
  }

  return (
    <>
      <TextField name="cycles" label="Cycles" text={text} remark={remarks.cycles} onType={setText} onEnter={() => {}} />
      {formats.map(([format, label]) => (
        <button
          key={format}
          type="button"
          className="button"
          disabled={!range || isSaving}
          onClick={() => save(format)}
        >
          {label}
        </button>
      ))}
    </>
  );
}
