import type { ReactElement } from "react";
import { attackLab, chooseAttack } from "../../../app/stores/attacks.ts";
import type { AttackChoice } from "../../../formats/links/attacks.ts";
import { Button } from "../../kit/Button.tsx";
import { Stage } from "../../kit/Stage.tsx";
import { effortText, experimentTitle } from "./AttackPanel.tsx";
import { AttackTable } from "./AttackTable.tsx";
import { Evidence, pictureCount, pictureOf } from "./Evidence.tsx";
import type { RunningAttack } from "./use-attack.ts";

const leave = (): void => attackLab.setState({ isPresenting: undefined });

/** The table, or the attack that was picked from it. A clicker goes round that attack's pictures. */
export function AttackStage({ choice, attack }: { choice: AttackChoice; attack: RunningAttack }): ReactElement {
  const { experiment, finding } = attack;
  const pictures = pictureCount(finding);
  const step = (by: number): void =>
    attackLab.setState((now) => ({ picture: (pictureOf(now, finding) + by + pictures) % pictures }));
  return (
    <Stage
      title={experiment ? experimentTitle(experiment) : "Which defence stops which attack?"}
      place={experiment ? effortText(experiment) : "Resisting these attacks proves nothing about a real chip"}
      onStep={pictures > 1 ? step : undefined}
      onLeave={leave}
      controls={experiment && <Button onClick={() => chooseAttack(null, [])}>Show the table</Button>}
    >
      <div className="stage panel attack-stage">
        {experiment ? <Evidence choice={choice} attack={attack} /> : <AttackTable choice={choice} />}
      </div>
    </Stage>
  );
}
