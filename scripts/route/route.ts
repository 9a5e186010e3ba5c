// One design, from its source to its row of results.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Die } from "../../web/src/circuit/die.ts";
import { ECP5_LUTS, type Mapped, type Routing, type Untimed } from "../../web/src/circuit/routed.ts";
import { dieOf, roundNs } from "./die.ts";
import type { Job } from "./jobs.ts";
import { labelsOf } from "./labels.ts";
import { mapDesign, readStage } from "./map.ts";
import { lutLevelsOf, lutsOf, type YosysCell } from "./netlist.ts";
import { type Placement, placeAndRoute } from "./place.ts";
import { OutOfTime } from "./programs.ts";
import { registered } from "./registered.ts";
import { reliefFor } from "./relief.ts";

function resourcesOf(cells: readonly YosysCell[]): Mapped {
  const countOf = (wanted: string): number => cells.filter(({ type }) => type === wanted).length;
  return {
    luts: cells.reduce((sum, cell) => sum + lutsOf(cell), 0),
    flipFlops: countOf("TRELLIS_FF"),
    blockRams: countOf("DP16KD"),
    dsps: countOf("MULT18X18D") || undefined,
    lutLevels: lutLevelsOf(cells),
  };
}

const periodOf = ({ fmax }: Placement): number => roundNs(1000 / (Object.values(fmax)[0]?.achieved as number));

/** Only what nextpnr itself gives up on is a result. Anything else, such as an interruption, is thrown again. */
function failure(error: unknown, seed: number, limitSeconds: number): Untimed {
  if (error instanceof OutOfTime) return { outcome: "out of time", seed, limitSeconds };
  const message = /^ERROR: (.*)/m.exec((error as { stderr?: string }).stderr ?? "")?.[1];
  if (!message) throw error;
  return { outcome: "failed", seed, message };
}

/** Of processor time, for each run of a program. */
export interface TimeLimits {
  readonly mapping: number;
  readonly routing: number;
}

/** Each stage is kept in a folder under `work`, so a job that was stopped goes on from the last stage that it finished. */
export async function route(job: Job, work: string, seconds: TimeLimits): Promise<{ row: Routing; die?: Die }> {
  const hash = job.hash();
  const folder = join(work, `${job.name}-${hash}`);
  mkdirSync(folder, { recursive: true });
  await mapDesign(job.source(), folder, seconds.mapping);
  const mapped = readStage(folder, "mapped");
  const known = { name: job.name, ...job.subject, hash, ...resourcesOf(Object.values(mapped.cells)) };
  if (known.luts > ECP5_LUTS) return { row: { ...known, outcome: "too large" } };

  const design = registered(mapped);
  const relief = reliefFor(known);
  const placements: Placement[] = [];
  for (const seed of job.seeds) {
    try {
      placements.push(await placeAndRoute(design, folder, seed, relief, seconds.routing));
    } catch (error) {
      return { row: { ...known, ...failure(error, seed, seconds.routing) } };
    }
  }
  const [first, ...others] = placements as [Placement, ...Placement[]];
  const gates = readStage(folder, "gates");
  const die = dieOf(design, first, labelsOf(mapped, gates, job.parts(gates)));
  const row: Routing = {
    ...known,
    outcome: "routed",
    seed: job.seeds[0] as number,
    ...relief,
    periodNs: periodOf(first),
    routingNs: roundNs(die.path.reduce((sum, step) => sum + step.routingNs, 0)),
    ...(others.length > 0 && { otherPeriodsNs: others.map(periodOf) }),
  };
  return { row, die };
}
