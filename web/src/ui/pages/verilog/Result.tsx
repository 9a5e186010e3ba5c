import { ArrowRight, Play } from "lucide-react";
import { type ComponentProps, memo, type ReactElement } from "react";
import { setupWith } from "../../../analysis/verilog/accelerator.ts";
import type { Verdict as Found } from "../../../analysis/verilog/check.ts";
import type { Exercise } from "../../../analysis/verilog/exercise.ts";
import { exerciseIds, exerciseTitles } from "../../../analysis/verilog/titles.ts";
import type { Checked } from "../../../app/stores/verilog-lab.ts";
import { designById } from "../../../cores/designs.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import { exerciseLink } from "../../../formats/links/verilog.ts";
import { benchText, gatesText, TOO_SLOW } from "../../../formats/verilog-verdict.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { Diagnostics } from "../../views/Diagnostics.tsx";
import { CounterexampleView } from "./CounterexampleView.tsx";

const headlines: Record<Found["outcome"], string> = {
  passed: "Passed",
  "over budget": "Right, but over the budget",
  wrong: "Not right yet",
  "not checked": "Not checked",
  "wrong ports": "It is not the module that was asked for",
  "does not compile": "It does not compile",
};

const Accelerator = memo(function Accelerator({
  exercise,
  text,
  verdict,
}: Checked & { exercise: Exercise }): ReactElement {
  const { design, curve, role } = exercise.accelerator;
  const hasPassed = verdict.outcome === "passed";
  const next = exerciseIds[exerciseIds.indexOf(exercise.id) + 1];
  return (
    <div>
      <div className="row">
        <a className={hasPassed ? "button primary" : "button"} href={linkToRun(setupWith(exercise, text))}>
          <Play /> Run it in the accelerator
        </a>
        {hasPassed && next && (
          <a className="button" href={exerciseLink(next)}>
            Next: {exerciseTitles[next]} <ArrowRight />
          </a>
        )}
      </div>
      <p className="note">
        Your module becomes {role} of “{designById(design).title}”, on the curve {curve}.
      </p>
    </div>
  );
});

interface Props extends Checked, Pick<ComponentProps<typeof Diagnostics>, "onGoTo"> {
  readonly exercise: Exercise;
  readonly isStale: boolean;
}

export function Result({ exercise, text, verdict, isStale, onGoTo }: Props): ReactElement {
  const { outcome, diagnostics, passed, stoppedAt, counterexample, gates } = verdict;
  const isRunnable = outcome === "passed" || outcome === "over budget" || outcome === "wrong";
  return (
    <div className="exercise-verdict" data-stale={isStale} data-outcome={outcome}>
      <h3 role="status">
        <Verdict agrees={outcome === "passed"} /> {headlines[outcome]}
      </h3>
      {passed.length > 0 && (
        <ul className="bare-list" aria-label="What was checked">
          {passed.map((bench) => (
            <li key={bench.title}>
              <Verdict agrees /> {bench.title}: right for {benchText(bench)}.
            </li>
          ))}
          {gates && (
            <li>
              <Verdict agrees={outcome === "passed"} /> Yosys counts {gatesText(gates)}. The budget is {exercise.budget}
              .
            </li>
          )}
          {stoppedAt && (
            <li>
              <Verdict agrees={false} /> {stoppedAt}
            </li>
          )}
        </ul>
      )}
      {outcome === "not checked" && <p>{TOO_SLOW}</p>}
      <Diagnostics diagnostics={diagnostics} onGoTo={onGoTo} />
      {counterexample && <CounterexampleView key={text} {...counterexample} />}
      {isRunnable && !isStale && <Accelerator exercise={exercise} text={text} verdict={verdict} />}
    </div>
  );
}
