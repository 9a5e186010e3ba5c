// The short text of an architecture, such as karatsuba/41 or pipeline@3(raik(schoolbook)). See docs/multipliers.md.
import { InputError, quote } from "../math/input-error.ts";
import { type Architecture, MAX_STAGES, segmentCounts } from "./design.ts";
import { isMethod, methodIds, methods } from "./methods.ts";
import { makePlan, type Plan, repeatedPlan, schoolbookPlan } from "./plan.ts";

export const MAX_PLAN_LENGTH = 20_000;
const MAX_NESTING = 200;
const MAX_DISTINCT_NODES = 5000;

interface Expression {
  readonly name: string;
  readonly size: number | null;
  readonly leaf: number | null;
  readonly parts: readonly Expression[];
}

function parse(text: string): Expression {
  if (text.length > MAX_PLAN_LENGTH)
    throw new InputError(`The plan is longer than the limit of ${MAX_PLAN_LENGTH} characters.`);
  const tokens = [
    ...text
      .replace(/[−\p{Pd}]/gu, "-")
      .toLowerCase()
      .matchAll(/[a-z][\w-]*|\d+|\S/g),
  ];
  const definitions = new Map<string, Expression>();
  let at = 0;
  const take = (token: string): boolean => tokens[at]?.[0] === token && ++at > 0;
  const fail = (expected: string): never => {
    const token = tokens[at];
    throw new InputError(
      `The plan needs ${expected} ${token ? `at character ${token.index + 1}, and has ${quote(token[0])}` : "at its end"}.`,
    );
  };
  const next = (pattern: RegExp, expected: string): string =>
    pattern.test(tokens[at]?.[0] ?? "") ? (tokens[at++]?.[0] as string) : fail(expected);
  const number = (sign: string): number | null =>
    take(sign) ? Number(next(/^0*[1-9]\d{0,5}$/, "a number from 1 up")) : null;

  function expression(depth: number): Expression {
    if (depth > MAX_NESTING) throw new InputError(`The plan is nested more than ${MAX_NESTING} deep.`);
    const name = next(/^[a-z]/, "a method");
    const defined = definitions.get(name);
    if (defined) return defined;
    const [size, leaf] = [number("@"), number("/")];
    const parts: Expression[] = [];
    if (take("(")) {
      do parts.push(expression(depth + 1));
      while (take(","));
      if (!take(")")) fail("a closing bracket");
    }
    return { name, size, leaf, parts };
  }

  while (tokens[at + 1]?.[0] === "=") {
    const name = next(/^[a-z]/, "a name");
    take("=");
    definitions.set(name, expression(0));
    if (!take(";")) fail("a semicolon");
  }
  const result = expression(0);
  take(";");
  return at === tokens.length ? result : fail("nothing more");
}

function planOf(root: Expression, rootBits: number): Plan {
  const resolved = new Map<Expression, Map<number, Plan>>();
  let count = 0;

  function resolve({ name, size, leaf, parts }: Expression, bits: number): Plan {
    if (!isMethod(name))
      throw new InputError(
        `There is no method ${quote(name)} at this level of a plan. The methods are: ${methodIds.join(", ")}.`,
      );
    if (++count > MAX_DISTINCT_NODES)
      throw new InputError(`The plan has more than ${MAX_DISTINCT_NODES} different nodes.`);
    const { segments } = methods[name];
    const partFor = (width: number, i = 0): Plan => {
      const part = parts[parts.length === 1 ? 0 : i];
      return part ? cached(part, width) : schoolbookPlan(width);
    };
    if (segments === 1 && (parts.length > 0 || leaf !== null))
      throw new InputError(`${name} does not split, so it takes no parts and no leaf width.`);
    if (leaf !== null && (size !== null || parts.length > 1))
      throw new InputError(`${name}/${leaf} repeats itself, so it takes no cut, and one plan at most for its leaves.`);
    if (segments > 1 && size === null && (leaf !== null || parts.length === 0))
      return repeatedPlan(name, bits, leaf ?? 1, partFor);
    // So that one text can serve many widths.
    if (bits < segments && size === null) return schoolbookPlan(bits);

    const plan = makePlan(bits, name, size, partFor);
    if (parts.length > 1 && parts.length !== plan.parts.length) {
      throw new InputError(
        `${name} needs one plan for all its parts, or ${plan.parts.length}, and has ${parts.length}.`,
      );
    }
    return plan;
  }

  function cached(expression: Expression, bits: number): Plan {
    const byWidth = resolved.get(expression) ?? new Map<number, Plan>();
    const plan = byWidth.get(bits) ?? resolve(expression, bits);
    resolved.set(expression, byWidth.set(bits, plan));
    return plan;
  }
  return cached(root, rootBits);
}

