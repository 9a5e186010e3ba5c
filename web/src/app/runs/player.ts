// Stepping by spans, and playing up to a breakpoint.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Breakpoint, Hit } from "../../sim/breakpoints.ts";
import type { EngineCall, PositionState, ShownRun } from "./loader.ts";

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

/** A search for a breakpoint replays the run, so it asks for this many cycles at a time. */
const SEARCH_CYCLES = 16_384;

/** Looks a little way ahead of `start`, and says how far it is safe to go. */
export async function lookAhead(
  engine: EngineCall,
  { id, summary }: ShownRun,
  start: number,
  breakpoints: readonly Breakpoint[],
): Promise<{ end: number; hit: Hit | null }> {
  const isScan = breakpoints.some(({ kind }) => kind === "write" || kind === "busy") || !summary.checks.cycle;
  const end = Math.min(summary.cycles, isScan ? start + SEARCH_CYCLES : summary.cycles);
  const hit = await engine((remote) => remote.nextBreak(id, start, breakpoints, end));
  return { end: hit?.cycle ?? end, hit };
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
    const began = performance.now();
    let ahead: Awaited<ReturnType<typeof lookAhead>> = { end: start, hit: null };
    while (!stopped) {
      const { shown, isGrowing, cycle: now } = position.getState();
      if (now === ahead.end) {
        const isOver = now === shown?.run.summary.cycles && !isGrowing;
        if (ahead.hit || isOver) return player.setState({ playing: false, hit: ahead.hit });
        ahead = await lookAhead(engine, shown?.run ?? run, now, breakpoints);
        if (stopped) return;
      }
      const due = start + 1 + Math.floor(((performance.now() - began) / 1000) * speed);
      const cycle = Number.isFinite(speed) ? Math.min(ahead.end, due) : ahead.end;
      if (cycle !== now) goTo(cycle);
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
    goTo(cycle === shown.run.summary.cycles && shown.run.summary.isWhole ? 0 : cycle);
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
      // Where a design has no such level, a field operation is one cycle.
      if (shown)
        get().goTo(
          level === undefined || !shown.run.core.spanLevels[level]
            ? cycle + direction
            : landingAfter(shown.run, level, cycle, direction),
        );
    },
    toggle: () => (get().playing ? pause() : resume()),
    configure(settings) {
      set(settings);
      if (get().playing) resume();
    },
  }));

  position.subscribe((now, before) => now.shown?.run.id !== before.shown?.run.id && pause());
  return player;
}
