import type { ReactElement } from "react";
import { useStore } from "zustand";
import { plural } from "../../formats/notation.ts";
import { formOf } from "./state/form.ts";
import { page, position } from "./state/page.ts";

function cancelRun(): void {
  const { shown, cancel } = position.getState();
  cancel();
  if (shown) page.getState().submit(formOf(shown.run.setup));
}

export function Messages(): ReactElement {
  const linkProblem = useStore(page, (state) => state.linkProblem);
  const failure = useStore(position, (state) => state.failure);
  const progress = useStore(position, (state) => state.progress);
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
