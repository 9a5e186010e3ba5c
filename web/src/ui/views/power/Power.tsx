import { ZoomIn, ZoomOut } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { deviationOf, pairsOf, samplesOf, signalsAt } from "../../../analysis/power.ts";
import { engine, useSession } from "../../../app/runs/session.ts";
import { type Probe, probes } from "../../../formats/links/ladder.ts";
import { count } from "../../../formats/notation.ts";
import { PictureButtons } from "../../kit/PictureButtons.tsx";
import { routes } from "../../shell/routes.ts";
import { type At, useAnswer, useView } from "../session.tsx";
import { NoiseSlider } from "./NoiseSlider.tsx";
import { PowerChart } from "./PowerChart.tsx";

const [NARROWEST, WIDEST] = [16, 4096];

export function Power({ run, frame }: At): ReactElement {
  const { view, player } = useSession();
  const { cycles, spans } = run.summary;
  const pairs = pairsOf(run);
  const titles: Record<Probe, string | undefined> = {
    all: "The whole core",
    registers: "Registers only",
    outputs: "Units’ outputs only",
    pair1: pairs[0]?.join(", ").concat(" only"),
    pair2: pairs[1]?.join(", ").concat(" only"),
  };
  const wanted = useView("probe");
  const probe = titles[wanted] ? wanted : "all";
  const noise = useView("noise");
  const deviation = deviationOf(run, noise);

  // About a dozen key bits at first. The chart turns by whole pages, so that a step moves only the cursor.
  const [zoom, setZoom] = useState(0);
  const fitted = (length: number): number => Math.min(Math.max(2 ** Math.ceil(Math.log2(length)), NARROWEST), WIDEST);
  const span = fitted(fitted(spans[1]?.slice(0, 12).at(-1)?.last ?? 0) * 2 ** zoom);
  const from = span * Math.floor(Math.max(frame.cycle - 1, 0) / span);
  const to = Math.min(from + span, cycles);
  const trace = useAnswer(
    run,
    async () => ({ from, toggles: await engine((remote) => remote.toggles(run.id, from, to, signalsAt(run, probe))) }),
    [from, to, probe],
  );
  const samples = useMemo(() => (trace ? samplesOf(trace.toggles, trace.from + 1, deviation) : []), [trace, deviation]);
  const bands = useMemo(
    () => spans[1]?.filter(({ first, last }) => last > from && first <= to) ?? [],
    [spans, from, to],
  );
  const now = samples.find(({ cycle }) => cycle === frame.cycle);
  const picture = useRef<HTMLDivElement>(null);

  return (
    <div className="power">
      <div className="row power-controls">
        <label className="row">
          Probe
          <select value={probe} onChange={(event) => view.setState({ probe: event.target.value as Probe })}>
            {probes.map(
              (id) =>
                titles[id] && (
                  <option key={id} value={id}>
                    {titles[id]}
                  </option>
                ),
            )}
          </select>
        </label>
        <NoiseSlider noise={noise} deviation={deviation} onChange={(level) => view.setState({ noise: level })} />
        <div className="row">
          <button
            type="button"
            className="button"
            aria-label="Zoom in"
            disabled={span === NARROWEST}
            onClick={() => setZoom(zoom - 1)}
          >
            <ZoomIn />
          </button>
          <button
            type="button"
            className="button"
            aria-label="Zoom out"
            disabled={span >= Math.min(cycles, WIDEST)}
            onClick={() => setZoom(zoom + 1)}
          >
            <ZoomOut />
          </button>
          <PictureButtons svg={picture} name="power trace" />
        </div>
        <p data-testid="toggles">
          <span className="swatch" />
          Registers, below{now && `: ${count(Math.round(now.registers))}`}. <span className="swatch pale" />
          Units’ outputs, above{now && `: ${count(Math.round(now.outputs))}`}.
        </p>
      </div>
      <div ref={picture}>
        <PowerChart samples={samples} bands={bands} isSplit cycle={frame.cycle} onPick={player.getState().goTo} />
      </div>
      <p className="note">
        A chip draws power when its bits change, so each bar counts the bits that changed in the RTL, with the key’s
        bits written underneath. Glitches, wiring and the gates inside the units are left out. Constant time is not
        constant power: <a href={routes.Leakage}>try to read a key off a trace</a>.
      </p>
    </div>
  );
}
