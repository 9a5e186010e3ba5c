// The Ladder page's address. docs/formats.md describes it; a change of meaning needs a new version.
import type { Unit } from "../../cores/core.ts";
import { samePoint } from "../../math/affine.ts";
import { jobOf, type Setup } from "../../sim/setup.ts";
import { flipText } from "../flips.ts";
import { hex, type Radix, radixes } from "../notation.ts";
import { parseSetup } from "../typed-setup.ts";
import { Fields, writeFields } from "./link-format.ts";

const VERSION = "1";
const ROUTE = "#/ladder";

export const tabs = ["lab", "schedule", "waveform", "curve", "algorithm", "source", "power", "paper"] as const;
export type Tab = (typeof tabs)[number];

/** What Present mode can show. */
export const stageViews = [
  "datapath",
  "registers",
  "schedule",
  "waveform",
  "curve",
  "algorithm",
  "source",
  "power",
] as const;
export type StageView = (typeof stageViews)[number];

/** Where the model of power is measured. A pair is the registers of one of the core's points. */
export const probes = ["all", "registers", "outputs", "pair1", "pair2"] as const;
export type Probe = (typeof probes)[number];

const units: readonly Unit[] = ["multiplier", "squarer", "adder", "inverter"];

/** How a position is being looked at. */
export interface View {
  readonly tab: Tab;
  readonly radix: Radix;
  /** The unit that is open. */
  readonly unit: Unit | null;
  /** Which of the cycle's operations of that unit. */
  readonly operation: number;
  /** The leaf width of the tree; null is the hardware's. */
  readonly leaf: number | null;
  /** The path to the node at the top of the tree. */
  readonly node: readonly number[];
  /** The waveform's signals; null is the core's choice. */
  readonly signals: readonly string[] | null;
  /** The schedule lab's challenge, as the lab writes it. */
  readonly challenge: string;
  readonly probe: Probe;
  /** The noise on the power trace, as a percentage of the field's width in toggles. */
  readonly noise: number;
  /** The one or two views of Present mode; empty outside it. */
  readonly present: readonly StageView[];
  /** The lesson that led here. */
  readonly back: string | null;
}

export const defaultView: View = {
  tab: "schedule",
  radix: "hex",
  unit: null,
  operation: 0,
  leaf: null,
  node: [],
  signals: null,
  challenge: "",
  probe: "all",
  noise: 0,
  present: [],
  back: null,
};

export interface Link {
  readonly setup: Setup;
  readonly cycle: number;
  readonly view: View;
}

export function writeLink({ setup, cycle, view }: Link): string {
  const { subgroup } = jobOf(setup).curve;
  return writeFields(ROUTE, VERSION, [
    ["design", setup.design],
    ["curve", setup.curve],
    ["a", subgroup ? null : hex(setup.a)],
    ["b", subgroup ? null : hex(setup.b)],
    ["k", hex(setup.k)],
    [
      "p",
      subgroup && samePoint(setup.point, subgroup.generator) ? null : `${hex(setup.point.x)},${hex(setup.point.y)}`,
    ],
    ["start", setup.constantTime ? "constant-time" : null],
    ["flip", setup.flips.map(flipText).join(",") || null],
    ["schedule", setup.schedule ?? null],
    ["tab", view.tab === defaultView.tab ? null : view.tab],
    ["radix", view.radix === defaultView.radix ? null : view.radix],
    ["unit", view.unit],
    ["op", view.operation || null],
    ["leaf", view.leaf],
    ["node", view.node.join("") || null],
    ["signals", view.signals?.join(",") ?? null],
    ["challenge", view.challenge || null],
    ["probe", view.probe === defaultView.probe ? null : view.probe],
    ["noise", view.noise || null],
    ["present", view.present.join(",") || null],
    ["back", view.back],
    // Last and required, so that a link that was cut short is noticed.
    ["cycle", cycle],
  ]);
}

/** Null for an address that holds no position. */
export function readLink(hash: string): Link | null {
  const fields = Fields.of(hash, ["", "#", "#/", ROUTE], VERSION);
  if (!fields) return null;
  const setup = parseSetup({
    design: fields.required("design"),
    curve: fields.required("curve"),
    k: fields.required("k"),
    a: fields.optional("a"),
    b: fields.optional("b"),
    point: fields.optional("p"),
    constantTime: fields.oneOf("start", ["leading-one", "constant-time"]) === "constant-time",
    schedule: fields.optional("schedule"),
    flip: fields.optional("flip")?.split(","),
  });
  const leaf = fields.matching("leaf", /^[1-9]\d{0,3}$/);
  const anyView = `(${stageViews.join("|")})`;
  const present = fields.matching("present", new RegExp(`^${anyView}(,${anyView})?$`));
  return {
    setup,
    cycle: Number(fields.matching("cycle", /^\d{1,9}$/) ?? fields.required("cycle")),
    view: {
      tab: fields.oneOf("tab", tabs) ?? defaultView.tab,
      radix: fields.oneOf("radix", radixes) ?? defaultView.radix,
      unit: fields.oneOf("unit", units) ?? null,
      operation: Number(fields.matching("op", /^\d{1,2}$/) ?? 0),
      challenge: fields.matching("challenge", /^.{0,100}$/) ?? "",
      probe: fields.oneOf("probe", probes) ?? defaultView.probe,
      noise: Number(fields.matching("noise", /^\d{1,3}$/) ?? 0),
      present: [...new Set(present?.split(",") as StageView[] | undefined)],
      back: fields.matching("back", /^#\/lessons\b.{0,300}$/) ?? null,
      leaf: leaf ? Number(leaf) : null,
      node: [...(fields.matching("node", /^\d{1,12}$/) ?? "")].map(Number),
      signals:
        fields
          .matching("signals", /^[\w,]*$/)
          ?.split(",")
          .filter(Boolean) ?? null,
    },
  };
}
