import "./leakage-page.css";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { leakage } from "../../../app/stores/leakage.ts";
import { attacksLink } from "../../../formats/links/attacks.ts";
import { lessonLink } from "../../../formats/links/lessons.ts";
import { Prose } from "../../kit/Maths.tsx";
import { Header } from "../../shell/Header.tsx";
import type { HelpText } from "../../shell/Help.tsx";
import { LinkProblem } from "../../shell/LinkProblem.tsx";
import { LeakageChallenge } from "../../views/puzzle/LeakageChallenge.tsx";
import { PuzzleStage } from "../../views/puzzle/PuzzleStage.tsx";

const help: HelpText = {
  paragraphs: [
    "A chip draws power when its bits change. Each bar counts the bits that changed in one clock cycle of the simulated hardware, in its registers and at its units’ outputs. That is a model of power, not a measurement.",
    "The hidden key is derived from the seed, so a link gives a whole class the same puzzle. Anyone who reads the page’s code can compute it, so this is an exercise, not an exam.",
  ],
  keys: [],
};

export default function LeakagePage(): ReactElement {
  const choice = useStore(leakage);
  if (choice.isPresenting)
    return (
      <PuzzleStage
        choice={choice}
        onChange={leakage.setState}
        onLeave={() => leakage.setState({ isPresenting: undefined })}
      />
    );
  return (
    <>
      <Header help={help} onPresent={() => leakage.setState({ isPresenting: true })}>
        The leakage lab: four side-channel puzzles.
      </Header>
      <main className="page leakage-page">
        <LinkProblem of={leakage} />
        <h2>Read a secret key from a chip’s power</h2>
        <p className="leakage-introduction">
          <Prose>
            To sign a message or agree on a key, a chip multiplies a curve point $P$ by its secret key $k$, one bit of
            $k$ at a time. It draws more power in a clock cycle when more of its bits toggle between 0 and 1. You are
            the attacker, and each bar is one cycle.
          </Prose>{" "}
          <a href={lessonLink("leakage")}>The lesson on leakage</a> explains more.
        </p>
        <LeakageChallenge choice={choice} onChange={leakage.setState} />
        <p className="note">
          None of these designs has a defence against power analysis: <a href={attacksLink.route}>the attack lab</a> has
          one that does. The puzzles use the curve K-163, which NIST allows for legacy use only; it has deprecated its
          larger binary curves. Never enter a real secret in this tool: a shared link to the Ladder page contains the
          key.
        </p>
      </main>
    </>
  );
}
