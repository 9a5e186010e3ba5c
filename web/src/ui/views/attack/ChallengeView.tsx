// A small attack to finish by hand, with a number that a seed hides.
import "../puzzle/leakage.css";
import "./attack.css";
import { Dices } from "lucide-react";
import type { ReactElement } from "react";
import type { Challenge, ChallengeId } from "../../../analysis/attacks/challenges.ts";
import { anotherSeed, bitsFeedback } from "../../../analysis/puzzles.ts";
import { backgroundAttacker } from "../../../app/workers/clients.ts";
import { Button } from "../../kit/Button.tsx";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { useAsync } from "../../kit/use-async.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { AnswerField } from "../puzzle/AnswerField.tsx";
import { useAttempt } from "../puzzle/use-attempt.ts";
import { MeanTrace, StageSwitch } from "./MeanTrace.tsx";

interface Props {
  readonly id: ChallengeId;
  readonly seed: number;
  /** For a challenge with traces: how many of them are averaged, as one of their `stages`. */
  readonly stage?: number;
  onStage?(stage: number): void;
  /** Left out where the page has a button of its own for that. */
  onSeed?(seed: number): void;
}

function Task({ id, seed, challenge, stage = 0, onStage }: Props & { readonly challenge: Challenge }): ReactElement {
  const { task, given, averaged, isBinary, modulus, label, answer, hint, working } = challenge;
  const part = { id: `challenge ${id}` };
  const [{ state }] = useAttempt(part, seed);
  const isOpen = state === "solved" || state === "shown";
  const feedback = (typed: bigint): string | null =>
    typed === answer ? null : isBinary ? bitsFeedback(typed, answer) : "That is not it.";
  return (
    <>
      <Paragraph className="task">{task}</Paragraph>
      {given.length > 0 && (
        <ul className="bare-list challenge-given">
          {given.map((line) => (
            <li key={line}>
              <Prose>{line}</Prose>
            </li>
          ))}
        </ul>
      )}
      {averaged && onStage && (
        <>
          <StageSwitch finding={averaged} stage={stage} onChange={onStage} />
          <MeanTrace finding={averaged} stage={stage} bits={isOpen ? averaged.key?.actual : undefined} />
        </>
      )}
      <AnswerField
        puzzle={part}
        seed={seed}
        label={label}
        isBinary={isBinary}
        modulus={modulus}
        feedbackOn={feedback}
      />
      <p className="outcome" role="status">
        {state === "solved" && (
          <>
            <Verdict agrees /> <strong>Right.</strong>{" "}
          </>
        )}
        {state === "fresh" ? (
          <span className="note">A wrong answer gets a hint.</span>
        ) : (
          <Prose>{isOpen ? working : `Hint: ${hint}`}</Prose>
        )}
      </p>
    </>
  );
}

export function ChallengeView({ id, seed, onSeed, ...stages }: Props): ReactElement {
  const { latest, isPending, ...asked } = useAsync({
    key: ["challenge", id, seed],
    ask: async () => ({ id, seed, challenge: await backgroundAttacker((api) => api.challenge(id, seed)) }),
  });
  return (
    <div className="leakage challenge stale" data-challenge={id} aria-busy={isPending}>
      <Failure {...asked} />
      {latest && <Task key={`${latest.id} ${latest.seed}`} {...latest} {...stages} />}
      {onSeed && (
        <div className="row">
          <Button onClick={() => onSeed(anotherSeed(seed))}>
            <Dices /> Another key <span className="note">(seed {seed})</span>
          </Button>
        </div>
      )}
    </div>
  );
}
