import { useMemo } from "react";
import { type Entrant, type Estimates, entrantsOf, estimatesOf } from "../../../../analysis/comparison/entrants.ts";
import type { Comparison } from "../../../../formats/links/compare.ts";
import { type Progress, useRuns } from "./runs.ts";

export interface Rival extends Entrant, Progress {
  /** Once it has run, if it has been synthesised. */
  readonly estimates: Estimates | undefined;
}

/** The chosen designs, each with as much as is known of its run so far. */
export function useRivals(shown: Comparison, withActivity: boolean): Rival[] {
  const { curve, k, constantTime, without, assumptions } = shown;
  const entrants = useMemo(() => entrantsOf({ curve, k, constantTime, without }), [curve, k, constantTime, without]);
  const willing = entrants.filter(({ refusal }) => refusal === null);
  const progress = useRuns(
    willing.map(({ setup }) => setup),
    withActivity,
  );
  return entrants.map((entrant) => {
    const own = progress[willing.indexOf(entrant)] ?? {};
    const estimates =
      entrant.synthesis && own.outcome && estimatesOf(entrant.synthesis, own.outcome.cycles, assumptions);
    return { ...entrant, ...own, estimates };
  });
}
