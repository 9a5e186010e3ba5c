import fc from "fast-check";
import { build, countsOf } from "../../web/src/circuit/circuit.ts";
import { methodIds, methods } from "../../web/src/circuit/methods.ts";
import { makePlan, schoolbookPlan } from "../../web/src/circuit/plan.ts";
import { designOf } from "../../web/src/formats/multiplier-spec.ts";

export const design = (bits, plan, changes = {}) => designOf({ bits, plan, padded: false, modulus: null, ...changes });
export const counted = (...args) => countsOf(build(design(...args)));

/** Shift-and-XOR, and long division: written apart from everything that it checks. */
export function reference(a, b, modulus = null) {
  let product = 0n;
  for (let i = 0n; b >> i; i++) if ((b >> i) & 1n) product ^= a << i;
  const degree = (value) => value.toString(2).length - 1;
  while (modulus && product && degree(product) >= degree(modulus))
    product ^= modulus << BigInt(degree(product) - degree(modulus));
  return product;
}

/** A plan with a random method and cut at each node, drawn from a list of dice. */
export function mixedPlan(bits, dice, depth = 0) {
  const roll = (sides) => (dice.pop() ?? 0) % sides;
  const usable = methodIds.filter((id) => methods[id].segments <= bits);
  if (depth > 4) return schoolbookPlan(bits);
  const method = usable[roll(usable.length)];
  const [least, most] = methods[method].cuts(bits);
  const cut = least <= most && roll(2) ? least + roll(most - least + 1) : null;
  return makePlan(bits, method, cut, (width) => mixedPlan(width, dice, depth + 1));
}

export const dice = fc.array(fc.noBias(fc.nat(1000)), { minLength: 80, maxLength: 80 });
