import { backgroundBench } from "../../../app/workers/clients.ts";
import { type Cost, isRouted } from "../../../circuit/cost.ts";
import { type Device, ECP5, XILINX } from "../../../circuit/device.ts";
import { type Spec, specKey } from "../../../formats/multiplier-spec.ts";
import type { Question } from "../../kit/use-async.ts";

export type Costed = Cost & { readonly spec: Spec };

/** One call each, so that a change of mind is noticed between them. A plan that does not suit its width is left out. */
async function costsOf(specs: readonly Spec[], device: Device, signal: AbortSignal): Promise<Costed[]> {
  const costs: Costed[] = [];
  for (const spec of specs) {
    try {
      costs.push({ ...(await backgroundBench((api) => api.cost(spec, device), signal)), spec });
    } catch (error) {
      if ((error as Error).name !== "InputError") throw error;
    }
  }
  return costs;
}

/** One answer for them all, so that a chart is drawn once. The worker remembers each cost. */
export const costsQuestion = (specs: readonly Spec[], device: Device): Question<Costed[]> => ({
  key: ["costs", device, specs.map(specKey)],
  ask: (signal) => costsOf(specs, device, signal),
});

export const costQuestion = (spec: Spec, device: Device): Question<Cost> => ({
  key: ["cost", device, specKey(spec)],
  ask: (signal) => backgroundBench((api) => api.cost(spec, device), signal),
  isCached: true,
});

/** While the costs for another device are on their way, the last ones must not be shown under its name. */
export const deviceOf = ({ periodNs }: Cost): Device => (periodNs === undefined ? XILINX : ECP5);

/** On the ECP5 some designs were routed. */
export const costBasis = (costs: readonly Pick<Cost, "routing">[]): string =>
  costs.some(isRouted) ? "estimated or routed" : "estimated";
