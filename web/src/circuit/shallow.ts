// Compilers take a hierarchy of over a hundred levels for an endless one, and peeling a bit at a time is that deep.
import { type Module, outputOf, productsIn, type Step } from "./module.ts";

/** Above this height, only one level in `KEPT_EVERY` stays a module. */
const KEPT_HEIGHT = 32;
const KEPT_EVERY = 16;

/** A plan has no registers, so these are all the names that its steps read. */
function renamed(step: Step, to: (name: string) => string): Step {
  const name = to(step.name);
  if ("a" in step) return { ...step, name, a: to(step.a), b: to(step.b) };
  if ("source" in step) return { ...step, name, source: to(step.source) };
  if (step.kind !== "sum") return { ...step, name };
  const terms = step.terms.map(({ source, gate, ...term }) => ({
    ...term,
    source: to(source),
    gate: gate && { ...gate, source: to(gate.source) },
  }));
  return { ...step, name, terms };
}

/** Writes one part's steps out in its place. */
function absorbed(module: Module, index: number, suffix: string): Module {
  const part = module.parts[index] as Module;
  const call = productsIn(module.steps).find((step) => step.part === index);
  if (!call) return module;
  const ports = new Map(Object.entries({ a: call.a, b: call.b, [outputOf(part).name]: call.name }));
  const inner = part.steps
    .map((step) => renamed(step, (name) => ports.get(name) ?? (/_level\d+$/.test(name) ? name : name + suffix)))
    .map((step) => (step.kind === "product" ? { ...step, part: step.part + module.parts.length } : step));
  const steps = module.steps.flatMap((step) => (step === call ? inner : step));
  const parts = [...module.parts, ...part.parts];
  const calls = productsIn(steps);
  return {
    ...module,
    steps: steps.map((step) => (step.kind === "product" ? { ...step, part: calls.indexOf(step) } : step)),
    parts: calls.map((step) => parts[step.part] as Module),
  };
}

/** The same gates in fewer levels of modules. A plan of ordinary depth is left as it is. */
export function shallow(root: Module): Module {
  const known = new Map<Module, { module: Module; height: number }>();
  function visit(original: Module): { module: Module; height: number } {
    const found = known.get(original);
    if (found) return found;
    const parts = original.parts.map(visit);
    const below = Math.max(0, ...parts.map(({ height }) => height));
    const same = { ...original, parts: parts.map(({ module }) => module) };
    const deepest = parts.findIndex(({ height }) => height === below);
    const isKept = below <= KEPT_HEIGHT || below % KEPT_EVERY === 0;
    const result = { module: isKept ? same : absorbed(same, deepest, `_level${below}`), height: below + 1 };
    known.set(original, result);
    return result;
  }
  return visit(root).module;
}
