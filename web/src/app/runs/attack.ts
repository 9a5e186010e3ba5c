// The workers that attack the protected ladder. They are apart from the others, so that no first visit loads their names.
import { proxy } from "comlink";
import type { Experiment } from "../../analysis/attacks/catalogue.ts";
import type { Finding, Progress } from "../../analysis/attacks/experiment.ts";
import type { Attacker } from "../workers/attack-worker.ts";
import { workerClient } from "../workers/worker-client.ts";

const start = (): Worker => new Worker(new URL("../workers/attack-worker.ts", import.meta.url), { type: "module" });

const attacker = workerClient<Attacker>(start);

/** For challenges and costs, which cancelling an attack must not end. */
export const backgroundAttacker = workerClient<Attacker>(start);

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
