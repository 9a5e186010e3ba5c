// The Ladder's RTL source view: it follows the run until the user chooses to edit.
import "./rtl-editor.css";
import { Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { ladderSession } from "../../../../app/stores/ladder.ts";
import { rtlEditor } from "../../../../app/stores/rtl-editor.ts";
import { Button } from "../../../kit/Button.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import Source from "../../../views/Source.tsx";
import { type At, useView } from "../../../views/session.tsx";
import { DraftOffer } from "./Drafts.tsx";
import { RtlEditor } from "./RtlEditor.tsx";
import { useFileActions } from "./use-file-actions.tsx";

const { setView } = ladderSession;

export default function LadderSource(at: At): ReactElement {
  const name = useView("edit");
  const unrun = useStore(rtlEditor, ({ isRun, edits }) => (isRun ? null : (edits[0]?.name ?? "")));
  const actions = useFileActions();
  const editButton = (file: string): ReactElement => (
    <Button isSingleClick onClick={() => setView({ edit: file })}>
      <Pencil /> Edit
    </Button>
  );
  return (
    <div className="ladder-source" data-over={actions.isDragging}>
      {name === null ? (
        <Source {...at} action={editButton}>
          {unrun === null ? (
            <DraftOffer />
          ) : (
            <Notice action="Go on editing" onAction={() => setView({ edit: unrun })}>
              Your latest changes have not run, and are not shown here.
            </Notice>
          )}
          {actions.notice}
        </Source>
      ) : (
        <RtlEditor {...at} name={name} actions={actions} />
      )}
    </div>
  );
}
