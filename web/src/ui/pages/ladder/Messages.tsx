import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../../app/runs/loader.ts";
import { page, position } from "../../../app/stores/ladder.ts";
import { formOf } from "../../../app/stores/ladder-form.ts";
import { plural } from "../../../formats/notation.ts";

function cancelRun(): void {
  const { shown, cancel } = position.getState();
  if (shown) page.getState().submit(formOf(shown.run.setup));
  else cancel();
}

/** The share of the key that has been read. Undefined after the last bit, since nothing says how much is left then. */
function bitsRead({ summary: { spans, cycles } }: ShownRun): number | undefined {
  const [first, latest] = [spans[1]?.[0], spans[1]?.at(-1)];
  return first && latest?.last === cycles ? 1 - (Number(latest.id) + 1) / (Number(first.id) + 1) : undefined;
}

export function Messages(): ReactElement {
  const linkProblem = useStore(page, (state) => state.linkProblem);
  const failure = useStore(position, (state) => state.failure);
  const progress = useStore(position, (state) => state.progress);
  const isGrowing = useStore(position, (state) => state.isGrowing);
  const refusal = useStore(page, ({ reading: { remarks } }) => remarks.design?.isError && remarks.design.text);
  const run = useStore(position, (state) => state.shown?.run);
  return (
    <>
      {linkProblem && (
        <p className="message" data-kind="error" role="alert">
          <span>{linkProblem}</span>
          <button type="button" className="button" onClick={() => page.setState({ linkProblem: null })}>
            Dismiss
          </button>
        </p>
      )}
      {refusal && (
        <p className="message" data-kind="error" role="alert">
          {refusal}
        </p>
      )}
      {failure && (
        <p className="message" data-kind="error" role="alert">
          <span>
            {failure.error.message} {run && `The last good run, on ${run.setup.curve}, is still shown.`}
          </span>
          {failure.error.name === "InputError" ? (
            <button type="button" className="button" onClick={cancelRun}>
              Dismiss
            </button>
          ) : (
            <button
              type="button"
              className="button"
              onClick={() => position.getState().open(failure.setup, failure.cycle)}
            >
              Try again
            </button>
          )}
        </p>
      )}
      {run?.notices.map((notice) => (
        <p key={notice} className="message" role="status">
          {notice}
        </p>
      ))}
      {progress === null && run && !run.summary.isWhole && (
        <p className="message growing" data-testid="growing">
          <progress aria-label="Key bits read" value={bitsRead(run)} />
          {isGrowing ? "Still running: " : "Stopped after "}
          {plural(run.summary.cycles, "cycle")} checked. You can step through those.
          <button type="button" className="button" onClick={() => position.getState().setGrowing(!isGrowing)}>
            {isGrowing ? "Cancel" : "Go on"}
          </button>
        </p>
      )}
      {progress !== null && (
        <p className="message busy" role="status">
          {progress === 0 ? "Loading the hardware…" : `Simulated and checked ${plural(progress, "cycle")}…`}
          {run && (
            <button type="button" className="button" onClick={cancelRun}>
              Cancel
            </button>
          )}
        </p>
      )}
    </>
  );
}
