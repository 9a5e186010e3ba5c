import { Download, Play, Undo2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { useStore } from "zustand";
import { ladderSession } from "../../../../app/stores/ladder.ts";
import {
  cancelCompiling,
  compiler,
  errorsIn,
  rtlEditor,
  runEdits,
  typeInto,
} from "../../../../app/stores/rtl-editor.ts";
import { hasYosys, yosysDownload, yosysMegabytes } from "../../../../app/workers/yosys-file.ts";
import { baseName } from "../../../../formats/modified.ts";
import { count, plural } from "../../../../formats/notation.ts";
import { withReplacements } from "../../../../sim/sources.ts";
import { Button } from "../../../kit/Button.tsx";
import { Checkbox } from "../../../kit/Checkbox.tsx";
import CodeEditor, { type TextPlace } from "../../../kit/CodeEditor.tsx";
import { download } from "../../../kit/download.ts";
import { FileButton } from "../../../kit/FileButton.tsx";
import { Failure, Notice } from "../../../kit/Notice.tsx";
import { Select } from "../../../kit/Select.tsx";
import { Verdict } from "../../../kit/Verdict.tsx";
import { Diagnostics, problemsIn } from "../../../views/Diagnostics.tsx";
import { coreFiles, fileTitle, markedLineIn } from "../../../views/Source.tsx";
import type { At } from "../../../views/session.tsx";
import { YosysProgress } from "../../../views/YosysProgress.tsx";
import { DraftOffer, OtherDrafts } from "./Drafts.tsx";
import type { FileActions } from "./use-file-actions.tsx";

const { loader, player, setView } = ladderSession;

const NOT_KEPT =
  "The browser’s storage is full or blocked, so your edits may not outlast this tab. Save them as files.";

function useStatus(): string {
  const { edits, isRun } = useStore(rtlEditor);
  const { isAutomatic, isBusy, isOutdated, diagnostics } = useStore(compiler);
  const errors = errorsIn(diagnostics);
  const isShown = useStore(loader, ({ progress, failure }) => progress === null && !failure);
  const isFetched = useStore(hasYosys);
  if (isBusy) return "Compiling…";
  if (errors > 0 && !isOutdated) return `${plural(errors, "error")}. The last good run is shown.`;
  if (isRun && !isShown) return "The run is not ready.";
  if (isRun) return edits.length > 0 ? "Your edits are running." : "Type to change the hardware.";
  if (isAutomatic) return "It runs when you pause.";
  return isFetched ? "Press Run." : `Press Run. The first run fetches ${yosysMegabytes()} MB.`;
}

/** The checks say more, but on a laptop they lie below the window's edge. */
function FirstFault(): ReactElement | null {
  const isRun = useStore(rtlEditor, (state) => state.isRun);
  const summary = useStore(loader, ({ progress, shown }) => (progress === null ? shown?.run.summary : undefined));
  if (!isRun || !summary?.modified || !summary.isWhole || summary.agrees) return null;
  const { wrongUnit } = summary.modified;
  const cycle = (wrongUnit ?? summary.firstMismatch)?.cycle ?? summary.cycles;
  return (
    <p className="first-fault" role="status">
      <Verdict agrees={false} />{" "}
      <Button kind="link" onClick={() => player.getState().goTo(cycle)}>
        {wrongUnit ? `The ${wrongUnit.unit}` : "The core"} goes wrong in cycle {count(cycle)}
      </Button>
    </p>
  );
}

function Status(): ReactElement {
  const status = useStatus();
  const isBusy = useStore(compiler, (state) => state.isBusy);
  const isFetching = useStore(yosysDownload, (share) => share !== null);
  if (isBusy && isFetching) return <YosysProgress />;
  return (
    <p className="note" role="status" data-testid="editor-status">
      {status}{" "}
      {isBusy && (
        <Button kind="link" onClick={cancelCompiling}>
          Cancel
        </Button>
      )}
    </p>
  );
}

export function RtlEditor({
  run,
  frame,
  name,
  actions,
}: At & { name: string; actions: FileActions }): ReactElement | null {
  const { top, edits, originals, isKept } = useStore(rtlEditor);
  const { diagnostics, failure } = useStore(compiler);
  const [showsChanges, setShowsChanges] = useState(false);
  const [goTo, setGoTo] = useState<(TextPlace & { file: string }) | null>(null);
  const files = useMemo(() => coreFiles(withReplacements(originals, edits), originals), [originals, edits]);
  // Another design, or another draft, may have no such file.
  const file =
    files.find((each) => each.name === name) ??
    files.find((each) => each.originals.some((original) => original.name === name)) ??
    files.at(-1);
  if (!file) return null;

  const titles = new Map(files.map((each) => [each.name, fileTitle(each)]));
  const isEdited = file.original !== undefined;
  return (
    <section className="source rtl-editor" aria-label="RTL editor">
      <div className="row">
        <Select
          label="File"
          value={file.name}
          options={[...titles.keys()]}
          text={(each) => titles.get(each) ?? each}
          onChange={(edit) => setView({ edit })}
        />
        <Checkbox checked={showsChanges} onChange={setShowsChanges}>
          Show changes
        </Checkbox>
        <Button disabled={!isEdited} onClick={() => actions.revert(file)}>
          <Undo2 /> {file.originals.length > 0 ? "Revert" : "Remove"}
        </Button>
        <Button kind="primary" title="Ctrl + Enter" onClick={runEdits}>
          <Play /> Run
        </Button>
      </div>
      <CodeEditor
        id={`${top} ${file.name}`}
        label={file.name}
        value={file.text}
        onChange={(text) => typeInto(file.name, text)}
        onRun={runEdits}
        problems={problemsIn(file.name, diagnostics)}
        original={showsChanges ? file.original : undefined}
        markedLine={markedLineIn(file, run.core.sourceMarks(frame))}
        follows={!isEdited}
        goTo={goTo?.file === file.name ? goTo : null}
      />
      <FirstFault />
      <Diagnostics
        diagnostics={diagnostics}
        onGoTo={(place) => {
          setGoTo(place);
          setView({ edit: place.file });
        }}
      />
      <Failure error={failure} retry={runEdits} />
      <Notice isError>{!isKept && NOT_KEPT}</Notice>
      {actions.notice ?? <DraftOffer />}
      <div className="row">
        <Status />
        <OtherDrafts />
        <FileButton takes="files" onChoose={actions.open}>
          Open
        </FileButton>
        <Button isSingleClick onClick={() => download(baseName(file.name), file.text)}>
          <Download /> Save
        </Button>
        <Button isSingleClick onClick={() => setView({ edit: null })}>
          Close
        </Button>
      </div>
    </section>
  );
}
