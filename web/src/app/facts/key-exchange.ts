// Diffie–Hellman between two cores. Each public key comes out of one party's RTL and goes into the other's.
import { pointText } from "../../formats/notation.ts";
import { type Parsed, parseScalar } from "../../formats/values.ts";
import { addPoints, type Point, samePoint } from "../../math/affine.ts";
import type { Curve, Subgroup } from "../../math/curves.ts";
import { InputError } from "../../math/input-error.ts";
import type { Summary } from "../../sim/summary.ts";
import { type Example, run } from "./example.ts";
import type { FactSource } from "./fact-source.ts";

export const parties = [
  { name: "Alice", design: "parallel-ladder" },
  { name: "Bob", design: "ram-ladder" },
] as const;

export interface Computation {
  readonly example: Example;
  readonly summary: Summary;
}

/** In the order of `parties`. */
export type Exchange = Readonly<Record<"publicKeys" | "secrets", readonly Computation[]>>;

export function parsePrivateKey(text: string, curve: Curve): Parsed<bigint> {
  const parsed = parseScalar(text, curve);
  if (parsed.value > 0n && parsed.value < (curve.subgroup as Subgroup).order) return parsed;
  throw new InputError("A private key must be from 1 to n − 1, where n is the order of G.");
}

export async function exchange(source: FactSource, curve: Curve, keys: readonly bigint[]): Promise<Exchange> {
  const both = (pointFor: (party: number) => string): Promise<Computation[]> =>
    Promise.all(
      parties.map(async ({ design }, party) => {
        const example = run({ design, curve: curve.name, k: keys[party] as bigint, point: pointFor(party) });
        return { example, summary: (await source.run(example.setup)).summary };
      }),
    );
  const publicKeys = await both(() => "G");
  return { publicKeys, secrets: await both((party) => pointText(publicKeys[1 - party]?.summary.result ?? null)) };
}

/** The eavesdropper's plainest attack: G, 2G, 3G and so on. Null if she gives up first. */
export function searchForKey(curve: Curve, publicKey: Point, tries: number): number | null {
  let multiple: Point = null;
  for (let k = 1; k <= tries; k++) {
    multiple = addPoints(curve, multiple, (curve.subgroup as Subgroup).generator);
    if (samePoint(multiple, publicKey)) return k;
  }
  return null;
}
