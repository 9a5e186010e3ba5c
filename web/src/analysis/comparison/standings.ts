import { FINISH } from "../../formats/links/compare.ts";

export interface Standing {
  /** The cycle that it has reached. */
  readonly cycle: number;
  /** Null until it has finished. Runners that finish together share a place. */
  readonly place: number | null;
}

/** Each runner's `length` is in the race's measure. All start together, and at FINISH the slowest is done. */
export function standingsAt(at: number, runners: readonly { cycles: number; length: number }[]): Standing[] {
  const now = (at / FINISH) * Math.max(...runners.map(({ length }) => length));
  return runners.map(({ cycles, length }) =>
    now >= length
      ? { cycle: cycles, place: 1 + runners.filter((other) => other.length < length).length }
      : { cycle: Math.floor((cycles * now) / length), place: null },
  );
}
