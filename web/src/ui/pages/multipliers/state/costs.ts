import { background } from "../../../../app/workers/clients.ts";
import type { Cost } from "../../../../circuit/cost.ts";
import type { Spec } from "../../../../formats/multiplier-spec.ts";

export type Costed = Cost & { readonly spec: Spec };

/** One call each, so that a change of mind is noticed between them. A plan that does not suit its width is left out. */
export async function costsOf(specs: readonly Spec[], isWanted: () => boolean): Promise<Costed[]> {
  const costs: Costed[] = [];
  for (const spec of specs) {
    if (!isWanted()) break;
    try {
      costs.push({ ...(await background((api) => api.cost(spec))), spec });
    } catch (error) {
      if ((error as Error).name !== "InputError") throw error;
    }
  }
  return costs;
}
