import type { Multiplier, ProductNode } from "./generate.ts";

/** A node of the tree with the values that its gates give, as plain data. */
export interface ValueNode {
  readonly path: readonly number[];
  readonly bits: number;
  readonly a: bigint;
  readonly b: bigint;
  readonly product: bigint;
  readonly isLeaf: boolean;
  /** Empty for a leaf, and for a node at the last level that was asked for. */
  readonly parts: readonly ValueNode[];
}

/** The node at `path`, or the last one on the way there, with `levels` levels below it. */
export type TreeReader = (path: readonly number[], levels: number) => ValueNode;

/** Evaluates the gates on a and b. */
export function valueTree({ netlist, root }: Multiplier, a: bigint, b: bigint): TreeReader {
  const read = netlist.evaluate([
    [root.a, a],
    [root.b, b],
  ]);
  const visit = (node: ProductNode, at: readonly number[], below: number): ValueNode => ({
    path: at,
    bits: node.a.length,
    a: read(node.a),
    b: read(node.b),
    product: read(node.product),
    isLeaf: node.parts.length === 0,
    parts: below === 0 ? [] : node.parts.map((part, i) => visit(part, [...at, i], below - 1)),
  });
  return (path, levels) => {
    let [node, depth] = [root, 0];
    for (const index of path) {
      const part = node.parts[index];
      if (!part) break;
      [node, depth] = [part, depth + 1];
    }
    return visit(node, path.slice(0, depth), levels);
  };
}
