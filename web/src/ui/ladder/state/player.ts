// Stepping by spans, and playing up to a breakpoint.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Breakpoint, Hit } from "../../../sim/breakpoints.ts";
import type { EngineCall, PositionState, ShownRun } from "./position.ts";

/** Cycles a second. */
export const speeds = [1, 2, 5, 20, 100, 500, Number.POSITIVE_INFINITY] as const;

export type Direction = 1 | -1;

/** Where a step by this span level lands. Outside its spans it goes by the enclosing ones. */
export function landingAfter(
  { core, summary }: Pick<ShownRun, "core" | "summary">,
  level: number,
  cycle: number,
  direction: Direction,
): number {
  const landing = core.spanLevels[level]?.landing ?? "first";
  const stops = summary.spans.slice(0, level + 1).flatMap((spans) => spans.map((span) => span[landing]));
  return direction > 0
    ? stops.reduce((best, stop) => (stop > cycle ? Math.min(best, stop) : best), summary.cycles)
    : stops.reduce((best, stop) => (stop < cycle ? Math.max(best, stop) : best), 0);
}

export interface PlayerState {
  readonly playing: boolean;
  readonly speed: number;
  readonly breakpoints: readonly Breakpoint[];
  /** The breakpoint that stopped play, while the position is still there. */
  readonly hit: Hit | null;
  /** Every move by the user pauses play. */
  goTo(cycle: number): void;
  /** By one cycle, or by one span of a level. */
  step(direction: Direction, level?: number): void;
  toggle(): void;
  configure(settings: Partial<Pick<PlayerState, "speed" | "breakpoints">>): void;
}

export function createPlayer(position: StoreApi<PositionState>, engine: EngineCall): StoreApi<PlayerState> {
  let stopPlaying = (): void => {};

  async function play(run: ShownRun): Promise<void> {
    let stopped = false;
    stopPlaying();
    stopPlaying = () => {
      stopped = true;
    };
    player.setState({ playing: true, hit: null });
    const { speed, breakpoints } = player.getState();
    const { cycle: start, goTo } = position.getState();
    const hit = await engine((remote) => remote.nextBreak(run.id, start, breakpoints));
    const end = hit?.cycle ?? run.summary.cycles;
    const began = performance.now();
    while (!stopped) {
      const elapsed = (performance.now() - began) / 1000;
      const cycle = Number.isFinite(speed) ? Math.min(end, start + 1 + Math.floor(elapsed * speed)) : end;
      if (cycle !== position.getState().cycle) goTo(cycle);
      if (cycle === end) return player.setState({ playing: false, hit });
      await new Promise(requestAnimationFrame);
    }
  }

  function pause(): void {
    stopPlaying();
    player.setState({ playing: false, hit: null });
  }

  function resume(): void {
    const { shown, cycle, goTo, fail } = position.getState();
    if (!shown) return;
    if (cycle === shown.run.summary.cycles) goTo(0);
    play(shown.run).catch((error) => {
      pause();
      fail(shown.run, error);
    });
  }

  const player = createStore<PlayerState>((set, get) => ({
    playing: false,
    speed: 2,
    breakpoints: [{ kind: "mismatch" }],
    hit: null,
    goTo(cycle) {
      pause();
      position.getState().goTo(cycle);
    },
    step(direction, level) {
      const { shown, cycle } = position.getState();
      if (shown) get().goTo(level === undefined ? cycle + direction : landingAfter(shown.run, level, cycle, direction));
    },
    toggle: () => (get().playing ? pause() : resume()),
    configure(settings) {
      set(settings);
      if (get().playing) resume();
    },
  }));

  position.subscribe((now, before) => now.shown?.run !== before.shown?.run && pause());
  return player;
}
