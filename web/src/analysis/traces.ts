// Many power traces under one key, each with its own point, random values and noise. They are of the model of power.
import type { Hardware, Job } from "../cores/core.ts";
import type { AffinePoint } from "../math/affine.ts";
import { InputError } from "../math/input-error.ts";
import { hashOf, normalAt } from "../math/seeded.ts";
import { seededPoints } from "../math/seeded-points.ts";
import type { Batch } from "../sim/batch.ts";
import type { Setup } from "../sim/setup.ts";
import { type Probe, registersOfPoints, signalsOf } from "./power.ts";

export const MAX_TRACES = 100_000;
/** They take 100 MB. */
export const MAX_SAMPLES = 25_000_000;

export interface Acquisition {
  readonly count: number;
  /** Its deviation, in toggles. */
  readonly noise: number;
  readonly probe: Probe;
  readonly seed: number;
  /** The cycles to keep. A `last` of null is the end of the longest run. */
  readonly range?: { readonly first: number; readonly last: number | null };
  /** Every other trace has this point. */
  readonly fixedPoint?: AffinePoint;
}

/** All that an attacker gets. */
export interface Traces {
  /** They are equally long. After a run that ended early, there is only noise. */
  readonly rows: readonly Float32Array[];
  readonly points: readonly AffinePoint[];
  /** How much of each row its run took. */
  readonly lengths: readonly number[];
}

/** Other purposes, and other runs, get other seeds. */
export const seedFor = (purpose: string, seed: number, run = 0): number =>
  ((hashOf(`${purpose} ${seed}`) >>> 0) + run) % 1e9;

/** For the run with this number. A core that takes no seed ignores it. The point must be in G's subgroup, if there is one. */
export const freshRun = (
  { options, curve }: Pick<Setup, "options" | "curve">,
  seed: number,
  run: number,
): Pick<Job, "options" | "order"> => ({
  options: { ...options, seed: `${seedFor("defences", seed, run)}` },
  order: curve.subgroup?.order,
});

function pairsIn({ model }: Hardware): string[][] {
  for (const state = model.initial(); !model.finished(state); ) {
    const claims = model.step(state);
    if (claims) return registersOfPoints(claims);
  }
  return [];
}

function tooMany(count: number, cycles: number): InputError {
  const [traces, limit, most] = [count, MAX_SAMPLES, cycles].map((value) => value.toLocaleString("en-US"));
  return new InputError(
    `That is over the limit of ${limit} samples: ${traces} traces may have up to ${most} cycles each. Take fewer traces, or fewer cycles.`,
  );
}

/** Pauses after each trace, with the number that are done. */
export function* acquire(batch: Batch, acquisition: Acquisition): Generator<number, Traces> {
  const { count, noise, probe, seed, fixedPoint, range: { first, last } = { first: 1, last: null } } = acquisition;
  const most = Math.floor(MAX_SAMPLES / count);
  if (last !== null && last - first >= most) throw tooMany(count, most);
  const sample = batch.core();
  const watched = signalsOf(sample, probe.startsWith("pair") ? pairsIn(sample) : [], probe);
  if (watched.flat().length === 0) throw new InputError(`This core has no ${probe} to probe.`);
  const togglesOf = batch.counter(watched);
  const nextPoint = seededPoints(batch.job.curve, seedFor("points", seed));
  const addNoise = (row: Float32Array, run: number, from: number): Float32Array => {
    const own = seedFor("noise", seed, run);
    if (noise > 0)
      for (let i = from; i < row.length; i++) row[i] = (row[i] as number) + noise * normalAt(own, first + i);
    return row;
  };

  const rows: Float32Array[] = [];
  const points: AffinePoint[] = [];
  for (let run = 0; run < count; run++) {
    const point = fixedPoint && run % 2 === 0 ? fixedPoint : nextPoint();
    const row = togglesOf(batch.core({ ...freshRun(batch.job, seed, run), point }), first, last ?? first + most);
    if (row.length > most) throw tooMany(count, most);
    rows.push(addNoise(row, run, 0));
    points.push(point);
    yield run + 1;
  }

  const lengths = rows.map(({ length }) => length);
  const cycles = lengths.reduce((longest, length) => Math.max(longest, length), (last ?? first) - first + 1);
  for (const [run, row] of rows.entries()) {
    if (row.length === cycles) continue;
    const padded = new Float32Array(cycles);
    padded.set(row);
    rows[run] = addNoise(padded, run, row.length);
  }
  return { rows, points, lengths };
}
