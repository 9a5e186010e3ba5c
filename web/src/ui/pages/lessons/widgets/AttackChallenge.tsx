import type { ReactElement } from "react";
import { number } from "valibot";
import type { ChallengeId } from "../../../../analysis/attacks/challenges.ts";
import { ChallengeView } from "../../../views/attack/ChallengeView.tsx";
import { useLessonWork } from "../../../views/use-lesson-work.ts";
import { Figure } from "../parts/Figure.tsx";

export default function AttackChallenge({ challenge, title }: { challenge: ChallengeId; title: string }): ReactElement {
  const [{ seed }, save] = useLessonWork(`challenge ${challenge}`, { seed: [number(), 1] });
  return (
    <Figure id={`challenge-${challenge}`} title={title}>
      <ChallengeView id={challenge} seed={seed} onSeed={(other) => save({ seed: other })} />
    </Figure>
  );
}
