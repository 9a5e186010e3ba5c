import type { ReactElement } from "react";
import type { ShownRun } from "../../../../app/runs/loader.ts";
import { plural } from "../../../../formats/notation.ts";
import { Verdict } from "../../../kit/Verdict.tsx";

/** Says whether the views above show the draft, and how its run went. */
export function RunState({ run, isDraft, onEdit }: { run: ShownRun; isDraft: boolean; onEdit(): void }): ReactElement {
  const { cycles, checks, agrees } = run.summary;
  if (!isDraft) {
    return (
      <p className="note lab-run">
        This schedule has not been run: the core above has another one loaded.{" "}
        <button type="button" className="link" onClick={onEdit}>
          Replace mine with that one
        </button>
      </p>
    );
  }
  const outcome = checks.result ? (agrees ? "kP is right" : "kP is right, but a check failed") : "kP is wrong";
  return (
    <p className="note lab-run">
      <Verdict agrees={agrees} /> The core above ran this schedule: {plural(cycles, "cycle")}, simulated, and {outcome}.
    </p>
  );
}
