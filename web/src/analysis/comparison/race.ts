// All designs start together, and at FINISH the slowest is done.
import { hasClock } from "../../circuit/synthesis.ts";
import type { DesignResult } from "./compared-designs.ts";

/** The race's progress runs from 0 to this. */
export const FINISH = 1000;
export const raceMeasures = ["time", "cycles"] as const;

export interface RaceMoment {
  readonly by: (typeof raceMeasures)[number];
  readonly at: number;
}

export interface Standing {
  /** The cycle that it has reached. */
  readonly cycle: number;
  /** Null until it has finished. Runners that finish together share a place. */
  readonly place: number | null;
}

/** `now` and each runner's `length` are in the race's measure. */
export const standingsAt = (now: number, runners: readonly { cycles: number; length: number }[]): Standing[] =>
  runners.map(({ cycles, length }) =>
    now >= length
      ? { cycle: cycles, place: 1 + runners.filter((other) => other.length < length).length }
      : { cycle: Math.floor((cycles * now) / length), place: null },
  );

export interface Race extends RaceMoment {
  /** Those that neither refused the job nor failed. */
  readonly running: readonly DesignResult[];
  readonly isReady: boolean;
  /** False where no design has a clock, so that only cycles can be raced. */
  readonly hasTimes: boolean;
  /** Whether the clocks come from place and route. */
  readonly isRouted: boolean;
  /** In cycles or in microseconds. */
  readonly now: number;
  readonly standings: ReadonlyMap<DesignResult, Standing | undefined>;
  /** The progress at which each runner has just finished. */
  readonly finishes: readonly number[];
}

export function raceOf(results: readonly DesignResult[], { at, by: wanted }: RaceMoment): Race {
  const running = results.filter(({ refusal, error, outcome }) => !refusal && (outcome || !error));
  const isReady = running.length > 0 && running.every(({ outcome }) => outcome);
  const hasTimes = running.some(({ synthesis }) => hasClock(synthesis));
  const isRouted = running.some(({ synthesis }) => synthesis?.routing);
  const by = hasTimes ? wanted : "cycles";
  const starters = running.filter(({ synthesis }) => isReady && (hasClock(synthesis) || by === "cycles"));
  const runners = starters.map(({ outcome, estimates }) => ({
    cycles: outcome?.cycles ?? 0,
    length: (by === "time" ? estimates?.microseconds.middle : outcome?.cycles) ?? 0,
  }));
  const longest = Math.max(0, ...runners.map(({ length }) => length));
  const now = (at / FINISH) * longest;
  const finishes = runners.map(({ length }) => Math.min(FINISH, Math.floor((FINISH * length) / longest) + 1));
  const standings = new Map(standingsAt(now, runners).map((standing, i) => [starters[i] as DesignResult, standing]));
  return { at, by, running, isReady, hasTimes, isRouted, now, standings, finishes };
}

/** Where a clicker takes the race: to the next finish, or back to the last one or the start. Null past either end. */
export function nextFinish({ at, finishes }: Pick<Race, "at" | "finishes">, direction: 1 | -1): number | null {
  const stops = [0, ...finishes].filter((stop) => direction * (stop - at) > 0);
  return stops.length > 0 ? (direction > 0 ? Math.min : Math.max)(...stops) : null;
}
