import { useEffect, useEffectEvent, useState } from "react";
import { boolean, optional } from "valibot";
import {
  type AttackId,
  attackIds,
  type Experiment,
  effortOf,
  isStandard,
} from "../../../analysis/attacks/catalogue.ts";
import type { Finding, Progress } from "../../../analysis/attacks/experiment.ts";
import { runAttack } from "../../../app/runs/attack.ts";
import { builds } from "../../../cores/protected-ladder/builds.ts";
import type { Defence } from "../../../cores/protected-ladder/design.ts";
import type { AttackChoice } from "../../../formats/links/attacks.ts";
import { useAsync } from "../../kit/use-async.ts";
import { useLessonWork } from "../../views/use-lesson-work.ts";

export const cellName = (attack: AttackId, defences: readonly Defence[]): string => `${attack} ${defences}`.trim();

export const cells = attackIds.flatMap((attack) => builds.map(({ on }) => cellName(attack, on)));

type Outcomes = Record<string, boolean | undefined>;

/** For each cell that has been run on this seed's key, whether the attack worked. */
export const useOutcomes = (seed: number): ReturnType<typeof useLessonWork<Outcomes>> =>
  useLessonWork<Outcomes>(
    `attacks ${seed}`,
    Object.fromEntries(cells.map((cell) => [cell, [optional(boolean()), undefined]])),
  );

export interface RunningAttack {
  readonly experiment: Experiment | null;
  /** Only ever of that experiment. */
  readonly finding?: Finding;
  readonly progress?: Progress;
  readonly isRunning: boolean;
  readonly error: Error | null;
  cancel(): void;
  retry(): void;
}

/** Runs the attack that is chosen, and enters its outcome in the table. */
export function useAttack({ attack, defences, seed, count, noise }: AttackChoice): RunningAttack {
  const experiment = attack && { attack, defences, seed, ...effortOf({ attack, defences, seed, count, noise }) };
  const name = JSON.stringify(experiment);
  const [cancelled, setCancelled] = useState<string | null>(null);
  if (cancelled !== null && cancelled !== name) setCancelled(null);
  const [latest, setLatest] = useState<Progress & { name: string }>();
  const asked = cancelled === name ? null : experiment;
  const {
    value: finding,
    isPending,
    error,
    retry,
  } = useAsync({
    key: ["attack", asked],
    ask:
      asked &&
      ((signal) =>
        runAttack(asked, (progress) => setLatest({ ...progress, name }), signal).finally(() => setLatest(undefined))),
  });

  const [, save] = useOutcomes(seed);
  const enter = useEffectEvent(({ isBroken }: Finding) => {
    const cell = experiment && isStandard(experiment) ? cellName(experiment.attack, defences) : "";
    if (cells.includes(cell)) save({ [cell]: isBroken });
  });
  useEffect(() => finding && enter(finding), [finding]);

  return {
    experiment,
    finding,
    progress: isPending && latest?.name === name ? latest : undefined,
    isRunning: isPending,
    error,
    cancel: () => setCancelled(name),
    retry: () => (asked ? retry() : setCancelled(null)),
  };
}
