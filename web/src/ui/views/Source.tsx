import "./source.css";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { SourceMark } from "../../cores/presentation.ts";
import type { SourceFile } from "../../cores/sources.ts";
import { baseName } from "../../formats/modified.ts";
import { replacedBy } from "../../formats/rtl-files.ts";
import { linesNamed, withoutMarker } from "../../formats/source-marks.ts";
import { sourcesOf } from "../../sim/sources.ts";
import { Checkbox } from "../kit/Checkbox.tsx";
import CodeEditor from "../kit/CodeEditor.tsx";
import { Select } from "../kit/Select.tsx";
import type { At } from "./session.tsx";

/** A file of the running core, beside what the design has in its place. */
export interface CoreFile extends SourceFile {
  readonly originals: readonly SourceFile[];
  /** Undefined unless the file is edited. Empty for one that replaces nothing. */
  readonly original?: string;
}

export const coreFiles = (files: readonly SourceFile[], originals: readonly SourceFile[]): CoreFile[] =>
  files.map((file) => {
    if (originals.some(({ name, text }) => name === file.name && text === file.text))
      return { ...file, originals: [file] };
    const replaced = replacedBy(file, originals);
    return { ...file, originals: replaced, original: replaced.map(({ text }) => text).join("\n") };
  });

export const fileTitle = ({ name, original }: CoreFile): string =>
  `${baseName(name)}${original === undefined ? "" : " (edited)"}`;

const hasMark = ({ originals }: CoreFile, mark: SourceMark): boolean =>
  originals.some(({ name }) => name === mark.file);

/** The line that this cycle works on, from 1, if the file has it. */
export function markedLineIn(file: CoreFile, marks: readonly SourceMark[]): number | undefined {
  const mark = marks.find((each) => hasMark(file, each));
  const [index] = mark ? linesNamed(file.text.split("\n"), mark.name) : [];
  return index === undefined ? undefined : index + 1;
}

const forReading = (text: string): string => text.trimEnd().split("\n").map(withoutMarker).join("\n");

interface Props extends At {
  /** A button for the file that is shown. */
  action?(file: string): ReactNode;
  /** Stands above the text. */
  readonly children?: ReactNode;
}

export default function Source({ run, frame, action, children }: Props): ReactElement | null {
  const { setup } = run;
  const files = useMemo(() => coreFiles(sourcesOf(setup).files, sourcesOf({ ...setup, edits: [] }).files), [setup]);
  const marks = run.core.sourceMarks(frame);
  const [picked, setPicked] = useState("");
  const [showsChanges, setShowsChanges] = useState(false);
  const chosen = files.find(({ name }) => name === picked);
  const file = chosen ?? files.find((each) => hasMark(each, marks[0])) ?? files.at(-1);
  const text = useMemo(() => forReading(file?.text ?? ""), [file]);
  if (!file) return null;

  const titles = new Map(files.map((each) => [each.name, fileTitle(each)]));
  return (
    <div className="source">
      <div className="row">
        <Select
          label="File"
          value={chosen?.name ?? ""}
          options={["", ...titles.keys()]}
          text={(name) => titles.get(name) ?? "Follow the current state"}
          onChange={setPicked}
        />
        {file.original !== undefined && (
          <Checkbox checked={showsChanges} onChange={setShowsChanges}>
            Show changes
          </Checkbox>
        )}
        {action?.(file.name)}
        <p className="note">
          {file.name}: the {file.original !== undefined && "edited "}SystemVerilog that is running on this page. Its
          assertions are not run here.
        </p>
      </div>
      {children}
      <CodeEditor
        label={file.name}
        value={text}
        markedLine={markedLineIn(file, marks)}
        original={showsChanges && file.original !== undefined ? forReading(file.original) : undefined}
      />
    </div>
  );
}
