// The Compare page's address.
import { type PaperId, paperIds } from "../../../../content/papers/papers.ts";
import type { ComparedJob } from "../../analysis/comparison/compared-designs.ts";
import { curveForPlan } from "../../analysis/comparison/cores-for-plan.ts";
import { FINISH, type RaceMoment, raceMeasures } from "../../analysis/comparison/race.ts";
import type { Assumptions } from "../../circuit/cost.ts";
import { type Device, ECP5 } from "../../circuit/device.ts";
import { synthesisOf } from "../../circuit/synthesis.ts";
import { isFixed } from "../../cores/design.ts";
import { designById, designs, designsOn } from "../../cores/designs.ts";
import { corePlan } from "../../cores/plan-hosts.ts";
import { bitLength } from "../../math/bits.ts";
import type { Curve } from "../../math/curves.ts";
import { attempt, InputError, quote } from "../../math/input-error.ts";
import { namedCurves } from "../../math/named-curves.ts";
import { hex } from "../notation.ts";
import { readCurve } from "../typed-curve.ts";
import { parseScalar } from "../values.ts";
import * as link from "./link-format.ts";
import { assumptionParams, carriedAssumptions, deviceParam, type Workbench } from "./workbench.ts";

export const compareTabs = ["race", "area", "die", "multiplier", "fields", "papers"] as const;
export const timingNames = ["routingLeast", "routingMost", "lut", "register"] as const;

export interface Comparison extends ComparedJob, RaceMoment {
  /** The multiplier from the workbench, and the width that it had there if that is not the curve's. */
  readonly plan: string;
  readonly builtAt: number | null;
  readonly paper: PaperId;
  readonly device: Device;
  /** The design whose die is shown. Null is the first that has one. */
  readonly die: string | null;
  readonly assumptions: Assumptions;
  readonly tab: (typeof compareTabs)[number];
  /** Which of the tab's slides is presented, from 1. */
  readonly slide: number | null;
}

export const raceCurves: readonly Curve[] = namedCurves.filter((curve) => designsOn(curve).length > 0);

function raceCurve(name: string): Curve {
  const curve = readCurve(name)?.value;
  if (curve && designsOn(curve).length > 0) return curve;
  throw new InputError(`No design runs on a curve ${quote(name)}.`);
}

/** A key of just this many bits, with as many ones as zeros or nearly, since double and add pays for each one. */
export function keyOfLength(bits: number): bigint {
  const digits = BigInt(`0x${"b4693ca5d2e1870f".repeat(Math.ceil(bits / 64))}`);
  return digits >> BigInt(bitLength(digits) - bits);
}

/** As long as a real key usually is, and below the order. */
export const usualKey = ({ field, form, subgroup }: Curve): bigint => {
  if (form) return keyOfLength(field.bits);
  const order = subgroup?.order ?? 1n << BigInt(field.bits);
  const full = keyOfLength(bitLength(order));
  return full < order ? full : full >> 1n;
};

const USUAL_CURVE = "K-163";

const params = link.mapped(
  link.record({
    curve: link.optional("curve", link.text(), undefined),
    k: link.optional("k", link.text(), undefined),
    constantTime: link.optional("start", link.flag("constant-time", "leading-one"), false),
    without: link.optional("without", link.list(), []),
    by: link.optional("by", link.oneOf(raceMeasures), "time"),
    at: link.optional("at", link.number(/^(\d{1,3}|1000)$/), FINISH),
    plan: link.optional("plan", link.text(), "pipeline@2(karatsuba/11)"),
    paper: link.optional("paper", link.oneOf(paperIds), "kumari"),
    builtAt: link.optional("built", link.number(/^[1-9]\d{0,3}$/), null),
    slide: link.optional("present", link.number(/^[1-9]\d?$/), null),
    device: deviceParam,
    die: link.optional("die", link.text(), null),
    assumptions: assumptionParams(timingNames),
    tab: link.required("tab", link.oneOf(compareTabs)),
  }),
  ({ curve: name = USUAL_CURVE, k, without, die, ...rest }): Comparison => {
    const curve = raceCurve(name);
    const key = k === undefined ? usualKey(curve) : parseScalar(k, curve).value;
    return { ...rest, curve, k: key, die: die && designById(die).id, without: without.map((id) => designById(id).id) };
  },
  ({ curve, k, ...rest }) => ({ ...rest, curve: curve.name, k: k === usualKey(curve) ? undefined : hex(k) }),
);

export const comparisonLink = link.linkFormat<Comparison>({ route: "#/compare", params, last: "tab" });

export const comparisonOn = (curve?: Curve): Comparison =>
  params.read(new URLSearchParams({ curve: curve?.name ?? USUAL_CURVE, device: ECP5, tab: "race" }));

/** To the usual comparison, with these changes. */
export const compareLink = (changes: Partial<Comparison>): string =>
  comparisonLink.write({ ...comparisonOn(changes.curve), ...changes });

export const paperLink = (paper: PaperId): string => compareLink({ tab: "papers", paper });

/** A key that is the user's own is kept if it fits. */
export function withCurve(before: Comparison, curve: Curve): Comparison {
  if (curve.name === before.curve.name) return before;
  const isKept = before.k !== usualKey(before.curve) && bitLength(before.k) <= curve.field.bits;
  return { ...before, curve, k: isKept ? before.k : usualKey(curve), builtAt: null, at: FINISH };
}

/** Takes a multiplier from the workbench: at its own width if a core runs it or was synthesised there, or else at another. */
export function withMultiplier(
  before: Comparison,
  from: Pick<Workbench, "spec" | "device" | "assumptions">,
): Comparison {
  const { bits, plan, modulus } = from.spec;
  const usual = raceCurve(USUAL_CURVE);
  const candidates = [before.curve, usual, ...raceCurves.filter(({ b }) => b === 1n), ...raceCurves].filter(
    ({ field }) =>
      field.kind === "binary" && designs.some((design) => isFixed(design, field) && synthesisOf(design.id, field.bits)),
  );
  const canRun = !attempt(() => corePlan(plan, bits)).refusal;
  const curve =
    candidates.find(({ field }) => field.bits === bits) ??
    (canRun ? curveForPlan(bits, modulus) : null) ??
    candidates[0] ??
    usual;
  const builtAt = curve.field.bits === bits ? null : bits;
  const assumptions = carriedAssumptions(from.assumptions, before.assumptions);
  return {
    ...withCurve(before, curve),
    tab: "multiplier",
    slide: null,
    plan,
    builtAt,
    device: from.device,
    assumptions,
  };
}
