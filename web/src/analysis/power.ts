// A model of power: the bits that toggle in a cycle, plus noise. It is no measurement.
import type { Claim, Clocked } from "../cores/core.ts";
import { normalAt } from "../math/seeded.ts";
import { poweredSignals } from "../sim/activity.ts";
import type { Run } from "../sim/run.ts";

/** Where the model of power is measured. A pair is the registers of one of the core's points. */
export const probes = ["all", "registers", "outputs", "pair1", "pair2"] as const;
export type Probe = (typeof probes)[number];

type Probed = Pick<Run, "core" | "summary" | "job">;

export interface PowerSample {
  readonly cycle: number;
  readonly registers: number;
  readonly outputs: number;
}

export const registersOfPoints = (claims: readonly Claim[]): string[][] =>
  claims.map(({ x, y, z }) => [x, y?.register ?? [], z].flat());

/** The registers of each point that the core keeps. */
export const pairsOf = ({ summary }: Probed): string[][] => registersOfPoints(summary.milestones[0]?.claims ?? []);

/** The registers and the outputs that a probe sees. */
export function signalsOf(core: Clocked, pairs: string[][], probe: Probe): [registers: string[], outputs: string[]] {
  const { registers, outputs } = poweredSignals(core);
  if (probe === "pair1" || probe === "pair2") return [pairs[probe === "pair1" ? 0 : 1] ?? [], []];
  return [probe === "outputs" ? [] : registers, probe === "registers" ? [] : outputs];
}

export const signalsAt = (run: Probed, probe: Probe): ReturnType<typeof signalsOf> =>
  signalsOf(run.core, pairsOf(run), probe);

/** The noise's deviation in toggles. Tied to the field's width, it means the same on every curve. */
export const deviationOf = ({ job }: Probed, noise: number): number => (job.curve.field.bits * noise) / 100;

/** The noise is shared out over both parts, and never takes a bar below zero. */
export function samplesOf(
  [registers, outputs]: readonly Uint32Array[],
  first: number,
  deviation: number,
): PowerSample[] {
  return Array.from(registers ?? [], (inRegisters, i) => {
    const [cycle, clean] = [first + i, inRegisters + (outputs?.[i] ?? 0)];
    const total = Math.max(0, clean + deviation * normalAt(0, cycle));
    const share = clean === 0 ? 1 : inRegisters / clean;
    return { cycle, registers: total * share, outputs: total * (1 - share) };
  });
}
