// Says that the hardware is not a built-in design, and leads back to that.
import "./modified.css";
import { type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { isEmbedded } from "../../../app/address.ts";
import { changeHardware, ladder, ladderSession } from "../../../app/stores/ladder.ts";
import { designById } from "../../../cores/designs.ts";
import { fitsInLink } from "../../../formats/links/edits.ts";
import { changesText } from "../../../formats/modified.ts";
import { isModified, type Setup } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { pictureNote } from "../../kit/picture-note.ts";
import { YosysProgress } from "../../views/YosysProgress.tsx";

const { loader, setView } = ladderSession;

const noteOn = (setup: Setup): string =>
  `Modified hardware: ${designById(setup.design).title} with ${changesText(setup)}`;

export default function Modified({ isStaged }: { isStaged?: boolean }): ReactElement | null {
  const wanted = useStore(ladder, ({ setup }) => setup);
  const shown = useStore(loader, (state) => state.shown?.run.setup);
  const isLoading = useStore(loader, ({ progress }) => progress !== null);
  const isEditing = useStore(ladder, ({ view }) => view.tab === "source" && view.edit !== null);
  const isRunning = shown !== undefined && isModified(shown);
  const note = isRunning ? noteOn(shown) : "";
  useEffect(() => {
    pictureNote.setState(note, true);
    return () => pictureNote.setState("", true);
  }, [note]);

  const progress = isLoading && <YosysProgress />;
  // A stage has the mark in its heading.
  if (isStaged) return progress || null;
  const setup = isRunning ? shown : wanted;
  const { plan, edits } = setup;
  return (
    <Notice className="modified" data-testid="modified">
      <span>
        <strong>Modified hardware</strong>, with {changesText(setup)}.{" "}
        {isRunning ? "It was compiled in this browser." : "It must be compiled in this browser."}
        {isRunning && edits?.length && " The drawings and sentences describe the original."}
        {!fitsInLink(edits) && " The edits are too large for a link, so the address works only in this tab."}
      </span>
      {edits?.[0] && !isEditing && isRunning && !isEmbedded() && (
        <Button kind="link" onClick={() => setView({ tab: "source", place: "beside", edit: edits[0]?.name })}>
          Open the edits
        </Button>
      )}
      {plan && edits?.length && (
        <Button kind="link" onClick={() => changeHardware({ plan: undefined })}>
          Use the core’s own multiplier
        </Button>
      )}
      <Button kind="link" onClick={() => changeHardware({ plan: undefined, edits: undefined })}>
        Run the original
      </Button>
      {progress}
    </Notice>
  );
}
