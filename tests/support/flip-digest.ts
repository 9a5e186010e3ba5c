import { createHash } from "node:crypto";
import { framesOf, runOn } from "./runs.ts";

/**
 * A hash of the named signals in every cycle, over runs that each flip one bit of one register.
 * The flips are `stride` cycles apart, and reach the codes that name no state.
 */
export async function flipDigest({ design, curve, k, register, stride, signals }) {
  const { core, summary } = await runOn(curve, BigInt(k), { design });
  const hash = createHash("sha256");
  for (let bit = 0; bit < core.registers.find(({ name }) => name === register).bits; bit++) {
    for (let cycle = 1 + bit; cycle <= summary.cycles; cycle += stride) {
      const faulty = await runOn(curve, BigInt(k), { design, flips: [{ register, bit, cycle }] });
      for (const { after } of framesOf(faulty)) hash.update(`${signals.split(" ").map(after)};`);
    }
  }
  return hash.digest("hex").slice(0, 16);
}
