/** How a multiplier splits, level by level. Its width is given when gates are generated. */
export type Plan =
  | { readonly method: "schoolbook" }
  /** The parts multiply the low halves, the sums of the halves, and the high halves. */
  | { readonly method: "karatsuba"; readonly parts: readonly [low: Plan, mixed: Plan, high: Plan] };

export const halfWidth = (bits: number): number => Math.ceil(bits / 2);

/** Two-way Karatsuba, with schoolbook at `leafWidth` bits or fewer. */
export function karatsubaPlan(bits: number, leafWidth: number): Plan {
  if (bits <= Math.max(leafWidth, 1)) return { method: "schoolbook" };
  const part = karatsubaPlan(halfWidth(bits), leafWidth);
  return { method: "karatsuba", parts: [part, part, part] };
}

/** The widths that repeated halving passes through, from `bits` down to 1. */
export function halvings(bits: number): number[] {
  return bits === 1 ? [1] : [bits, ...halvings(halfWidth(bits))];
}

/** The way to each leaf, as the index of the part taken at each level. */
export function leafPaths(plan: Plan): number[][] {
  if (plan.method === "schoolbook") return [[]];
  return plan.parts.flatMap((part, i) => leafPaths(part).map((path) => [i, ...path]));
}
