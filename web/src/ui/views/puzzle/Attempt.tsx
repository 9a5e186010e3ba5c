// One puzzle. Until it is answered, nothing that knows the key is drawn but the bars.
import { EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { deviationOf } from "../../../analysis/power.ts";
import { answerFeedback, hiddenSetup, type Puzzle } from "../../../analysis/puzzles.ts";
import { designById } from "../../../cores/designs.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import type { PuzzleChoice } from "../../../formats/links/leakage.ts";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { NoiseSlider } from "../power/NoiseSlider.tsx";
import { AnswerField } from "./AnswerField.tsx";
import { Solution } from "./Solution.tsx";
import { Trace, usePuzzleTrace } from "./Trace.tsx";
import { useAttempt } from "./use-attempt.ts";

export interface PuzzleProps {
  readonly choice: PuzzleChoice;
  /** Its place in a lesson. There it stands alone, with no way to the other puzzles. */
  readonly back?: string;
  onChange(changes: Partial<PuzzleChoice>): void;
}

type Props = PuzzleProps & { readonly puzzle: Puzzle };

export function Attempt({ puzzle, choice: { seed, noise }, back, onChange }: Props): ReactElement {
  const setup = hiddenSetup(puzzle, seed);
  const { value: trace, ...asked } = usePuzzleTrace(puzzle, seed);
  const [{ state }] = useAttempt(puzzle, seed);
  const isOpen = state === "solved" || state === "shown";

  return (
    <>
      <Paragraph className="task">{puzzle.task}</Paragraph>
      <Failure {...asked} />
      {!asked.error && <Trace puzzle={puzzle} trace={trace} noise={noise} isOpen={isOpen} />}
      <div className="row spread">
        <NoiseSlider
          noise={noise}
          deviation={trace ? deviationOf(trace.run, noise) : 0}
          onChange={(level) => onChange({ noise: level })}
        />
        <p className="note">
          {designById(setup.design).title} on {setup.curve.name}
          {trace && `, cycles ${trace.first} to ${trace.last}`}
        </p>
      </div>
      <AnswerField
        puzzle={puzzle}
        seed={seed}
        label={puzzle.asks === "key" ? "The key, in binary" : "The number of bits"}
        isBinary={puzzle.asks === "key"}
        feedbackOn={(answer) => answerFeedback(puzzle, setup.k, answer)}
      />
      <p className="outcome" role="status">
        {isOpen ? (
          <>
            {state === "solved" && (
              <>
                <Verdict agrees /> <strong>Right.</strong>{" "}
              </>
            )}
            <Solution puzzle={puzzle} seed={seed} />{" "}
            <a
              href={
                trace && linkToRun(setup, trace.last - 1, { tab: "power", probe: puzzle.probe, back: back ?? null })
              }
            >
              Step through this run
            </a>
          </>
        ) : state === "missed" ? (
          <Prose>{`Hint: ${puzzle.hint}`}</Prose>
        ) : (
          <span className="note">
            <EyeOff /> The key and the chip’s registers stay hidden until you answer. A wrong answer gets a hint.
          </span>
        )}
      </p>
    </>
  );
}
