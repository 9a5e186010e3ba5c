// A plan says how each level of a multiplier splits.
import { InputError } from "../math/input-error.ts";
import { type MethodId, methods } from "./methods.ts";
import { type Module, productsIn, type Step } from "./module.ts";

export const MIN_BITS = 2;
export const MAX_BITS = 1024;

/** Equal plans are the same object, so a tree of thousands of leaves is only a few of them. */
export interface Plan {
  readonly id: number;
  readonly bits: number;
  readonly method: MethodId;
  /** The width of the lower segments, with the top one left shorter. Null pads to equal segments. */
  readonly cut: number | null;
  readonly parts: readonly Plan[];
  readonly leaves: number;
}

export const stepsOf = ({ method, bits, cut }: Pick<Plan, "method" | "bits" | "cut">): Step[] =>
  methods[method].recipe(bits, cut);

const knownParts = new Map<string, readonly { name: string; bits: number }[]>();

export function partsOf(level: Pick<Plan, "method" | "bits" | "cut">): readonly { name: string; bits: number }[] {
  if (methods[level.method].segments === 1) return [];
  const key = `${level.bits} ${level.method} ${level.cut}`;
  const parts =
    knownParts.get(key) ??
    productsIn(stepsOf(level)).map(({ name, width }) => ({ name: name.slice(2), bits: (width + 1) / 2 }));
  knownParts.set(key, parts);
  return parts;
}

const known = new Map<string, Plan>();

export function makePlan(
  bits: number,
  method: MethodId,
  wanted: number | null,
  partFor: (bits: number, index: number) => Plan,
): Plan {
  const { segments, cuts } = methods[method];
  const [least, most] = cuts(bits);
  if (wanted !== null && (wanted < least || wanted > most)) {
    const range = least > most ? "it takes no cut there" : `the cut must be from ${least} to ${most}`;
    throw new InputError(`${method}@${wanted} cannot split ${bits} bits: ${range}.`);
  }
  // A cut into equal segments is the padded split with nothing to pad.
  const cut = wanted !== null && wanted * segments === bits ? null : wanted;
  const parts = partsOf({ method, bits, cut }).map((part, i) => partFor(part.bits, i));
  const key = `${bits} ${method} ${cut} ${parts.map(({ id }) => id)}`;
  const plan = known.get(key) ?? {
    id: known.size,
    bits,
    method,
    cut,
    parts,
    leaves: parts.reduce((sum, { leaves }) => sum + leaves, 0) || 1,
  };
  known.set(key, plan);
  return plan;
}

export function schoolbookPlan(bits: number): Plan {
  return makePlan(bits, "schoolbook", null, schoolbookPlan);
}

/** The method at every level, until a part has at most `leafWidth` bits. */
export function repeatedPlan(method: MethodId, bits: number, leafWidth: number, leafFor = schoolbookPlan): Plan {
  const byWidth = new Map<number, Plan>();
  function planFor(width: number): Plan {
    const { segments } = methods[method];
    // A wider split gives way to a two-way one where that already reaches the leaves.
    const chosen = segments > 2 && (width <= 2 * leafWidth || width < segments) ? "karatsuba" : method;
    const plan = byWidth.get(width) ?? (width <= leafWidth ? leafFor(width) : makePlan(width, chosen, null, planFor));
    byWidth.set(width, plan);
    return plan;
  }
  return planFor(bits);
}

/** The widths that repeated halving passes through, from `bits` down to 1. */
export function halvings(bits: number): number[] {
  return bits === 1 ? [1] : [bits, ...halvings(Math.ceil(bits / 2))];
}

/** A node's place in the tree, as the index of the part taken at each level. */
export type Path = readonly number[];

export function leafPaths(plan: Plan): Path[] {
  return plan.parts.length === 0 ? [[]] : plan.parts.flatMap((part, i) => leafPaths(part).map((path) => [i, ...path]));
}

/** The plans from the root down `path`, as far as that exists. */
export function plansAlong(root: Plan, path: Path): [Plan, ...Plan[]] {
  const plans: [Plan, ...Plan[]] = [root];
  for (const index of path) {
    const part = plans.at(-1)?.parts[index];
    if (!part) break;
    plans.push(part);
  }
  return plans;
}

export function replaced(root: Plan, [index, ...rest]: Path, node: Plan): Plan {
  if (index === undefined) return node;
  return makePlan(root.bits, root.method, root.cut, (_, i) =>
    i === index ? replaced(root.parts[i] as Plan, rest, node) : (root.parts[i] as Plan),
  );
}

export function moduleOf(root: Plan): Module {
  const modules = new Map<Plan, Module>();
  function convert(plan: Plan): Module {
    const module = modules.get(plan) ?? {
      title: plan.method,
      bits: plan.bits,
      steps: stepsOf(plan),
      parts: plan.parts.map(convert),
    };
    modules.set(plan, module);
    return module;
  }
  return convert(root);
}
