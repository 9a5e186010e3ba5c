import { primeMultipliers } from "../../../analysis/comparison/field-multipliers.ts";
import { engine } from "../../../app/workers/clients.ts";
import { type Answer, useAsync } from "../../kit/use-async.ts";

async function simulateAll(): Promise<(design: string, bits: number) => number | undefined> {
  const runs = primeMultipliers.map(async ({ id, design, word, curve }) => {
    const largest = curve.field.modulus - 1n;
    const { cycles, agrees } = await engine((api) => api.modmul({ design, word, curve, x: largest, y: largest }));
    if (!agrees) throw new Error(`The RTL and the model of ${id} disagree on ${curve.name}.`);
    return [`${id} ${curve.field.bits}`, cycles] as const;
  });
  const all = new Map(await Promise.all(runs));
  return (design, bits) => all.get(`${design} ${bits}`);
}

/** The cycles of one product on each multiplier modulo p. Both operands are p − 1, which has full length. */
export const useProductCycles = (isWanted = true): Answer<Awaited<ReturnType<typeof simulateAll>>> =>
  useAsync({ key: ["product cycles", isWanted], ask: isWanted ? simulateAll : null, isCached: true });
