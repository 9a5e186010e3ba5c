// npm run route: places and routes the designs that have changed, and fits the ECP5's estimator again.
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { cacheDir, runScript } from "../../wasm/build/toolchain.ts";
import { untimedText } from "../../web/src/formats/routing-text.ts";
import { estimatorText } from "../synth/regression.ts";
import { fitRouted, type RoutedEntry } from "./fit.ts";
import { coreJobs, type Job, multiplierJobs } from "./jobs.ts";
import { ensureRouter } from "./programs.ts";
import { isCurrent, readResults, resultsDir, saveResult } from "./results.ts";
import { route } from "./route.ts";

const jobs = [...coreJobs, ...multiplierJobs];

/** Only there to end a run of Yosys that has hung. */
const MAPPING_SECONDS = 3600;

function positive(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new Error(`A whole number from 1 to 9999 is needed, not "${text}".`);
}

function jobsNamed(names: readonly string[]): Job[] {
  const unknown = names.find((name) => !jobs.some((job) => job.name === name));
  if (unknown)
    throw new Error(`There is no ${unknown} to route. There are: ${jobs.map(({ name }) => name).join(", ")}.`);
  return jobs.filter(({ name }) => names.length === 0 || names.includes(name));
}

runScript(async () => {
  const command = new Command("npm run route --")
    .argument("[names...]", "only these designs, such as ram-ladder-163")
    .option("--minutes <n>", "processor time for each run of nextpnr", positive, 45)
    .option("--jobs <n>", "designs at once", positive, Math.min(availableParallelism(), 4))
    .parse();
  const options = command.opts<{ minutes: number; jobs: number }>();
  const limitSeconds = 60 * options.minutes;
  const before = readResults();
  const queue = jobsNamed(command.args)
    .filter((job) => !isCurrent(job, before.get(job.name), limitSeconds))
    .sort((a, b) => a.subject.bits - b.subject.bits);
  console.log(`Designs to route: ${queue.length}`);

  const tools = queue.length > 0 && (await ensureRouter());
  const lane = async (): Promise<void> => {
    for (let job = queue.shift(); job && tools; job = queue.shift()) {
      try {
        const { row, die } = await route(job, join(cacheDir, "route"), {
          mapping: MAPPING_SECONDS,
          routing: limitSeconds,
        });
        saveResult(row, die, tools);
        console.log(
          `${row.name}: ${row.luts} LUT4s, ${row.outcome === "routed" ? `${row.periodNs} ns` : untimedText(row)}`,
        );
      } catch (error) {
        // One design must not cost the others their night.
        console.error(`${job.name}: ${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
  };
  await Promise.all(Array.from({ length: options.jobs }, lane));

  const rows = readResults();
  const estimator = fitRouted(multiplierJobs.flatMap(({ name }) => (rows.get(name) as RoutedEntry | undefined) ?? []));
  writeFileSync(join(resultsDir, "estimator.json"), estimatorText(estimator));
  console.log(`Error on the designs that were held out: ${JSON.stringify(estimator.heldOut)}`);
});
