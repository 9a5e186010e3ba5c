import "./lab.css";
import { type KeyboardEvent, type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useStore } from "zustand";
import type { Challenge } from "../../../../analysis/schedule/challenges.ts";
import { drafts, editorOf, noteRunning } from "../../../../app/stores/drafts.ts";
import { page, view } from "../../../../app/stores/ladder.ts";
import { stateOf } from "../../../../cores/programmable-ladder/built-in.ts";
import { listSchedule, programText } from "../../../../cores/programmable-ladder/listing.ts";
import { hardware, standardSchedule } from "../../../../cores/programmable-ladder/program.ts";
import { readChallenge } from "../../../../formats/challenge-text.ts";
import { writeLink } from "../../../../formats/links/ladder.ts";
import { InputError } from "../../../../math/input-error.ts";
import { sharedInstead } from "../../../shell/routes.ts";
import { type At, useView } from "../../../views/session.tsx";
import { Actions } from "./Actions.tsx";
import { Brief, ChallengePicker } from "./Challenges.tsx";
import { Feedback } from "./Feedback.tsx";
import { FlowGraph } from "./FlowGraph.tsx";
import { RunState } from "./RunState.tsx";
import { ScheduleGrid } from "./ScheduleGrid.tsx";
import { Score } from "./Score.tsx";
import { TextForm } from "./TextForm.tsx";

function challengeIn(text: string): { challenge: Challenge | null; refusal: string | null } {
  try {
    return { challenge: text ? readChallenge(text) : null, refusal: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { challenge: null, refusal: `The link’s challenge cannot be opened. ${error.message}` };
  }
}

export function Lab({ run, frame }: At): ReactElement {
  const challengeText = useView("challenge");
  const { challenge, refusal } = useMemo(() => challengeIn(challengeText), [challengeText]);
  const { id = "free", starter = standardSchedule, limits = hardware } = challenge ?? {};
  const draft = useStore(drafts, ({ byId }) => byId[id]);
  const isKept = useStore(drafts, (state) => state.isKept);
  const [trouble, setTrouble] = useState<string | null>(null);

  const editor = useMemo(() => editorOf(id, draft ?? { text: starter, past: [], future: [] }), [id, draft, starter]);
  const listing = useMemo(() => listSchedule(editor.text, limits), [editor.text, limits]);
  const schedule = useMemo(() => listing.program && programText(listing.program), [listing]);
  const loaded = run.job.schedule ?? standardSchedule;

  // A schedule that arrives by link takes the draft's place, and Undo brings the draft back.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a newly loaded schedule may replace the draft
  useEffect(() => {
    if (loaded === drafts.getState().seen) return;
    noteRunning(loaded);
    if (loaded !== schedule && loaded !== standardSchedule) editor.write(loaded);
  }, [loaded]);

  // A link to a challenge is a link to the lab, which is below the fold.
  const root = useRef<HTMLElement>(null);
  const opensOnChallenge = useRef(challenge !== null && frame.cycle === 0);
  useEffect(() => {
    if (opensOnChallenge.current) root.current?.closest(".tabs")?.scrollIntoView();
  }, []);

  useEffect(() => {
    if (schedule === null || schedule === loaded) return;
    sharedInstead.link = () =>
      writeLink({ setup: { ...run.setup, schedule, flips: [] }, cycle: 0, view: view.getState() });
    return () => {
      sharedInstead.link = null;
    };
  }, [schedule, loaded, run.setup]);

  const runDraft = useCallback(() => {
    if (schedule === null) return;
    noteRunning(schedule);
    page.getState().submit({ schedule });
    setTrouble(page.getState().reading.setup ? null : "One of the inputs at the top of the page needs mending first.");
  }, [schedule]);

  function onKeyDown(event: KeyboardEvent): void {
    const actions = { z: event.shiftKey ? editor.redo : editor.undo, y: editor.redo, enter: runDraft };
    const action =
      (event.ctrlKey || event.metaKey) && !event.altKey && actions[event.key.toLowerCase() as keyof typeof actions];
    if (!action) return;
    event.preventDefault();
    action();
  }

  const isStepping = schedule === loaded && frame.cycle > 0 && stateOf(frame.before) === "Step";
  const alert = trouble ?? refusal;
  return (
    <section ref={root} className="lab" aria-label="Schedule editor" onKeyDown={onKeyDown}>
      <div className="row spread">
        <ChallengePicker challenge={challenge} />
        <Actions editor={editor} starter={starter} canRun={schedule !== null} onRun={runDraft} onTrouble={setTrouble} />
      </div>
      {alert && (
        <p className="message" data-kind="error" role="alert">
          {alert}
        </p>
      )}
      <Brief key={id} challenge={challenge} />
      <div className="lab-desk">
        <div>
          <ScheduleGrid
            editor={editor}
            listing={listing}
            limits={limits}
            running={isStepping ? Number(frame.before("pc")) : null}
          />
          <Feedback listing={listing} schedule={schedule} setup={run.setup} challenge={challenge} />
          <RunState run={run} isDraft={schedule === loaded} onEdit={() => editor.write(loaded)} />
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
