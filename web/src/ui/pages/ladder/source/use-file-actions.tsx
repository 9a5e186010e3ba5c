// Changes to whole files. Each says what it did, and can be undone.
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { chosenFiles, droppedFiles, type GivenFile } from "../../../../app/dropped-files.ts";
import { pickedText } from "../../../../app/picked-file.ts";
import { ladderSession } from "../../../../app/stores/ladder.ts";
import { rtlEditor, writeEdits } from "../../../../app/stores/rtl-editor.ts";
import type { SourceFile } from "../../../../cores/sources.ts";
import { type Edits, editsText, MAX_EDITED_FILES } from "../../../../formats/links/edits.ts";
import { baseName } from "../../../../formats/modified.ts";
import { checkRtlFile, withOpenedFile } from "../../../../formats/rtl-files.ts";
import { attempt, InputError } from "../../../../math/input-error.ts";
import { Notice } from "../../../kit/Notice.tsx";
import { useFileDrop } from "../../../kit/use-file-drop.ts";
import type { CoreFile } from "../../../views/Source.tsx";

export interface FileActions {
  open(files: File[]): void;
  revert(file: CoreFile): void;
  readonly isDragging: boolean;
  /** About the last action, until the text changes again. */
  readonly notice: ReactElement | null;
}

interface Outcome {
  readonly text: string;
  readonly isError: boolean;
  readonly before: Edits;
  readonly after: string;
}

const { setView } = ladderSession;

async function readFile({ path, file }: GivenFile): Promise<SourceFile & { refusal?: string }> {
  const name = baseName(path);
  try {
    if (!file) throw new InputError("It could not be read.");
    checkRtlFile(name, file.size);
    return { name, text: await pickedText(file) };
  } catch (error) {
    return { name, text: "", refusal: (error as Error).message };
  }
}

export function useFileActions(): FileActions {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const isCurrent = useStore(rtlEditor, ({ edits }) => outcome !== null && editsText(edits) === outcome.after);

  function finish(edits: Edits, text: string, isError = false): void {
    const before = rtlEditor.getState().edits;
    if (edits !== before) writeEdits(edits);
    setOutcome({ text, isError, before, after: editsText(edits) });
  }

  async function openAll(given: GivenFile[]): Promise<void> {
    if (given.length > MAX_EDITED_FILES) throw new InputError(`Open at most ${MAX_EDITED_FILES} files at one time.`);
    const files = await Promise.all(given.map(readFile));
    let { edits } = rtlEditor.getState();
    const names: string[] = [];
    const reports = files.map((file) => {
      const { value, refusal } = file.refusal
        ? { value: undefined, refusal: file.refusal }
        : attempt(() => withOpenedFile(rtlEditor.getState().originals, edits, file));
      if (!value) return `${file.name} was not opened. ${refusal}`;
      edits = value.edits;
      names.push(value.name);
      return value.report;
    });
    if (files.length > 0) finish(edits, reports.join(" "), names.length < files.length);
    if (names.length > 0) setView({ edit: names[0] });
  }

  function open(given: Promise<GivenFile[]>): void {
    given.then(openAll).catch((error: Error) => finish(rtlEditor.getState().edits, error.message, true));
  }

  function revert({ name, originals: [original] }: CoreFile): void {
    finish(
      rtlEditor.getState().edits.filter((file) => file.name !== name),
      original ? `${baseName(original.name)} is the original again.` : `${baseName(name)} has been removed.`,
    );
    if (original) setView({ edit: original.name });
  }

  const isDragging = useFileDrop((dropped) => open(droppedFiles(dropped)));
  const canUndo = outcome !== null && editsText(outcome.before) !== outcome.after;
  function dismiss(): void {
    if (canUndo) writeEdits(outcome.before);
    setOutcome(null);
  }
  const notice =
    outcome && isCurrent ? (
      <Notice isError={outcome.isError} action={canUndo ? "Undo" : "Dismiss"} onAction={dismiss}>
        {outcome.text}
      </Notice>
    ) : null;
  return { open: (files) => open(Promise.resolve(chosenFiles(files))), revert, isDragging, notice };
}
