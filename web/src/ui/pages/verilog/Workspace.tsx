import { ListChecks } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { useStore } from "zustand";
import { isRight } from "../../../analysis/verilog/check.ts";
import { answerFile, type Exercise } from "../../../analysis/verilog/exercise.ts";
import { answerDrafts, check, verdicts } from "../../../app/stores/verilog-lab.ts";
import { whyNoYosys } from "../../../app/workers/yosys.ts";
import { Button } from "../../kit/Button.tsx";
import type { TextPlace } from "../../kit/CodeEditor.tsx";
import { Failure, Notice } from "../../kit/Notice.tsx";
import { useDraft } from "../../kit/use-draft.ts";
import { problemsIn } from "../../views/Diagnostics.tsx";
import { YosysProgress } from "../../views/YosysProgress.tsx";
import { AnswerPanel } from "./AnswerPanel.tsx";
import { Result } from "./Result.tsx";
import { SynthesisPanel } from "./SynthesisPanel.tsx";
import { Ports, Trials } from "./Task.tsx";
import { useJob } from "./use-job.ts";

export function Workspace({ exercise }: { exercise: Exercise }): ReactElement {
  const { id, starter, chart } = exercise;
  const draft = useDraft(answerDrafts, id, starter);
  const { text } = draft.editor;
  const checked = useStore(verdicts, (all) => all[id]);
  const [bench, setBench] = useState("");
  const [goTo, setGoTo] = useState<TextPlace | null>(null);
  const job = useJob<string>("verilog check", (answer, signal) => check(exercise, answer, signal, setBench));
  const start = (): void => job.start(text);

  const isStale = checked !== undefined && checked.text !== text;
  const problems = useMemo(
    () => problemsIn(answerFile(exercise, "").name, checked?.verdict.diagnostics ?? []),
    [exercise, checked],
  );
  const unable = whyNoYosys();
  const status = job.isRunning
    ? `Checking: ${bench}…`
    : job.wasCancelled
      ? "The check was cancelled."
      : isStale && !job.error && "Your code has changed since this result.";

  return (
    <div className="exercise-work">
      <AnswerPanel exercise={exercise} draft={draft} problems={isStale ? [] : problems} goTo={goTo} onCheck={start} />
      <div className="exercise-findings">
        <section className="panel exercise-result" aria-label="Result">
          <header>
            <Button
              kind={job.isRunning ? undefined : "primary"}
              title={job.isRunning ? undefined : "Ctrl + Enter"}
              disabled={unable !== null}
              isSingleClick
              onClick={job.isRunning ? job.cancel : start}
            >
              {job.isRunning ? (
                "Cancel"
              ) : (
                <>
                  <ListChecks /> Check
                </>
              )}
            </Button>
            <p role="status">{status}</p>
          </header>
          <Notice isError>{unable}</Notice>
          {job.isRunning && <YosysProgress canCancel={false} />}
          <Failure error={job.error} retry={start} />
          {checked && !job.error && (
            <Result
              exercise={exercise}
              {...checked}
              isStale={isStale || job.isRunning}
              onGoTo={({ file, ...place }) => file === answerFile(exercise, "").name && setGoTo(place)}
            />
          )}
          {!checked && !job.isRunning && <Trials exercise={exercise} />}
          <Ports exercise={exercise} isOpen={!checked || checked.verdict.outcome === "wrong ports"} />
        </section>
        {chart && (
          <SynthesisPanel
            exercise={exercise}
            chart={chart}
            text={text}
            isRight={checked !== undefined && !isStale && isRight(checked.verdict)}
          />
        )}
      </div>
    </div>
  );
}
