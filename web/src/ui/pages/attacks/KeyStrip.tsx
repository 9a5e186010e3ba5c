import type { ReactElement } from "react";
import type { KeyReading } from "../../../analysis/attacks/experiment.ts";
import { rightBits } from "../../../formats/finding-text.ts";

interface Props {
  readonly reading: KeyReading;
  /** A place from the left, to point out. */
  readonly current?: number;
  onPick?(place: number): void;
}

/** The bits that an attack has guessed, with room for those to come. The pictures' own controls serve the keyboard. */
export function KeyStrip({ reading, current, onPick }: Props): ReactElement {
  const { guessed, actual } = reading;
  const places = Array.from({ length: Math.max(guessed.length, actual.length) }, (_, place) => place);
  return (
    <div
      className="key-strip"
      role="img"
      aria-label={`The key as guessed: ${rightBits(reading)} of ${guessed.length - 1} guesses are right`}
      data-picks={Boolean(onPick)}
      data-long={places.length > 200}
    >
      {places.map((place) => (
        <span
          key={place}
          data-right={place < guessed.length ? guessed[place] === actual[place] : undefined}
          data-current={place === current}
          onPointerUp={() => onPick?.(place)}
        >
          {guessed[place] ?? "·"}
        </span>
      ))}
    </div>
  );
}
