import "./leakage.css";
import { Dices } from "lucide-react";
import { type ReactElement, useState } from "react";
import { MAX_SEED, puzzles } from "../../../analysis/puzzles.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import { Attempt } from "./Attempt.tsx";

export interface Choice {
  readonly puzzle: string;
  readonly seed: number;
}

interface Props extends Partial<Choice> {
  /** Shows that one puzzle, with no way to the others. */
  readonly isAlone?: boolean;
  onChange?(choice: Choice): void;
}

export function LeakageChallenge({
  puzzle: first = puzzles[0].id,
  seed: firstSeed = 1,
  isAlone,
  onChange,
}: Props): ReactElement {
  const [choice, setChoice] = useState<Choice>({ puzzle: first, seed: firstSeed });
  const puzzle = puzzles.find(({ id }) => id === choice.puzzle) ?? puzzles[0];
  function choose(patch: Partial<Choice>): void {
    setChoice({ ...choice, ...patch });
    onChange?.({ ...choice, ...patch });
  }
  return (
    <section className="panel leakage" aria-label={isAlone ? `Puzzle: ${puzzle.title}` : "Read the key"}>
      <div className="row spread">
        {isAlone ? (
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
        <button type="button" className="button" onClick={() => choose({ seed: Math.ceil(Math.random() * MAX_SEED) })}>
          <Dices /> Another key <span className="note">(seed {choice.seed})</span>
        </button>
      </div>
      <Attempt key={`${puzzle.id} ${choice.seed}`} puzzle={puzzle} seed={choice.seed} />
    </section>
  );
}
