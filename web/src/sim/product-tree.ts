// The Karatsuba tree of one cycle's product: generated gates, checked against the RTL's own leaves.
import { leafPaths } from "../circuit/plan.ts";
import type { Tree, ValueNode } from "../circuit/tree.ts";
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

const LEVELS_SHOWN = 2;

/** Null if the multiplier is idle in that cycle. `path` is cut short where the tree ends. */
export function productTree(
  { core, job, lockstep }: Run,
  cycle: number,
  gates: Tree,
  path: readonly number[],
): ProductTree | null {
  const edge = Math.max(cycle - 1, 0);
  const operation = core.operation("multiplier", lockstep.window(edge, cycle).frame(cycle));
  if (operation?.kind !== "multiply") return null;

  const tree = (at: readonly number[], levels: number): ValueNode =>
    gates.node(operation.a.value, operation.b.value, at, levels);
  const paths = leafPaths(core.multiplier.plan);
  const products = lockstep.probe(edge, paths.map(core.multiplier.leafProbe));
  const verdicts = paths.flatMap((leaf, i) => {
    const node = tree(leaf, 0);
    return node.path.length === leaf.length ? [node.product === products[i]] : [];
  });
  return {
    top: tree(path, LEVELS_SHOWN),
    probed: Object.fromEntries(paths.map((leaf, i) => [leaf.join(""), products[i] as bigint])),
    leaves: { compared: verdicts.length, agreeing: verdicts.filter(Boolean).length },
    rootAgrees: job.curve.field.reduce(tree([], 0).product) === operation.result,
  };
}
