// The address of the Multipliers page's binary field.
import { type Assumptions, defaultAssumptions } from "../../circuit/cost.ts";
import { type Device, devices, ECP5, XILINX } from "../../circuit/device.ts";
import type { Path } from "../../circuit/plan.ts";
import type { Limits } from "../../circuit/search-fit.ts";
import { InputError } from "../../math/input-error.ts";
import { parseModulus } from "../modulus.ts";
import { designOf, parseBits, parseLimit, type Spec, specKey } from "../multiplier-spec.ts";
import { hex, type Radix, radixes } from "../notation.ts";
import { withoutThousandsMarks } from "../thousands.ts";
import { type Parsed, parseOperand } from "../values.ts";
import * as link from "./link-format.ts";
import { modmulLink } from "./modmul.ts";

export const MAX_PINS = 8;

export const workbenchTabs = ["compare", "search", "die", "leaves", "fields", "assumptions"] as const;
export const treeViews = ["steps", "outline"] as const;
export const workbenchStages = ["tree", "cycles"] as const;
export const chartMeasures = ["gates", "luts", "depth"] as const;

export interface Workbench {
  readonly spec: Spec;
  readonly a: bigint;
  readonly b: bigint;
  readonly node: Path;
  /** The cycle of a multi-cycle design that is looked at, from 0. */
  readonly cycle: number;
  /** The step of the tree's walkthrough, from 0. Null is the last, where every value is shown. */
  readonly step: number | null;
  readonly tree: (typeof treeViews)[number];
  /** Whether the design's settings are folded away. */
  readonly isSimple: boolean;
  /** What fills the screen in Present mode. */
  readonly present: (typeof workbenchStages)[number] | null;
  readonly pins: readonly Spec[];
  readonly tab: (typeof workbenchTabs)[number];
  readonly radix: Radix;
  readonly measure: (typeof chartMeasures)[number];
  /** Whether the papers' figures are laid over the charts. */
  readonly overlay: boolean;
  /** What the search ranks designs within. Null until it has been asked to. */
  readonly limits: Limits | null;
  readonly device: Device;
  readonly assumptions: Assumptions;
  /** For the exported top module, as it was typed. */
  readonly name: string | undefined;
}

const isAssumption = (text: string): boolean => /^\d{1,4}(\.\d{1,6})?$/.test(text) && Number(text) > 0;

/** A decimal comma, a unit and a missing leading zero are read as they are meant. */
export function parseAssumption(typed: string): Parsed<number> {
  const text = withoutThousandsMarks(typed.replace(",", "."))
    .replace(/ns$/, "")
    .trim()
    .replace(/^\./, "0.")
    .replace(/\.$/, "");
  if (isAssumption(text)) return { value: Number(text), echo: "" };
  throw new InputError("Enter a number above 0 and below 10,000.");
}

/** For a link to the other page. Only what the user has changed goes along, so that nothing there is reset. */
export function carriedAssumptions(from: Assumptions, onto: Assumptions): Assumptions {
  const changed = Object.entries(from).filter(
    ([name, value]) => value !== defaultAssumptions[name as keyof Assumptions],
  );
  return { ...onto, ...Object.fromEntries(changed) };
}

const figure: link.Codec<number> = { read: (text) => (isAssumption(text) ? Number(text) : undefined), write: String };

/** Those that are not named keep their defaults. */
export const assumptionParams = (
  names: readonly string[] = Object.keys(defaultAssumptions),
): link.Params<Assumptions> =>
  link.mapped(
    link.record<Partial<Assumptions>>(
      Object.fromEntries(
        names.map((name) => [name, link.optional(name, figure, defaultAssumptions[name as keyof Assumptions])]),
      ),
    ),
    (given) => ({ ...defaultAssumptions, ...given }),
    (all) => all,
  );

/** A link that names no device was made when Xilinx was the only one. */
export const deviceParam = link.optional("device", link.oneOf(devices), XILINX);

function checkedSpec(bitsText = "", plan = "", poly: string | undefined, padded: boolean): Spec {
  const bits = parseBits(bitsText);
  const spec = { bits, plan, padded, modulus: poly ? parseModulus(poly, bits).value : null };
  designOf(spec);
  return spec;
}

export const bareSpec = (bits: number, plan: string): Spec => ({ bits, plan, padded: false, modulus: null });

/** The inverse of `specKey`. */
export function readPin(text: string): Spec {
  const [bits, plan, poly, padded] = text.split("~");
  return checkedSpec(bits, plan, poly && `0x${poly}`, padded === "padded");
}

const limits: link.Codec<Limits> = {
  read(text) {
    const [maxLuts, mhz, ...rest] = text
      .split(",")
      .map((part) => (part === "any" ? null : parseLimit(part, "A limit")));
    return maxLuts === undefined || mhz === undefined || rest.length > 0 ? undefined : { maxLuts, mhz };
  },
  write: ({ maxLuts, mhz }) => `${maxLuts ?? "any"},${mhz ?? "any"}`,
};

const view = {
  node: link.optional("node", link.digits(/^\d{1,1024}$/), []),
  cycle: link.optional("cycle", link.number(/^\d{1,4}$/), 0),
  step: link.optional("step", link.number(/^\d{1,4}$/), null),
  tree: link.optional("tree", link.oneOf(treeViews), "steps"),
  isSimple: link.optional("simple", link.flag(), false),
  present: link.optional("present", link.oneOf(workbenchStages), null),
  pins: link.repeated("pin", { read: readPin, write: specKey }, MAX_PINS),
  tab: link.optional("tab", link.oneOf(workbenchTabs), "compare"),
  radix: link.optional("radix", link.oneOf(radixes), "hex"),
  measure: link.optional("measure", link.oneOf(chartMeasures), "gates"),
  overlay: link.optional("papers", link.flag(), false),
  limits: link.optional("rank", limits, null),
  device: deviceParam,
  assumptions: assumptionParams(),
  name: link.optional("name", link.text(), undefined),
};

export const workbenchOn = (spec: Spec, a: bigint, b: bigint): Workbench => ({
  ...link.record(view).read(new URLSearchParams()),
  device: ECP5,
  spec,
  a,
  b,
});

export const workbenchLink = link.linkFormat<Workbench>({
  route: "#/multipliers",
  claims: (hash) => !modmulLink.claims(hash),
  params: link.mapped(
    link.record({
      bits: link.required("bits", link.text()),
      plan: link.required("plan", link.text()),
      poly: link.optional("poly", link.text(), undefined),
      padded: link.optional("padded", link.flag(), false),
      a: link.optional("a", link.text(), "1"),
      b: link.optional("b", link.text(), "1"),
      ...view,
    }),
    ({ bits, plan, poly, padded, a, b, ...rest }): Workbench => {
      const spec = checkedSpec(bits, plan, poly, padded);
      return {
        ...rest,
        spec,
        a: parseOperand(a, "a", spec.bits, spec.modulus).value,
        b: parseOperand(b, "b", spec.bits, spec.modulus).value,
      };
    },
    ({ spec: { bits, plan, modulus, padded }, a, b, ...rest }) => {
      const poly = modulus === null ? undefined : hex(modulus);
      return { ...rest, bits: `${bits}`, plan, poly, padded, a: hex(a), b: hex(b) };
    },
  ),
  last: "bits",
});
