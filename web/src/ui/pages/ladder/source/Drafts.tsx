// The drafts that the editor does not hold. A link never replaces one, so they are offered.
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { ladder, ladderSession, refusedEdits } from "../../../../app/stores/ladder.ts";
import { discardDraft, rtlEditor, takeDraft } from "../../../../app/stores/rtl-editor.ts";
import { type Edits, editsText } from "../../../../formats/links/edits.ts";
import { changesText } from "../../../../formats/modified.ts";
import { plural } from "../../../../formats/notation.ts";
import { Button } from "../../../kit/Button.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { Popover } from "../../../kit/Popover.tsx";

function open(edits: Edits): void {
  takeDraft(edits);
  ladderSession.setView({ edit: edits[0]?.name ?? "" });
}

function DraftList({ close }: { close(): void }): ReactElement {
  const others = useStore(rtlEditor, (state) => state.others);
  function choose(edits: Edits): void {
    close();
    open(edits);
  }
  return (
    <>
      <p className="note">From another tab, or from before you opened a link. The latest is first.</p>
      <ul className="bare-list rtl-drafts">
        {others.map((edits) => (
          <li key={editsText(edits)} className="row">
            <span>
              With {changesText({ edits })}{" "}
              <span className="note">
                ({plural(edits.flatMap(({ text }) => text.trimEnd().split("\n")).length, "line")})
              </span>
            </span>
            <Button isSingleClick onClick={() => choose(edits)}>
              Open
            </Button>
            <Button isSingleClick onClick={() => discardDraft(edits)}>
              Discard
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function OtherDrafts(): ReactElement | null {
  const others = useStore(rtlEditor, (state) => state.others.length);
  if (others === 0) return null;
  return (
    <Popover heading="Your other drafts of this core" content={(close) => <DraftList close={close} />}>
      Other drafts ({others})
    </Popover>
  );
}

/** For a view that has no edits of its own to show. */
export function DraftOffer(): ReactElement | null {
  const { edits, others } = useStore(rtlEditor);
  const setup = useStore(ladder, (position) => position.setup);
  const refused = useStore(refusedEdits, (link) => (link?.original === setup ? link.edits : undefined));
  const offered = refused ?? others[0];
  if (!offered || edits.length > 0) return null;
  return (
    <Notice action={refused ? "Open its Verilog" : "Open the draft"} onAction={() => open(offered)}>
      {refused ? "The link that could not run has" : "You have a draft with"} {changesText({ edits: offered })}.
    </Notice>
  );
}
