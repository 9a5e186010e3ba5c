import { expose, transfer } from "comlink";
import type { Experiment } from "../../analysis/attacks/catalogue.ts";
import { type Challenge, type ChallengeId, challenges } from "../../analysis/attacks/challenges.ts";
import { cyclesOfBuilds, type Finding, type Progress, runExperiment } from "../../analysis/attacks/experiment.ts";
import { moduleLoader } from "../../sim/run.ts";
import { moduleBytes } from "./modules.ts";

const PROGRESS_MS = 50;

const load = moduleLoader(moduleBytes);

const api = {
  async run(experiment: Experiment, report: (progress: Progress) => void): Promise<Finding> {
    let next = 0;
    const finding = await runExperiment(experiment, load, (progress) => {
      if (performance.now() < next) return;
      next = performance.now() + PROGRESS_MS;
      report(progress);
    });
    return transfer(finding, "traces" in finding ? finding.traces.rows.map(({ buffer }) => buffer) : []);
  },
  challenge: async (id: ChallengeId, seed: number): Promise<Challenge> => challenges[id](seed, load),
  cyclesOfBuilds: (): Promise<number[]> => cyclesOfBuilds(load),
};

export type Attacker = typeof api;
expose(api);
