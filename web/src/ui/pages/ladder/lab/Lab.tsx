import "./lab.css";
import { type KeyboardEvent, type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useStore } from "zustand";
import { scrollOnArrival, scrollToElement } from "../../../../app/scroll.ts";
import { editForm, ladder, ladderForm } from "../../../../app/stores/ladder.ts";
import { withOption } from "../../../../app/stores/ladder-form.ts";
import {
  browserDrafts,
  markSeen,
  scheduleDrafts,
  shareDraft,
  tabDrafts,
} from "../../../../app/stores/schedule-drafts.ts";
import { stateOf } from "../../../../cores/programmable-ladder/built-in.ts";
import { listSchedule, programText } from "../../../../cores/programmable-ladder/listing.ts";
import { hardware, standardSchedule } from "../../../../cores/programmable-ladder/program.ts";
import { readChallenge } from "../../../../formats/challenge-text.ts";
import { attempt } from "../../../../math/input-error.ts";
import { Button } from "../../../kit/Button.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { useDraft } from "../../../kit/use-draft.ts";
import { type At, useView } from "../../../views/session.tsx";
import { Actions } from "./Actions.tsx";
import { Brief, ChallengePicker } from "./Challenges.tsx";
import { Feedback } from "./Feedback.tsx";
import { FlowGraph } from "./FlowGraph.tsx";
import { columnsFor } from "./grid.ts";
import { RunState } from "./RunState.tsx";
import { ScheduleGrid } from "./ScheduleGrid.tsx";
import { Score } from "./Score.tsx";
import { TextForm } from "./TextForm.tsx";
import { useLabShare } from "./use-lab-share.ts";

export function Lab({ run, frame }: At): ReactElement {
  const challengeText = useView("challenge");
  const { value: challenge = null, refusal } = useMemo(
    () => attempt(() => (challengeText ? readChallenge(challengeText) : null)),
    [challengeText],
  );
  const { id = "free", starter = standardSchedule, limits = hardware } = challenge ?? {};
  const linked = useStore(ladder, ({ setup }) => setup.options.schedule as string | undefined);
  // The starter has comments, which a link leaves out.
  const cleanStarter = useMemo(() => programText(listSchedule(starter).program ?? []), [starter]);
  const offered = linked === cleanStarter ? undefined : linked;
  const { editor, isOwn, elsewhere } = useDraft(scheduleDrafts, id, starter, offered);
  const listing = useMemo(() => listSchedule(editor.text, limits), [editor.text, limits]);
  const schedule = useMemo(() => listing.program && programText(listing.program), [listing]);
  const loaded = run.job.options.schedule as string;
  const isKept = useStore(browserDrafts, (state) => state.isKept);
  const isOffered = useStore(tabDrafts, ({ value }) => isOwn && ![undefined, schedule, value.seen].includes(offered));
  const [fileProblem, setFileProblem] = useState<string | null>(null);
  useLabShare(isOwn && schedule !== linked, schedule);

  // A link to a challenge is a link to the lab, which is below the fold.
  const root = useRef<HTMLElement>(null);
  const opensOnChallenge = useRef(challenge !== null && frame.cycle === 0);
  useEffect(() => {
    if (opensOnChallenge.current) scrollOnArrival(() => scrollToElement(root.current?.closest(".lab-panel"), "start"));
  }, []);

  const isBlocked = useStore(ladderForm, ({ form, reading }) => !reading.setup && form.options.schedule !== linked);
  const runDraft = useCallback(() => {
    if (schedule === null) return;
    markSeen(schedule);
    editForm((form) => withOption(form, "schedule", schedule));
  }, [schedule]);

  function take(text: string): void {
    markSeen(text);
    editor.write(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const actions = { z: event.shiftKey ? editor.redo : editor.undo, y: editor.redo, enter: runDraft };
    const action =
      (event.ctrlKey || event.metaKey) && !event.altKey && actions[event.key.toLowerCase() as keyof typeof actions];
    if (!action) return;
    event.preventDefault();
    action();
  }

  const isStepping = schedule === loaded && frame.cycle > 0 && stateOf(frame.before) === "Step";
  return (
    <section ref={root} className="lab" aria-label="Schedule editor" onKeyDown={onKeyDown}>
      <div className="row spread">
        <div className="row">
          <h2>Schedule lab</h2>
          <ChallengePicker challenge={challenge} />
        </div>
        <Actions
          editor={editor}
          starter={starter}
          canRun={schedule !== null}
          onRun={runDraft}
          onProblem={setFileProblem}
        />
      </div>
      <Notice isError>{refusal && `The link’s challenge cannot be opened. ${refusal}`}</Notice>
      <Notice isError>{isBlocked && "Correct the inputs at the top of the page, and the schedule will run."}</Notice>
      <Notice isError action="Dismiss" onAction={() => setFileProblem(null)}>
        {fileProblem}
      </Notice>
      <Notice action="Edit the link’s schedule" onAction={() => take(offered ?? "")}>
        {isOffered &&
          "This link runs another schedule, and the core above shows that one. The editor still has your own draft."}
      </Notice>
      <Notice action="Use that draft" onAction={() => editor.write(elsewhere ?? "")}>
        {elsewhere !== null && (
          <>
            A different draft of this challenge was written in another tab. This tab keeps its own.{" "}
            <Button kind="link" onClick={() => shareDraft(id, editor, [elsewhere])}>
              Discard the other
            </Button>
          </>
        )}
      </Notice>
      <Brief key={id} challenge={challenge} />
      <div className="lab-desk" data-wide={columnsFor(limits).length > 4}>
        <div className="lab-table">
          <ScheduleGrid
            editor={editor}
            listing={listing}
            limits={limits}
            running={isStepping ? Number(frame.before("pc")) : null}
          />
          <Feedback listing={listing} schedule={schedule} setup={run.setup} challenge={challenge} />
          <RunState run={run} isDraft={schedule === loaded} onEdit={() => take(loaded)} />
        </div>
        <div>
          <TextForm editor={editor} problems={listing.problems} />
          {!isKept && <p className="note">This browser keeps no drafts. Save a file, or run it and keep the link.</p>}
        </div>
        <div className="lab-side">
          <FlowGraph listing={listing} />
          <Score schedule={schedule} curve={run.job.curve} />
        </div>
      </div>
    </section>
  );
}
