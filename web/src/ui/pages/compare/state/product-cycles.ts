// The cycles of one product on each interleaved multiplier. The runs are so short that they need no worker.
import { useEffect, useState } from "react";
import { loadModule } from "../../../../app/workers/modules.ts";
import { interleavedMultipliers } from "../../../../cores/interleaved/design.ts";
import { isToyField, primeCurves } from "../../../../math/curves.ts";
import { runModmul } from "../../../../sim/modmul.ts";

export const nistPrimeCurves = primeCurves.filter(({ field }) => !isToyField(field));

type Cycles = ReadonlyMap<string, number>;

/** With both operands p − 1, which has full length. */
async function simulateAll(): Promise<Cycles> {
  const runs = interleavedMultipliers.flatMap((design) =>
    nistPrimeCurves.map(async (curve) => {
      const largest = curve.field.modulus - 1n;
      const { cycles, agrees } = await runModmul({ design, curve, x: largest, y: largest }, loadModule);
      if (!agrees) throw new Error(`The RTL and the model of ${design.id} disagree on ${curve.name}.`);
      return [`${design.id} ${curve.field.bits}`, cycles] as const;
    }),
  );
  return new Map(await Promise.all(runs));
}

export function useProductCycles(isWanted = true): {
  cyclesOf(id: string, bits: number): number | undefined;
  error?: string;
} {
  const [{ cycles, error }, setResult] = useState<{ cycles?: Cycles; error?: string }>({});
  useEffect(() => {
    if (!isWanted) return;
    simulateAll().then(
      (all) => setResult({ cycles: all }),
      ({ message }: Error) => setResult({ error: message }),
    );
  }, [isWanted]);
  return { cyclesOf: (id, bits) => cycles?.get(`${id} ${bits}`), error };
}
