import { RotateCcw } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import type { Example } from "../../../../app/facts/example.ts";
import { cycleNamed } from "../../../../app/facts/moments.ts";
import { createSession, SessionContext, useSession } from "../../../../app/runs/session.ts";
import { designById } from "../../../../cores/designs.ts";
import type { View } from "../../../../formats/links/ladder.ts";
import { count } from "../../../../formats/notation.ts";
import { Boundary } from "../../../kit/Boundary.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import type { At } from "../../../views/session.tsx";
import { Stepper } from "../../../views/transport/Transport.tsx";
import { RadixContext } from "../../../views/Value.tsx";
import { useFound } from "../use-found.ts";
import { Failure } from "./Fact.tsx";
import { type ViewName, views } from "./views.tsx";

const Inspector = lazy(async () => ({ default: (await import("../../../views/inspector/Inspector.tsx")).Inspector }));

export interface LiveProps {
  readonly run: Example;
  readonly at?: string;
  /** Names of views, with spaces between them. */
  readonly show: string;
  /** How the views start, such as their radix. */
  readonly view?: Partial<View>;
  /** Leaves out the cycle's sentence and the longer steps, for a reader who has not met the algorithm yet. */
  readonly isBare?: boolean;
}

/** It only grows, so that the text below stays put while the student steps back and forth. */
function Steady({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current as HTMLDivElement;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth !== width) element.style.minHeight = "";
      width = element.offsetWidth;
      element.style.minHeight = `${element.getBoundingClientRect().height}px`;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={box}
      data-view={name}
      className={["registers", "meaning", "result"].includes(name) ? "readouts" : undefined}
    >
      {children}
    </div>
  );
}

function Shown({
  at,
  show,
  isHeld,
  isBare,
  onReset,
}: {
  at: At;
  show: string;
  isHeld: boolean;
  isBare: boolean;
  onReset(): void;
}): ReactElement {
  const unit = useStore(useSession().view, (view) => view.unit);
  const { run, frame } = at;
  const levels = isBare ? [] : run.core.spanLevels.map(({ title }, level) => ({ title, level })).reverse();
  return (
    <>
      <div className="row live-controls">
        <fieldset className="row" aria-label="Stepping" disabled={isHeld}>
          <Stepper title="cycle" />
          {levels.map(({ title, level }) => (
            <Stepper key={title} title={title} level={level} />
          ))}
        </fieldset>
        <button type="button" className="button" aria-label="Reset this view" title="Reset this view" onClick={onReset}>
          <RotateCcw />
        </button>
        <span className="note" data-testid="place">
          {designById(run.setup.design).title}, {run.setup.curve}, <strong>cycle {count(frame.cycle)}</strong>
        </span>
      </div>
      {!isBare && (
        <Steady name="sentence">
          <p aria-live="polite">
            <Prose>{run.core.explain(frame)}</Prose>
          </p>
        </Steady>
      )}
      <div className="live-views">
        {(show.split(" ") as ViewName[]).map((name) => {
          const Shows = views[name];
          return (
            <Steady key={name} name={name}>
              <Boundary>
                <Shows {...at} />
              </Boundary>
            </Steady>
          );
        })}
      </div>
      {unit && (
        <Boundary>
          <Inspector {...at} unit={unit} />
        </Boundary>
      )}
    </>
  );
}

/** The RTL at a moment of a run, in the Ladder's own views. While it `isHeld`, nothing can move it. */
export function Live({
  run,
  at = "start",
  show,
  view: settings,
  isBare = false,
  isHeld = false,
}: LiveProps & { isHeld?: boolean }): ReactElement {
  const [session] = useState(createSession);
  const { position, player, view } = session;
  const { setup } = run;
  const shown = useStore(position, (state) => state.shown);
  const failure = useStore(position, (state) => state.failure);
  const { value: cycle, ...trouble } = useFound(
    async (oracle) => cycleNamed((await oracle.run(setup)).summary, at),
    [setup, at],
  );

  function reset(): void {
    if (cycle === undefined) return;
    const { shown: now, open } = position.getState();
    if (now?.run.setup === setup) player.getState().goTo(cycle);
    else void open(setup, cycle);
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: reset reads only these
  useEffect(reset, [setup, cycle, isHeld]);
  useEffect(() => () => position.getState().close(), [position]);
  useEffect(() => view.setState({ ...settings }), [view, settings]);
  useEffect(() => {
    if (!isHeld || cycle === undefined) return undefined;
    return position.subscribe((now) => now.shown?.run.setup === setup && now.cycle !== cycle && now.goTo(cycle));
  }, [position, isHeld, cycle, setup]);

  const isWide = show.split(" ").includes("datapath") && /registers|meaning/.test(show);
  return (
    <SessionContext value={session}>
      <RadixContext value={useStore(view, (state) => state.radix)}>
        <figure className="live" data-wide={isWide} aria-busy={!shown && !failure && !trouble.error}>
          <Failure {...trouble} />
          {failure && <Failure error={failure.error} retry={() => position.getState().open(setup, failure.cycle)} />}
          {shown ? (
            <Shown at={shown} show={show} isHeld={isHeld} isBare={isBare} onReset={reset} />
          ) : (
            <p className="note waiting">Loading the hardware…</p>
          )}
        </figure>
      </RadixContext>
    </SessionContext>
  );
}
