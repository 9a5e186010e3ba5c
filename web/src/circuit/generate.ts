// From a plan to real gates. The tree, its values and its costs are all read off the result.
import { type GateCount, Netlist, type Wire, ZERO } from "./netlist.ts";
import { halfWidth, type Plan } from "./plan.ts";

/** One product of the tree, as the wires that carry it. */
export interface ProductNode {
  readonly a: readonly Wire[];
  readonly b: readonly Wire[];
  readonly product: readonly Wire[];
  readonly parts: readonly ProductNode[];
}

export interface Multiplier {
  readonly netlist: Netlist;
  readonly root: ProductNode;
  readonly cost: GateCount;
}

function schoolbook(netlist: Netlist, a: readonly Wire[], b: readonly Wire[]): ProductNode {
  const columns: Wire[][] = Array.from({ length: 2 * a.length - 1 }, () => []);
  for (const [i, x] of a.entries()) for (const [j, y] of b.entries()) columns[i + j]?.push(netlist.and(x, y));
  return { a, b, product: columns.map((column) => netlist.sum(column)), parts: [] };
}

function karatsuba(
  netlist: Netlist,
  plans: readonly [Plan, Plan, Plan],
  a: readonly Wire[],
  b: readonly Wire[],
): ProductNode {
  const half = halfWidth(a.length);
  const lowOf = (wires: readonly Wire[]): Wire[] => wires.slice(0, half);
  const highOf = (wires: readonly Wire[]): Wire[] => Array.from({ length: half }, (_, i) => wires[half + i] ?? ZERO);
  const xor = (x: readonly Wire[], y: readonly Wire[]): Wire[] => x.map((wire, i) => netlist.xor(wire, y[i] as Wire));

  const low = build(netlist, plans[0], lowOf(a), lowOf(b));
  const mixed = build(netlist, plans[1], xor(lowOf(a), highOf(a)), xor(lowOf(b), highOf(b)));
  const high = build(netlist, plans[2], highOf(a), highOf(b));
  // The mixed product arrives last, so adding it last saves a level.
  const middle = xor(mixed.product, xor(low.product, high.product));

  const product = Array.from({ length: 2 * a.length - 1 }, (_, i) =>
    netlist.sum([low.product[i], middle[i - half], high.product[i - 2 * half]].filter((wire) => wire !== undefined)),
  );
  return { a, b, product, parts: [low, mixed, high] };
}

function build(netlist: Netlist, plan: Plan, a: readonly Wire[], b: readonly Wire[]): ProductNode {
  return plan.method === "schoolbook" ? schoolbook(netlist, a, b) : karatsuba(netlist, plan.parts, a, b);
}

/** The carry-less product of two `bits`-bit operands. `padded` keeps the gates that a padding zero feeds. */
export function generate(plan: Plan, bits: number, padded: boolean): Multiplier {
  const netlist = new Netlist(padded);
  const root = build(netlist, plan, netlist.inputs(bits), netlist.inputs(bits));
  return { netlist, root, cost: netlist.count(root.product) };
}
