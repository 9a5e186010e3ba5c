// The engine's answers that need generated gates. Loaded when a multiplier is first opened.

import { bareDesign, build, type Counts, countsOf } from "../../circuit/circuit.ts";
import { Tree } from "../../circuit/tree.ts";
import type { Operation } from "../../cores/presentation.ts";
import { multiplierTree } from "../../cores/shared/multiplier-tree.ts";
import { type ProductTree, planWithLeaves, productTree } from "../../sim/product-tree.ts";
import type { Run } from "../../sim/run.ts";

export type Multiplication = Operation & { readonly kind: "multiply" };

const counted = new Map<string, Counts>();
let latest: Tree | null = null;

export function treeOf(
  run: Run,
  cycle: number,
  operation: Multiplication,
  leafWidth: number | null,
  path: readonly number[],
): ProductTree | null {
  const multiplier = multiplierTree(run.core);
  if (!multiplier) return null;
  const plan = planWithLeaves(multiplier, leafWidth);
  if (latest?.plan !== plan) latest = new Tree(plan, false);
  return productTree(run, cycle, latest, path, operation);
}

export function gateCounts({ core }: Run, leafWidth: number | null, padded: boolean): Counts[] {
  const multiplier = multiplierTree(core);
  if (!multiplier) return [];
  return [multiplier.plan.bits, leafWidth, 1].map((width) => {
    const plan = planWithLeaves(multiplier, width);
    const key = `${plan.id} ${padded}`;
    const counts = counted.get(key) ?? countsOf(build(bareDesign(plan, padded)));
    counted.set(key, counts);
    return counts;
  });
}
