import { type DependencyList, useEffect, useRef, useState } from "react";
import { workbench } from "../../../../app/stores/workbench.ts";

export interface Result<Value> {
  readonly value: Value | undefined;
  /** False while `value` still answers an earlier question. */
  readonly isCurrent: boolean;
}

/**
 * Asks a worker, one question at a time: of those that arise meanwhile, only the last is asked.
 * A long job can look at `isWanted` and give up.
 */
export function useResult<Value>(
  ask: (isWanted: () => boolean) => Promise<Value>,
  dependencies: DependencyList,
): Result<Value> {
  const [latest, setLatest] = useState<{ value: Value | undefined; dependencies: DependencyList }>();
  const queue = useRef<Promise<void>>(Promise.resolve());
  useEffect(
    () => {
      let wanted = true;
      queue.current = queue.current.then(async () => {
        try {
          const value = wanted ? await ask(() => wanted) : undefined;
          if (wanted) setLatest({ value, dependencies });
        } catch (error) {
          if (!wanted) return;
          setLatest({ value: undefined, dependencies });
          workbench.setState({ problem: (error as Error).message });
        }
      });
      return () => {
        wanted = false;
      };
    },
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what its question depends on
    dependencies,
  );
  return {
    value: latest?.value,
    isCurrent: latest?.dependencies.every((dependency, i) => dependency === dependencies[i]) ?? false,
  };
}
