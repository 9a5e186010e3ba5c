import { Pause, Play } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { FINISH, type Race, raceMeasures } from "../../../../analysis/comparison/race.ts";
import { comparison } from "../../../../app/stores/comparison.ts";
import { rounded } from "../../../../formats/cost-text.ts";
import { count } from "../../../../formats/notation.ts";
import { Button } from "../../../kit/Button.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";

const RACE_MS = 12_000;

export function clockText({ by, isReady, isRouted, now }: Race): string {
  if (!isReady) return "";
  return by === "time" ? `${rounded(now)} µs${isRouted ? "" : ", estimated"}` : `cycle ${count(Math.floor(now))}`;
}

export function RaceControls(race: Race): ReactElement {
  const { at, by, isReady, hasTimes } = race;
  const clock = clockText(race);
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return undefined;
    // It starts slowly and gathers pace, or the quick designs would be done in a blink.
    const from = Math.sqrt((comparison.getState().at % FINISH) / FINISH);
    const started = performance.now();
    let last = comparison.getState().at;
    let frame = requestAnimationFrame(function advance() {
      // The slider, the clicker or a link has moved the race meanwhile.
      if (comparison.getState().at !== last) return setPlaying(false);
      const reached = Math.min(FINISH, Math.round(FINISH * (from + (performance.now() - started) / RACE_MS) ** 2));
      last = reached;
      comparison.setState({ at: reached });
      if (reached === FINISH) setPlaying(false);
      else frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);

  return (
    <div className="row race-player">
      <Button kind="primary" disabled={!isReady && !isPlaying} onClick={() => setPlaying(!isPlaying)}>
        {isPlaying ? <Pause /> : <Play />}
        {isPlaying ? "Pause" : "Race"}
      </Button>
      <Segmented
        label="Race by"
        choices={hasTimes ? raceMeasures : (["cycles"] as const)}
        value={by}
        onChange={(measure) => comparison.setState({ by: measure })}
        render={(measure) => (measure === "time" ? "By time" : "By cycles")}
      />
      <input
        type="range"
        aria-label="Progress of the race"
        aria-valuetext={clock}
        max={FINISH}
        value={at}
        onChange={(event) => comparison.setState({ at: Number(event.target.value) })}
      />
      <span className="race-clock">{clock}</span>
    </div>
  );
}
