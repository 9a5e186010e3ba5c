import { useMemo } from "react";
import { comparedDesigns, type DesignResult, estimatesOf } from "../../../analysis/comparison/compared-designs.ts";
import { hasClock } from "../../../circuit/synthesis.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { useMeasuredRuns } from "../../views/comparison/use-measured-runs.ts";

export interface DesignResults {
  readonly results: readonly DesignResult[];
  /** Whether a run is still to come, or has failed. */
  readonly isIncomplete: boolean;
  retry(design: DesignResult): void;
}

/** The chosen designs, each with as much as is known of its run so far. */
export function useDesignResults(shown: Comparison, withActivity: boolean): DesignResults {
  const { curve, k, constantTime, without, device, assumptions } = shown;
  const chosen = useMemo(
    () => comparedDesigns({ curve, k, constantTime, without }, device),
    [curve, k, constantTime, without, device],
  );
  const setups = chosen.flatMap(({ setup, refusal }) => (refusal ? [] : setup));
  const runs = useMeasuredRuns(setups, withActivity);
  const results = chosen.map((design): DesignResult => {
    const { latest, error = null, isPending = false } = runs[setups.indexOf(design.setup)] ?? {};
    const { synthesis } = design;
    const estimates = hasClock(synthesis)
      ? latest?.outcome && estimatesOf(synthesis, latest.outcome.cycles, assumptions)
      : undefined;
    return { ...design, ...latest, error, isPending, estimates };
  });
  const isIncomplete = runs.some(({ value }) => !value);
  return { results, isIncomplete, retry: ({ setup }) => runs[setups.indexOf(setup)]?.retry() };
}
