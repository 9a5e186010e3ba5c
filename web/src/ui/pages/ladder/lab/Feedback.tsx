import { Check, TriangleAlert, Trophy, X } from "lucide-react";
import { memo, type ReactElement } from "react";
import type { Challenge } from "../../../../analysis/schedule/challenges.ts";
import type { Mark } from "../../../../analysis/schedule/marking.ts";
import { page, position } from "../../../../app/stores/ladder.ts";
import { formOf } from "../../../../app/stores/ladder-form.ts";
import type { Listing } from "../../../../cores/programmable-ladder/listing.ts";
import { keyText, type Verdict } from "../../../../cores/programmable-ladder/verdict.ts";
import { plural } from "../../../../formats/notation.ts";
import type { Setup } from "../../../../sim/setup.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { showInText } from "./TextForm.tsx";
import { useExaminer } from "./use-examiner.ts";

const PROBLEMS_SHOWN = 3;

/** Opens the run that goes wrong, at the end of the first key bit that does. */
async function showFailure(setup: Setup): Promise<void> {
  page.getState().submit(formOf(setup));
  if (!(await position.getState().open(setup, Number.POSITIVE_INFINITY))) return;
  const { shown, goTo } = position.getState();
  goTo(shown?.run.summary.milestones.find(({ claims }) => claims.some(({ holds }) => !holds))?.cycle ?? 0);
  scrollTo({ top: 0 });
}

function Judgement({ verdict, setup, schedule }: { verdict: Verdict; setup: Setup; schedule: string }): ReactElement {
  const { right, reason, outputs, counterexample } = verdict;
  const { k = 0n, constantTime = false } = counterexample ?? {};
  return (
    <>
      <p data-tone={right ? "good" : "bad"}>
        {right ? <Check /> : <X />}
        <span>
          <strong>
            {right ? "Right" : "Legal, but wrong"} on {setup.curve}.
          </strong>{" "}
          {reason}{" "}
          {counterexample && (
            <button
              type="button"
              className="link"
              onClick={() => showFailure({ ...setup, schedule, k, constantTime, flips: [] })}
            >
              See it fail on the RTL, with {keyText(counterexample)}
            </button>
          )}
        </span>
      </p>
      {outputs.length > 0 && (
        <table aria-label="Wrong outputs">
          <thead>
            <tr>
              <th>Output</th>
              <th>Computed</th>
              <th>Wanted</th>
            </tr>
          </thead>
          <tbody>
            {outputs.map(({ name, computed, wanted }) => (
              <tr key={name}>
                <th scope="row">
                  <Maths>{name}</Maths>
                </th>
                <td>{computed === null ? "too long to write out" : <Maths>{computed}</Maths>}</td>
                <td>
                  <Maths>{wanted}</Maths>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

function Marked({ mark: { outcome, reason, program }, challenge }: { mark: Mark; challenge: Challenge }): ReactElement {
  if (outcome === "passed") {
    const isLeast = program?.length === challenge.cycles;
    return (
      <p data-tone="good">
        <Trophy />
        <span>
          <strong>Challenge met on {challenge.curve}.</strong> <Prose>{(isLeast && challenge.bound) || ""}</Prose>
        </span>
      </p>
    );
  }
  const why = {
    wrong: `It is marked on ${challenge.curve}, where it is not right yet.`,
    "over a limit": "It is over a limit.",
  };
  return (
    <p>
      <Trophy />
      <span>
        <strong>Challenge not met yet.</strong> {outcome in why ? why[outcome as keyof typeof why] : reason}
      </span>
    </p>
  );
}

interface Props {
  readonly listing: Listing;
  /** The clean text, or null if the hardware cannot run it. */
  readonly schedule: string | null;
  readonly setup: Setup;
  readonly challenge: Challenge | null;
}

export const Feedback = memo(function Feedback({ listing, schedule, setup, challenge }: Props): ReactElement {
  const { value, error, isCurrent } = useExaminer(
    "verdict",
    schedule === null ? null : (api) => api.findings(schedule, setup, challenge),
    [schedule, setup, challenge],
  );
  // What stops the schedule from running comes first.
  const problems = listing.problems.toSorted((a, b) => Number(a.isLimit) - Number(b.isLimit));
  return (
    <div
      id="lab-feedback"
      className="lab-feedback"
      role="status"
      aria-label="Feedback"
      aria-busy={schedule !== null && !isCurrent}
    >
      {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
        <p key={`${problem.line} ${problem.column}`} data-tone="bad">
          <TriangleAlert />
          <span>
            <button type="button" className="link" onClick={() => showInText(problem)}>
              Line {problem.line}, column {problem.column}
            </button>
            : {problem.message}
          </span>
        </p>
      ))}
      {problems.length > PROBLEMS_SHOWN && (
        <p className="note">And {plural(problems.length - PROBLEMS_SHOWN, "more problem")}.</p>
      )}
      {schedule !== null && (
        <>
          {!value && !error && <p className="note">Checking…</p>}
          {error && <p data-tone="bad">The schedule could not be checked. {error}</p>}
          {value && <Judgement verdict={value.verdict} setup={setup} schedule={schedule} />}
          {value?.mark && challenge && <Marked mark={value.mark} challenge={challenge} />}
        </>
      )}
    </div>
  );
});
