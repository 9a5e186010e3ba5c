// The tree of one cycle's product: generated gates, checked against the RTL's own leaves.

import { type Plan, plansAlong, repeatedPlan } from "../circuit/plan.ts";
import type { Tree, ValueNode } from "../circuit/tree.ts";
import type { MultiplierTree } from "../cores/core.ts";
import type { Operation } from "../cores/presentation.ts";
import { multiplierTree } from "../cores/shared/multiplier-tree.ts";
import type { Run } from "./run.ts";

export interface ProductTree {
  readonly top: ValueNode;
  /** The RTL's product at each of its leaves, by path with the digits joined. */
  readonly probed: Readonly<Record<string, bigint>>;
  /** Of the RTL's leaves, how many this tree has a node for, and how many of those agree. */
  readonly leaves: { readonly compared: number; readonly agreeing: number };
  /** Whether the gates' product, reduced, is the one that the RTL gives. */
  readonly rootAgrees: boolean;
}

/** The RTL's own plan, unless another leaf width is given. */
export const planWithLeaves = ({ plan, method }: MultiplierTree, leafWidth: number | null): Plan =>
  leafWidth === null ? plan : repeatedPlan(method, plan.bits, leafWidth);

const LEVELS_SHOWN = 2;

/** `operation` is one of that cycle's. Null if the core has no tree. `path` is cut short where the tree ends. */
export function productTree(
  { core, job, lockstep, modified }: Run,
  cycle: number,
  gates: Tree,
  path: readonly number[],
  operation: Operation & { kind: "multiply" },
): ProductTree | null {
  const multiplier = multiplierTree(core);
  if (!multiplier) return null;
  const edge = Math.max(cycle - 1, 0);
  const tree = (at: readonly number[], levels: number): ValueNode =>
    gates.node(operation.a.value, operation.b.value, at, levels);
  const { plan } = multiplier;
  const probes = multiplier.probes.filter(({ path: at, signal }) => {
    const { bits } = plansAlong(plan, at).at(-1) as Plan;
    return modified?.has(`${operation.instance}.${signal}`, 2 * bits - 1) ?? true;
  });
  const products = lockstep.probe(
    edge,
    probes.map(({ signal }) => `${operation.instance}.${signal}`),
  );
  // With other leaves than the RTL's, the same path may lead to another product, or to none.
  const shared = probes.flatMap(({ path: at }, i) => {
    const [ours, theirs] = [plansAlong(gates.plan, at), plansAlong(plan, at)];
    const isSame = theirs.slice(0, -1).every(({ method }, depth) => ours[depth]?.method === method);
    return isSame && ours.length === theirs.length ? [{ at, product: products[i] as bigint }] : [];
  });
  const whole = tree([], 0).product;
  return {
    top: tree(path, gates.plan.parts.length > 3 ? 1 : LEVELS_SHOWN),
    probed: Object.fromEntries(shared.map(({ at, product }) => [at.join(""), product])),
    leaves: {
      compared: shared.length,
      agreeing: shared.filter(({ at, product }) => tree(at, 0).product === product).length,
    },
    rootAgrees: (operation.isUnreduced ? whole : job.curve.field.reduce(whole)) === operation.result,
  };
}
