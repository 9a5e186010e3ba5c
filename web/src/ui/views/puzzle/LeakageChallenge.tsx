import "./leakage.css";
import { Dices } from "lucide-react";
import type { ReactElement } from "react";
import { MAX_SEED, puzzles } from "../../../analysis/puzzles.ts";
import type { PuzzleChoice } from "../../../formats/links/leakage.ts";
import { Button } from "../../kit/Button.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Attempt, type PuzzleProps } from "./Attempt.tsx";

export function LeakageChallenge(props: PuzzleProps): ReactElement {
  const { choice, back, onChange } = props;
  const puzzle = puzzles.find(({ id }) => id === choice.puzzle) ?? puzzles[0];
  const choose = (changes: Partial<PuzzleChoice>): void => onChange({ ...changes, noise: 0 });
  return (
    <section
      className="panel leakage"
      aria-label={back ? `Puzzle: ${puzzle.title}` : "Read the key"}
      data-anchor={`puzzle-${puzzle.id}`}
    >
      <div className="row spread">
        {back ? (
          <strong>{puzzle.title}</strong>
        ) : (
          <Segmented
            label="Puzzle"
            choices={puzzles.map(({ id }) => id)}
            value={puzzle.id}
            onChange={(id) => choose({ puzzle: id })}
            render={(id) => puzzles.flatMap((each, i) => (each.id === id ? `${i + 1}. ${each.title}` : []))}
          />
        )}
        <Button onClick={() => choose({ seed: Math.ceil(Math.random() * MAX_SEED) })}>
          <Dices /> Another key <span className="note">(seed {choice.seed})</span>
        </Button>
      </div>
      <Attempt {...props} puzzle={puzzle} />
    </section>
  );
}
