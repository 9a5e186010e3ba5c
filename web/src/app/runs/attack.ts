import { proxy } from "comlink";
import type { Experiment } from "../../analysis/attacks/catalogue.ts";
import type { Finding, Progress } from "../../analysis/attacks/experiment.ts";
import { attacker } from "../workers/clients.ts";

/** An attack never pauses, so aborting it ends its worker. */
export function runAttack(
  experiment: Experiment,
  report: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Finding> {
  const stop = (): void => attacker.stop("The attack was cancelled.");
  return attacker<Finding>((api) => {
    signal.addEventListener("abort", stop);
    return api.run(experiment, proxy(report));
  }, signal).finally(() => signal.removeEventListener("abort", stop));
}