export function parseArchitecture(text: string, bits: number): Architecture {
  const root = parse(text);
  const { name, size, leaf, parts } = root;
  const sized = (allowed: (size: number) => boolean, range: string, example: string): number => {
    if (size !== null && allowed(size) && leaf === null && parts.length <= (name === "digit-serial" ? 0 : 1))
      return size;
    throw new InputError(`${name} takes ${range}, as in ${example}.`);
  };
  const inner = (width: number): Plan => (parts[0] ? planOf(parts[0], width) : schoolbookPlan(width));

  switch (name) {
    case "bit-serial":
      if (size !== null || leaf !== null || parts.length > 0)
        throw new InputError("bit-serial takes no number and no plan.");
      return { kind: "digit-serial", size: 1 };
    case "digit-serial":
      return { kind: name, size: sized((digit) => digit < bits, `a digit of 1 to ${bits - 1} bits`, "digit-serial@1") };
    case "pipeline":
      return {
        kind: name,
        size: sized((stages) => stages <= MAX_STAGES, `1 to ${MAX_STAGES} stages`, "pipeline@3(karatsuba/41)"),
        plan: inner(bits),
      };
    case "iterative": {
      const segments = sized(
        (count) => segmentCounts.some((allowed) => allowed === count),
        "2, 4 or 8 segments",
        "iterative@4(raik/4)",
      );
      return { kind: name, size: segments, plan: inner(Math.ceil(bits / segments)) };
    }
    default:
      return { kind: "combinational", plan: planOf(root, bits) };
  }
}

/** The text of a plan that is one method repeated down to one kind of leaf, or null. */
function repeatedText(plan: Plan): string | null {
  let leaf = plan;
  while (leaf.parts[0]) leaf = leaf.parts[0];
  const leafFor = (bits: number): Plan => makePlan(bits, leaf.method, null, schoolbookPlan);
  if (plan.cut !== null || repeatedPlan(plan.method, plan.bits, leaf.bits, leafFor) !== plan) return null;
  return `${plan.method}/${leaf.bits}${leaf.method === "schoolbook" ? "" : `(${leaf.method})`}`;
}

export function architectureText(architecture: Architecture): string {
  if (architecture.kind === "digit-serial")
    return architecture.size === 1 ? "bit-serial" : `digit-serial@${architecture.size}`;

  const texts = new Map<Plan, string>();
  const names = new Map<string, string>();
  const nameFor = (text: string): string => {
    if (!text.includes("(")) return text;
    names.set(text, names.get(text) ?? `p${names.size + 1}`);
    return names.get(text) as string;
  };
  function write(plan: Plan): string {
    const text = texts.get(plan) ?? (plan.parts.length === 0 ? plan.method : (repeatedText(plan) ?? spelt(plan)));
    texts.set(plan, text);
    return text;
  }
  function spelt(plan: Plan): string {
    const parts = plan.parts.map(write);
    const listed = new Set(parts).size === 1 ? parts.slice(0, 1) : parts.map(nameFor);
    // Naming a long part also keeps the nesting shallow.
    return `${plan.method}${plan.cut === null ? "" : `@${plan.cut}`}(${listed.map((part) => (part.length > 60 ? nameFor(part) : part))})`;
  }

  const body = write(architecture.plan);
  const whole = architecture.kind === "combinational" ? body : `${architecture.kind}@${architecture.size}(${body})`;
  return [...[...names].map(([text, name]) => `${name}=${text}`), whole].join(";");
}
