import { Check, TriangleAlert, Trophy, X } from "lucide-react";
import { memo, type ReactElement } from "react";
import type { Challenge } from "../../../../analysis/schedule/challenges.ts";
import type { Mark } from "../../../../analysis/schedule/marking.ts";
import { ladderSession, openPosition } from "../../../../app/stores/ladder.ts";
import { markSeen } from "../../../../app/stores/schedule-drafts.ts";
import { scheduleChecker } from "../../../../app/workers/clients.ts";
import type { Listing } from "../../../../cores/programmable-ladder/listing.ts";
import { keyText, type Verdict } from "../../../../cores/programmable-ladder/verdict.ts";
import { challengeText } from "../../../../formats/challenge-text.ts";
import { END } from "../../../../formats/links/position.ts";
import { plural } from "../../../../formats/notation.ts";
import { runKey, type Setup } from "../../../../sim/setup.ts";
import { Button } from "../../../kit/Button.tsx";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { useAsync } from "../../../kit/use-async.ts";
import { showInText } from "./TextForm.tsx";

const PROBLEMS_SHOWN = 3;

/** Opens the run that goes wrong, at the end of the first key bit that does. */
function showFailure(setup: Setup): void {
  const { loader, player } = ladderSession;
  function goToFault(): void {
    const { shown, progress } = loader.getState();
    if (progress !== null) return;
    stop();
    if (shown?.run.key !== runKey(setup)) return;
    const broken = shown.run.summary.milestones.find(({ claims }) => claims.some(({ holds }) => !holds));
    player.getState().goTo(broken?.cycle ?? 0);
    scrollTo({ top: 0 });
  }
  markSeen(`${setup.options.schedule}`);
  openPosition({ setup, cycle: END });
  const stop = loader.subscribe(goToFault);
  goToFault();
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
            {right ? "Right" : "It runs, but is not right yet"} on {setup.curve.name}.
          </strong>{" "}
          {reason}{" "}
          {counterexample && (
            <Button
              kind="link"
              onClick={() =>
                showFailure({ ...setup, k, options: { schedule, ...(constantTime && { constantTime }) }, flips: [] })
              }
            >
              See it fail on the RTL, with {keyText(counterexample)}
            </Button>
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
    wrong: `It is checked on ${challenge.curve}, and it is not right on that curve yet.`,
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
  const {
    latest: value,
    error,
    isPending,
  } = useAsync({
    key: ["findings", schedule, runKey(setup), challenge && challengeText(challenge)],
    ask:
      schedule === null ? null : (signal) => scheduleChecker((api) => api.findings(schedule, setup, challenge), signal),
  });
  // What stops the schedule from running comes first.
  const problems = listing.problems.toSorted((a, b) => Number(a.isLimit) - Number(b.isLimit));
  return (
    <div id="lab-feedback" className="lab-feedback" role="status" aria-label="Feedback" aria-busy={isPending}>
      {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
        <p key={`${problem.line} ${problem.column}`} data-tone="bad">
          <TriangleAlert />
          <span>
            <Button kind="link" onClick={() => showInText(problem)}>
              Line {problem.line}, column {problem.column}
            </Button>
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
          {error && <p data-tone="bad">The schedule could not be checked. {error.message}</p>}
          {value && <Judgement verdict={value.verdict} setup={setup} schedule={schedule} />}
          {value?.mark && challenge && <Marked mark={value.mark} challenge={challenge} />}
        </>
      )}
    </div>
  );
});
