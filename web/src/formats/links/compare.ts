// The Compare page's address. docs/compare.md describes it; a change of meaning needs a new version.
import { type PaperId, paperIds } from "../../../../content/papers/papers.ts";
import { type Assumptions, defaultAssumptions } from "../../circuit/cost.ts";
import { synthesisOf } from "../../circuit/synthesis.ts";
import { curvesOf, designById, designs } from "../../cores/designs.ts";
import { bitLength } from "../../math/bits.ts";
import { type Curve, findCurve, namedCurves } from "../../math/curves.ts";
import { InputError, quote } from "../../math/input-error.ts";
import type { Spec } from "../multiplier-spec.ts";
import { hex } from "../notation.ts";
import { parseScalar } from "../values.ts";
import { Fields, writeFields } from "./link-format.ts";
import { isAssumption } from "./workbench.ts";

const VERSION = "1";
const ROUTE = "#/compare";

export const compareTabs = ["race", "area", "multiplier", "fields", "papers"] as const;
export type CompareTab = (typeof compareTabs)[number];
export const raceMeasures = ["time", "cycles"] as const;
export const timingNames = ["routingLeast", "routingMost", "lut", "register"] as const;

/** The race's progress runs from 0 to this. */
export const FINISH = 1000;

export interface Comparison {
  readonly curve: Curve;
  readonly k: bigint;
  readonly constantTime: boolean;
  /** Ids of designs. All others that offer the curve take part. */
  readonly without: readonly string[];
  readonly by: (typeof raceMeasures)[number];
  readonly at: number;
  /** The multiplier from the workbench, and the width that it had there if that is not the curve's. */
  readonly plan: string;
  readonly builtAt: number | null;
  readonly paper: PaperId;
  readonly assumptions: Assumptions;
  readonly tab: CompareTab;
}

export const raceCurves: readonly Curve[] = namedCurves.filter((curve) =>
  designs.some((design) => curvesOf(design).includes(curve)),
);

function raceCurve(name: string): Curve {
  const curve = findCurve(name, raceCurves);
  if (curve) return curve;
  throw new InputError(`No design runs on a curve ${quote(name)}.`);
}

/** A key of just this many bits, with as many ones as zeros or nearly, since double and add pays for each one. */
export function keyOfLength(bits: number): bigint {
  const digits = BigInt(`0x${"b4693ca5d2e1870f".repeat(Math.ceil(bits / 64))}`);
  return digits >> BigInt(bitLength(digits) - bits);
}

/** As long as a real key usually is, and below the order. */
export const usualKey = ({ field, subgroup }: Curve): bigint => {
  const order = subgroup?.order ?? 1n << BigInt(field.bits);
  const full = keyOfLength(bitLength(order));
  return full < order ? full : full >> 1n;
};

export function comparisonOn(curve: Curve = raceCurve("K-163")): Comparison {
  return {
    curve,
    k: usualKey(curve),
    constantTime: false,
    without: [],
    by: "time",
    at: FINISH,
    plan: "pipeline@2(karatsuba/11)",
    builtAt: null,
    paper: "kumari",
    assumptions: defaultAssumptions,
    tab: "race",
  };
}

export function writeComparison(shown: Comparison): string {
  const usual = comparisonOn(shown.curve);
  const changed = <Key extends "by" | "at" | "plan" | "paper">(key: Key): [Key, Comparison[Key] | null] => [
    key,
    shown[key] === usual[key] ? null : shown[key],
  ];
  return writeFields(ROUTE, VERSION, [
    ["curve", shown.curve.name],
    ["k", shown.k === usual.k ? null : hex(shown.k)],
    ["start", shown.constantTime ? "constant-time" : null],
    ["without", shown.without.join(",") || null],
    ...(["by", "at", "plan", "paper"] as const).map(changed),
    ["built", shown.builtAt],
    ...timingNames.map(
      (name) => [name, shown.assumptions[name] === defaultAssumptions[name] ? null : shown.assumptions[name]] as const,
    ),
    // Last and required, so that a link that was cut short is noticed.
    ["tab", shown.tab],
  ]);
}

/** Null for an address with no fields. */
export function readComparison(hash: string): Comparison | null {
  const fields = Fields.of(hash, [ROUTE], VERSION);
  if (!fields) return null;
  fields.required("tab");
  const name = fields.optional("curve");
  const usual = comparisonOn(name === undefined ? undefined : raceCurve(name));
  const timing = timingNames.map((figure) => {
    const text = fields.optional(figure);
    if (text !== undefined && !isAssumption(text)) throw fields.invalid(figure);
    return [figure, Number(text ?? defaultAssumptions[figure])];
  });
  const builtAt = fields.matching("built", /^[1-9]\d{0,3}$/);
  return {
    curve: usual.curve,
    k: parseScalar(fields.optional("k") ?? hex(usual.k), usual.curve).value,
    constantTime: fields.oneOf("start", ["leading-one", "constant-time"]) === "constant-time",
    without: (fields.optional("without")?.split(",") ?? []).filter(Boolean).map((id) => designById(id).id),
    by: fields.oneOf("by", raceMeasures) ?? usual.by,
    at: Number(fields.matching("at", /^(\d{1,3}|1000)$/) ?? usual.at),
    plan: fields.optional("plan") ?? usual.plan,
    builtAt: builtAt === undefined ? null : Number(builtAt),
    paper: fields.oneOf("paper", paperIds) ?? usual.paper,
    assumptions: { ...defaultAssumptions, ...Object.fromEntries(timing) },
    tab: fields.oneOf("tab", compareTabs) ?? usual.tab,
  };
}

export const compareLink = (changes: Partial<Comparison>): string =>
  writeComparison({ ...comparisonOn(changes.curve), ...changes });

export const paperLink = (paper: PaperId): string => compareLink({ tab: "papers", paper });

/** Carries a multiplier from the workbench: to its own width if a core was synthesised there, and else to 163 bits. */
export function carryLink({ bits, plan }: Pick<Spec, "bits" | "plan">, assumptions: Assumptions): string {
  const own = raceCurves.filter(({ field }) => field.kind === "binary" && field.bits === bits);
  const isSynthesised = designs.some(({ id, field }) => field === "binary" && synthesisOf(id, bits));
  const curve = (isSynthesised ? (own.find(({ b }) => b === 1n) ?? own[0]) : undefined) ?? raceCurve("K-163");
  return compareLink({ tab: "multiplier", curve, plan, builtAt: curve.field.bits === bits ? null : bits, assumptions });
}
