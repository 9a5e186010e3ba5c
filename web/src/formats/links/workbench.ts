// The Multipliers page's address. docs/formats.md describes it; a change of meaning needs a new version.
import { type Assumptions, defaultAssumptions } from "../../circuit/cost.ts";
import type { Path } from "../../circuit/plan.ts";
import { InputError } from "../../math/input-error.ts";
import { parseModulus } from "../modulus.ts";
import { designOf, parseBits, type Spec, specKey } from "../multiplier-spec.ts";
import { hex, type Radix, radixes } from "../notation.ts";
import { parseOperand } from "../values.ts";
import { Fields, writeFields } from "./link-format.ts";

const VERSION = "1";
export const MULTIPLIERS_ROUTE = "#/multipliers";
export const MAX_PINS = 8;

export const workbenchTabs = ["compare", "search", "leaves", "fields", "assumptions"] as const;
export type WorkbenchTab = (typeof workbenchTabs)[number];

export interface Workbench {
  readonly spec: Spec;
  readonly a: bigint;
  readonly b: bigint;
  readonly node: Path;
  readonly pins: readonly Spec[];
  readonly tab: WorkbenchTab;
  readonly radix: Radix;
  readonly assumptions: Assumptions;
}

export const workbenchOn = (spec: Spec, a: bigint, b: bigint): Workbench => ({
  spec,
  a,
  b,
  node: [],
  pins: [],
  tab: "compare",
  radix: "hex",
  assumptions: defaultAssumptions,
});

export const isAssumption = (text: string): boolean => /^\d{1,4}(\.\d{1,6})?$/.test(text) && Number(text) > 0;

const assumptionNames = Object.keys(defaultAssumptions) as (keyof Assumptions)[];

export function writeWorkbench({ spec, a, b, node, pins, tab, radix, assumptions }: Workbench): string {
  return writeFields(MULTIPLIERS_ROUTE, VERSION, [
    ["plan", spec.plan],
    ["poly", spec.modulus === null ? null : hex(spec.modulus)],
    ["padded", spec.padded ? 1 : null],
    ["a", hex(a)],
    ["b", hex(b)],
    ["node", node.join("") || null],
    ...pins.map((pin) => ["pin", specKey(pin)] as const),
    ["tab", tab === "compare" ? null : tab],
    ["radix", radix === "hex" ? null : radix],
    ...assumptionNames.map(
      (name) => [name, assumptions[name] === defaultAssumptions[name] ? null : assumptions[name]] as const,
    ),
    // Last and required, so that a link that was cut short is noticed.
    ["bits", spec.bits],
  ]);
}

function checkedSpec(bitsText = "", plan = "", poly: string | undefined, padded: boolean): Spec {
  const bits = parseBits(bitsText);
  const spec = { bits, plan, padded, modulus: poly ? parseModulus(poly, bits).value : null };
  designOf(spec);
  return spec;
}

/** Null for an address that holds no multiplier. */
export function readWorkbench(hash: string): Workbench | null {
  const fields = Fields.of(hash, [MULTIPLIERS_ROUTE], VERSION);
  if (!fields) return null;
  const spec = checkedSpec(
    fields.required("bits"),
    fields.required("plan"),
    fields.optional("poly"),
    fields.oneOf("padded", ["1"]) === "1",
  );
  if (fields.all("pin").length > MAX_PINS)
    throw new InputError(`It pins more than the limit of ${MAX_PINS} multipliers.`);
  const assumed = assumptionNames.map((name) => {
    const text = fields.optional(name);
    if (text !== undefined && !isAssumption(text)) throw fields.invalid(name);
    return [name, text === undefined ? defaultAssumptions[name] : Number(text)];
  });
  const operand = (name: string): bigint => parseOperand(fields.optional(name) ?? "1", name, spec.bits).value;
  return {
    spec,
    a: operand("a"),
    b: operand("b"),
    node: [...(fields.matching("node", /^\d{1,1024}$/) ?? "")].map(Number),
    pins: fields.all("pin").map((pin) => {
      const [bits, plan, poly, padded] = pin.split("~");
      return checkedSpec(bits, plan, poly && `0x${poly}`, padded === "padded");
    }),
    tab: fields.oneOf("tab", workbenchTabs) ?? "compare",
    radix: fields.oneOf("radix", radixes) ?? "hex",
    assumptions: Object.fromEntries(assumed),
  };
}
