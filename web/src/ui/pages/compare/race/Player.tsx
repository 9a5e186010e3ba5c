import { Pause, Play } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { comparison, show } from "../../../../app/stores/comparison.ts";
import { type Comparison, FINISH, raceMeasures } from "../../../../formats/links/compare.ts";
import { Segmented } from "../../../kit/Segmented.tsx";

const RACE_MS = 12_000;

interface Props extends Pick<Comparison, "at" | "by"> {
  readonly isReady: boolean;
  /** False where no design has a clock, so that only cycles can be raced. */
  readonly hasTimes: boolean;
  readonly clock: string;
}

export function Player({ at, by, isReady, hasTimes, clock }: Props): ReactElement {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return undefined;
    // It starts slowly and gathers pace, or the quick designs would be done in a blink.
    const from = Math.sqrt((comparison.getState().shown.at % FINISH) / FINISH);
    const started = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const reached = Math.min(FINISH, Math.round(FINISH * (from + (performance.now() - started) / RACE_MS) ** 2));
      show({ at: reached });
      if (reached === FINISH) setPlaying(false);
      else frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);

  return (
    <div className="race-player">
      <button
        type="button"
        className="button primary"
        disabled={!isReady && !isPlaying}
        onClick={() => setPlaying(!isPlaying)}
      >
        {isPlaying ? <Pause /> : <Play />}
        {isPlaying ? "Pause" : "Race"}
      </button>
      <Segmented
        label="Race by"
        choices={hasTimes ? raceMeasures : (["cycles"] as const)}
        value={by}
        onChange={(measure) => show({ by: measure })}
        render={(measure) => (measure === "time" ? "Each at its own clock" : "Cycle for cycle")}
      />
      <input
        type="range"
        aria-label="Progress of the race"
        aria-valuetext={clock}
        max={FINISH}
        value={at}
        onChange={(event) => {
          setPlaying(false);
          show({ at: Number(event.target.value) });
        }}
      />
      <span className="race-clock">{clock}</span>
    </div>
  );
}
