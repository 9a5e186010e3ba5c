import { ChevronLeft, ChevronRight, SkipBack, SkipForward } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { primeBench } from "../../../../app/stores/prime-bench.ts";

export const stepKeys = [
  ["→ ←", "One cycle"],
  ["Home, End", "The start, the product"],
] as const;

const KEEPS_ITS_KEYS = "textarea, select, input, [role=tab], [role=dialog], .sideways, pre";

export function listenForSteps(signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { shown, goTo } = primeBench.getState();
    const { cycle } = shown;
    const to = { ArrowRight: cycle + 1, ArrowLeft: cycle - 1, Home: 0, End: Number.POSITIVE_INFINITY }[event.key];
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (to === undefined || isModified || (event.target as Element).closest(KEEPS_ITS_KEYS)) return;
    event.preventDefault();
    goTo(to);
  }
  addEventListener("keydown", onKeyDown, { signal });
}

export function Steps({ cycle, cycles }: { cycle: number; cycles: number }): ReactElement {
  const { goTo } = primeBench.getState();
  const button = (name: string, to: number, content: ReactNode, className = "button"): ReactElement => (
    <button type="button" className={className} aria-label={name} title={name} onClick={() => goTo(to)}>
      {content}
    </button>
  );
  return (
    <section className="steps" aria-label="Stepping">
      {button("Go to the start", 0, <SkipBack />)}
      {button("Previous cycle", cycle - 1, <ChevronLeft />)}
      {button(
        "Next cycle",
        cycle + 1,
        <>
          Next cycle
          <ChevronRight />
        </>,
        "button primary",
      )}
      {button("Go to the end", cycles, <SkipForward />)}
      <input
        type="range"
        aria-label="Cycle"
        min={0}
        max={cycles}
        value={cycle}
        onChange={(event) => goTo(Number(event.target.value))}
      />
      <p data-testid="cycle">
        Cycle {cycle} of {cycles}, <span className="note">simulated</span>
      </p>
    </section>
  );
}
