import { type DependencyList, useEffect, useState } from "react";
import { Oracle } from "../../../app/facts/oracle.ts";
import { engine } from "../../../app/runs/session.ts";

const newOracle = (): Oracle =>
  new Oracle(engine, async (spec) => {
    const { background } = await import("../../../app/workers/clients.ts");
    return background((bench) => bench.cost(spec));
  });

/** Keeps its runs until the reader leaves the page. */
export const oracle = newOracle();

/** For runs on a user's inputs, which would otherwise pile up. */
export function withOracle<Value>(find: (from: Oracle) => Promise<Value>): Promise<Value> {
  const own = newOracle();
  return find(own).finally(() => own.release());
}

export interface Found<Value> {
  readonly value?: Value;
  readonly error?: Error;
  retry(): void;
}

/** Asks once, and again when a dependency changes. An answer to an earlier question is never given. */
export function useFound<Value>(
  find: (from: Oracle, isWanted: () => boolean) => Promise<Value>,
  dependencies: DependencyList = [],
): Found<Value> {
  const [attempt, setAttempt] = useState(0);
  const [found, setFound] = useState<{ value?: Value; error?: Error; asked: DependencyList }>();
  const asked = [attempt, ...dependencies];
  useEffect(
    () => {
      let wanted = true;
      find(oracle, () => wanted).then(
        (value) => wanted && setFound({ value, asked }),
        (error) => wanted && setFound({ error, asked }),
      );
      return () => {
        wanted = false;
      };
    },
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what its question depends on
    asked,
  );
  const isCurrent = found?.asked.every((dependency, i) => dependency === asked[i]);
  return { ...(isCurrent && found), retry: () => setAttempt(attempt + 1) };
}
