import "./attacks.css";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { attackLab } from "../../../app/stores/attacks.ts";
import { type AttackChoice, nonces } from "../../../formats/links/attacks.ts";
import { lessonLink } from "../../../formats/links/lessons.ts";
import { Prose } from "../../kit/Maths.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Header } from "../../shell/Header.tsx";
import type { HelpText } from "../../shell/Help.tsx";
import { LinkProblem } from "../../shell/LinkProblem.tsx";
import { ChallengeView } from "../../views/attack/ChallengeView.tsx";
import { AttackPanel } from "./AttackPanel.tsx";
import { AttackStage } from "./AttackStage.tsx";
import { AttackTable } from "./AttackTable.tsx";
import { useAttack } from "./use-attack.ts";

const help: HelpText = {
  paragraphs: [
    "The chip is the protected ladder on B-163, with a hidden key of 162 bits. Each cell of the table runs one attack on its RTL, with that column’s defences switched on.",
    "A trace counts the bits that change in each clock cycle, and adds noise. That is a model of power, not a measurement. An attack knows the design, and sees only traces, times, points and results. The page then compares its answer with the key.",
    "The key and all random values follow from the seed, so a link gives a whole class the same chip.",
  ],
  keys: [],
};

const nonceTitles = { leaked: "One leaked nonce", repeated: "A repeated nonce" };

function Nonces({ choice: { seed, nonce } }: { choice: AttackChoice }): ReactElement {
  return (
    <section className="panel nonces" aria-label="Why k matters">
      <div className="row spread">
        <h3>
          <Prose>Why one $k$ matters: from a nonce to the signing key</Prose>
        </h3>
        <Segmented
          label="Mistake"
          choices={nonces}
          value={nonce}
          onChange={(other) => attackLab.setState({ nonce: other })}
          render={(each) => nonceTitles[each]}
        />
      </div>
      <ChallengeView id={`${nonce}-nonce`} seed={seed} />
    </section>
  );
}

export default function AttacksPage(): ReactElement {
  const choice = useStore(attackLab);
  const attack = useAttack(choice);
  if (choice.isPresenting) return <AttackStage choice={choice} attack={attack} />;
  return (
    <>
      <Header help={help} onPresent={() => attackLab.setState({ isPresenting: true })}>
        Attack a chip, defend it, and attack again.
      </Header>
      <main className="page attacks">
        <LinkProblem of={attackLab} />
        <div className="attack-bench">
          <section className="panel" aria-label="Attacks and defences">
            <h2>Which defence stops which attack?</h2>
            <AttackTable choice={choice} />
            <p className="caution">
              <strong>Resisting these attacks proves nothing about a real chip.</strong> They are a few known attacks,
              on a model of power. The lessons on <a href={lessonLink("attacks")}>attacks</a> and on{" "}
              <a href={lessonLink("defences")}>defences</a> explain them.
            </p>
          </section>
          <AttackPanel choice={choice} attack={attack} />
        </div>
        <Nonces choice={choice} />
      </main>
    </>
  );
}
