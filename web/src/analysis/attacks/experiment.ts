// Runs one attack on the lab's chip, and then judges it against the key, which the attack never saw.
import type { Job } from "../../cores/core.ts";
import { builds } from "../../cores/protected-ladder/builds.ts";
import { residue } from "../../math/modular.ts";
import { uniformAt } from "../../math/seeded.ts";
import { Batch, type Outcome } from "../../sim/batch.ts";
import type { ModuleLoader } from "../../sim/run.ts";
import type { Probe } from "../power.ts";
import { acquire, freshRun, seedFor, type Traces } from "../traces.ts";
import { countsUpTo, meanOf, readPatterns } from "./averaging.ts";
import { type AttackId, type Experiment, effortOf } from "./catalogue.ts";
import { betterGuess, correlate, type Guesses } from "./correlation.ts";
import { type Ask, type Glitch, glitchEachBit, sendWeakPoints, type WeakPoint } from "./faults.ts";
import { type TTest, tTest } from "./t-test.ts";
import { type Blueprint, blueprintOf, KEY_BITS, keyOfLength, labCurve, STEPS, targetSetup } from "./target.ts";

/** In binary, from the leading one. */
export interface KeyReading {
  readonly guessed: string;
  /** What the ladder read in the first run: k, or what the defences made of it. */
  readonly actual: string;
}

interface OnTraces {
  readonly traces: Traces;
  /** The cycles before the first key bit. */
  readonly before: number;
}

export type Finding = { readonly isBroken: boolean; readonly key?: KeyReading } & (
  | { readonly kind: "timing"; readonly runs: readonly Record<"bits" | "cycles" | "guessed", number>[] }
  | (OnTraces & { readonly kind: "mean"; readonly stages: readonly { count: number; guessed: string }[] })
  | (OnTraces & { readonly kind: "correlation"; readonly bits: readonly Guesses[] })
  | (OnTraces & TTest & { readonly kind: "t-test" })
  | { readonly kind: "glitch"; readonly clean: Outcome; readonly glitches: readonly Glitch[] }
  | {
      readonly kind: "weak-curve";
      readonly points: readonly (WeakPoint & Record<"guessed" | "actual", bigint | null>)[];
    }
);

export interface Progress {
  readonly traces: number;
  /** So far. */
  readonly key?: KeyReading;
}

type Steps<Result> = Generator<Progress, Result>;

const TIMED_KEYS = 12;
const { order: n, generator } = labCurve.subgroup;

class Attempt {
  private readonly blueprint: Blueprint;
  private readonly actual: string;
  private runs = 0;

  constructor(
    private readonly experiment: Experiment,
    private readonly batch: Batch,
  ) {
    this.blueprint = blueprintOf(batch, experiment.defences);
    this.actual = (batch.core(freshRun(batch.job, experiment.seed, 0)).scalar ?? batch.job.k).toString(2);
  }

  private run({ flips, ...changes }: Partial<Job> & Parameters<Ask>[0] = {}): Outcome {
    const { batch, experiment } = this;
    return batch.run(batch.core({ ...freshRun(batch.job, experiment.seed, this.runs++), ...changes }), flips);
  }

  /** Any number that equals k modulo n is as good as k. */
  private judged(guessed: string): Pick<Finding, "isBroken" | "key"> {
    return { isBroken: BigInt(`0b${guessed}`) % n === this.batch.job.k, key: { guessed, actual: this.actual } };
  }

  private *measure(probe: Probe, fixedPoint?: Job["point"]): Steps<OnTraces> {
    const steps = acquire(this.batch, { ...effortOf(this.experiment), seed: this.experiment.seed, probe, fixedPoint });
    for (;;) {
      const step = steps.next();
      if (step.done) return { traces: step.value, before: this.blueprint.before };
      yield { traces: step.value };
    }
  }

  private timing(): Finding {
    const { seed } = this.experiment;
    const ownFullKey = this.run({ k: keyOfLength(KEY_BITS, 0) }).cycles;
    const runs = Array.from({ length: TIMED_KEYS }, (_, i) => ({ i, place: uniformAt(seedFor("lengths", seed), i) }))
      .sort((a, b) => a.place - b.place)
      .map(({ i }) => {
        const bits = KEY_BITS - i;
        const { cycles } = this.run({ k: keyOfLength(bits, seedFor("timed keys", seed, i)) });
        return { bits, cycles, guessed: KEY_BITS - (ownFullKey - cycles) / STEPS.length };
      });
    return { kind: "timing", runs, isBroken: runs.every(({ bits, guessed }) => bits === guessed) };
  }

  private *mean(): Steps<Finding> {
    const measured = yield* this.measure("pair1");
    const stages = countsUpTo(measured.traces.rows.length).map((count) => ({
      count,
      guessed: readPatterns(meanOf(measured.traces, count), this.blueprint, labCurve.field.bits),
    }));
    return { kind: "mean", ...measured, stages, ...this.judged(stages.at(-1)?.guessed ?? "") };
  }

  private *correlation(): Steps<Finding> {
    const measured = yield* this.measure("all");
    const bits: Guesses[] = [];
    let guessed = "1";
    for (const guesses of correlate(measured.traces, labCurve, this.blueprint)) {
      bits.push(guesses);
      guessed += betterGuess(guesses);
      yield { traces: measured.traces.rows.length, key: { guessed, actual: this.actual } };
    }
    return { kind: "correlation", ...measured, bits, ...this.judged(guessed) };
  }

  private *leakTest(): Steps<Finding> {
    const measured = yield* this.measure("all", generator);
    const test = tTest(measured.traces, this.blueprint);
    return { kind: "t-test", ...measured, ...test, isBroken: test.leaks.length > 0 };
  }

  private glitch(): Finding {
    const { clean, glitches } = glitchEachBit((how) => this.run(how), this.blueprint);
    const guessed = `1${glitches.map(({ isChanged }) => Number(isChanged)).join("")}`;
    return { kind: "glitch", clean, glitches, ...this.judged(guessed) };
  }

  private weakCurve(): Finding {
    // The attacker knows n, and that on this curve k + n is too short for all but a vanishing share of keys.
    const padding = this.experiment.defences.includes("fixed-length") ? 2n * n : 0n;
    const points = sendWeakPoints((how) => this.run(how)).map((sent) => ({
      ...sent,
      guessed: sent.multiple === null ? null : residue(sent.multiple - padding, sent.order),
      actual: this.batch.job.k % sent.order,
    }));
    return { kind: "weak-curve", points, isBroken: points.every(({ guessed, actual }) => guessed === actual) };
  }

  *steps(attack: AttackId): Steps<Finding> {
    if (attack === "timing") return this.timing();
    if (attack === "glitch") return this.glitch();
    if (attack === "weak-curve") return this.weakCurve();
    if (attack === "t-test") return yield* this.leakTest();
    return yield* attack === "correlation" ? this.correlation() : this.mean();
  }
}

export async function runExperiment(
  experiment: Experiment,
  load: ModuleLoader,
  report?: (progress: Progress) => void,
): Promise<Finding> {
  const batch = await Batch.open(targetSetup(experiment.defences, experiment.seed), load);
  for (const steps = new Attempt(experiment, batch).steps(experiment.attack); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    report?.(step.value);
  }
}

/** For each of `builds`, with the first seed's key. */
export const cyclesOfBuilds = (load: ModuleLoader): Promise<number[]> =>
  Promise.all(
    builds.map(async ({ on }) => {
      const batch = await Batch.open(targetSetup(on, 1), load);
      return batch.run(batch.core()).cycles;
    }),
  );
