import { backgroundBench } from "../../../app/workers/clients.ts";
import type { Cost } from "../../../circuit/cost.ts";
import { type Spec, specKey } from "../../../formats/multiplier-spec.ts";
import type { Question } from "../../kit/use-async.ts";

export type Costed = Cost & { readonly spec: Spec };

/** One call each, so that a change of mind is noticed between them. A plan that does not suit its width is left out. */
async function costsOf(specs: readonly Spec[], signal: AbortSignal): Promise<Costed[]> {
  const costs: Costed[] = [];
  for (const spec of specs) {
    try {
      costs.push({ ...(await backgroundBench((api) => api.cost(spec), signal)), spec });
    } catch (error) {
      if ((error as Error).name !== "InputError") throw error;
    }
  }
  return costs;
}

/** One answer for them all, so that a chart is drawn once. The worker remembers each cost. */
export const costsQuestion = (specs: readonly Spec[]): Question<Costed[]> => ({
  key: ["costs", specs.map(specKey)],
  ask: (signal) => costsOf(specs, signal),
});
