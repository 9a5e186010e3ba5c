import "./transport.css";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { memo, type ReactElement, useId, useState } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../../app/runs/loader.ts";
import { speeds } from "../../../app/runs/player.ts";
import { useSession } from "../../../app/runs/session.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Breakpoints } from "./Breakpoints.tsx";
import { ExportMenu } from "./ExportMenu.tsx";
import { focusTimeline } from "./Timeline.tsx";

export function Stepper({ title, level }: { title: string; level?: number }): ReactElement {
  const { player } = useSession();
  const { step } = player.getState();
  return (
    <div className="stepper">
      <button
        type="button"
        aria-label={`Previous ${title}`}
        title={`Previous ${title}`}
        onClick={() => step(-1, level)}
      >
        <ChevronLeft />
      </button>
      <button type="button" aria-label={`Next ${title}`} title={`Next ${title}`} onClick={() => step(1, level)}>
        <span>{title}</span>
        <ChevronRight />
      </button>
    </div>
  );
}

function CycleInput({ cycles, isWhole }: { cycles: number; isWhole: boolean }): ReactElement {
  const { position, player } = useSession();
  const cycle = useStore(position, (state) => state.shown?.frame.cycle ?? 0);
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const digits = draft?.replace(/[\s,]/g, "");
  const isWrong = Boolean(digits) && !(/^\d+$/.test(digits ?? "") && (Number(digits) <= cycles || !isWhole));

  function commit(): void {
    if (digits && !isWrong) player.getState().goTo(Number(digits));
    setDraft(null);
  }

  return (
    <div className="cycle">
      <label htmlFor={id}>Cycle</label>
      <input
        id={id}
        style={{ minWidth: `${`${cycles}`.length + 2}ch` }}
        inputMode="numeric"
        autoComplete="off"
        value={draft ?? cycle}
        aria-invalid={isWrong}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && !isWrong && focusTimeline()}
      />
      {isWrong ? (
        <span role="alert">must be 0 to {count(cycles)}</span>
      ) : (
        <span data-testid="total">
          of {count(cycles)}
          {!isWhole && "+"}
        </span>
      )}
    </div>
  );
}

export const Transport = memo(function Transport({ run }: { run: ShownRun }): ReactElement {
  const { player } = useSession();
  const playing = useStore(player, (state) => state.playing);
  const speed = useStore(player, (state) => state.speed);
  const { goTo, toggle, configure } = player.getState();
  const levels = run.core.spanLevels.map(({ title }, level) => ({ title, level })).reverse();
  return (
    <section className="transport" aria-label="Stepping">
      <button
        type="button"
        className="button"
        aria-label="Go to the start"
        title="Go to the start"
        onClick={() => goTo(0)}
      >
        <SkipBack />
      </button>
      <Stepper title="cycle" />
      {levels.map(({ title, level }) => (
        <Stepper key={title} title={title} level={level} />
      ))}
      <button
        type="button"
        className="button"
        aria-label="Go to the end"
        title="Go to the end"
        onClick={() => goTo(Number.POSITIVE_INFINITY)}
      >
        <SkipForward />
      </button>
      <button type="button" className="button primary play" onClick={toggle}>
        {playing ? <Pause /> : <Play />}
        {playing ? "Pause" : "Play"}
      </button>
      <select aria-label="Speed" value={speed} onChange={(event) => configure({ speed: Number(event.target.value) })}>
        {speeds.map((option) => (
          <option key={option} value={option}>
            {Number.isFinite(option) ? `${plural(option, "cycle")}/s` : "Full speed"}
          </option>
        ))}
      </select>
      <CycleInput cycles={run.summary.cycles} isWhole={run.summary.isWhole} />
      <Breakpoints run={run} />
      <ExportMenu run={run} />
    </section>
  );
});
