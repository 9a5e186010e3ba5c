import { type ReactElement, useState } from "react";
import { number } from "valibot";
import { countsUpTo } from "../../../../analysis/attacks/averaging.ts";
import { attacks } from "../../../../analysis/attacks/catalogue.ts";
import type { ChallengeId } from "../../../../analysis/attacks/challenges.ts";
import { ChallengeView } from "../../../views/attack/ChallengeView.tsx";
import { useLessonWork } from "../../../views/use-lesson-work.ts";
import { Figure } from "../parts/Figure.tsx";

const STAGES = countsUpTo(attacks.averaging.traces?.count ?? 1).length;

export default function AttackChallenge({ challenge, title }: { challenge: ChallengeId; title: string }): ReactElement {
  const [{ seed }, save] = useLessonWork(`challenge ${challenge}`, { seed: [number(), 1] });
  const [stage, setStage] = useState(0);
  const step = (by: number): void => setStage((now) => (now + by + STAGES) % STAGES);
  return (
    <Figure id={`challenge-${challenge}`} title={title} onStep={challenge === "averaging" ? step : undefined}>
      <ChallengeView
        id={challenge}
        seed={seed}
        stage={stage}
        onStage={setStage}
        onSeed={(other) => save({ seed: other })}
      />
    </Figure>
  );
}
