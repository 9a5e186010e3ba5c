// The Ladder page's address. docs/formats.md describes it; a change of meaning needs a new version.
import type { Unit } from "../cores/core.ts";
import { samePoint } from "../math/affine.ts";
import { InputError, quote } from "../math/input-error.ts";
import { jobOf, type Setup } from "../sim/setup.ts";
import { flipText } from "./flips.ts";
import { hex, type Radix, radixes } from "./notation.ts";
import { parseSetup } from "./typed-setup.ts";

const VERSION = "1";
const ROUTE = "#/ladder";
const MAX_LINK_LENGTH = 16_384;

export const tabs = ["schedule", "waveform", "curve", "algorithm", "source", "paper"] as const;
export type Tab = (typeof tabs)[number];

const units: readonly Unit[] = ["multiplier", "squarer", "adder", "inverter"];

/** How a position is being looked at. */
export interface View {
  readonly tab: Tab;
  readonly radix: Radix;
  /** The unit that is open. */
  readonly unit: Unit | null;
  /** The leaf width of the tree; null is the hardware's. */
  readonly leaf: number | null;
  /** The path to the node at the top of the tree. */
  readonly node: readonly number[];
  /** The waveform's signals; null is the core's choice. */
  readonly signals: readonly string[] | null;
}

export const defaultView: View = { tab: "schedule", radix: "hex", unit: null, leaf: null, node: [], signals: null };

export interface Link {
  readonly setup: Setup;
  readonly cycle: number;
  readonly view: View;
}

export function writeLink({ setup, cycle, view }: Link): string {
  const { subgroup } = jobOf(setup).curve;
  const fields: [string, string | number | null][] = [
    ["v", VERSION],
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
    ["tab", view.tab === defaultView.tab ? null : view.tab],
    ["radix", view.radix === defaultView.radix ? null : view.radix],
    ["unit", view.unit],
    ["leaf", view.leaf],
    ["node", view.node.join("") || null],
    ["signals", view.signals?.join(",") ?? null],
    // Last and required, so that a link that was cut short is noticed.
    ["cycle", cycle],
  ];
  return `${ROUTE}?${fields.flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`)).join("&")}`;
}

/** Null for an address that holds no position. */
export function readLink(hash: string): Link | null {
  if (hash.length > MAX_LINK_LENGTH) throw new InputError("It is far longer than any link that Ladderscope makes.");
  const [route = "", query = ""] = hash.split("?");
  if (!["", "#", "#/", ROUTE].includes(route)) throw new InputError(`There is no page ${quote(route.slice(1))}.`);
  if (query === "") return null;

  const fields = new URLSearchParams(query);
  const optional = (key: string): string | undefined => fields.get(key) ?? undefined;
  const required = (key: string): string => {
    const value = fields.get(key);
    if (value === null) throw new InputError(`It has no ${quote(key)}, so it may have been cut short.`);
    return value;
  };
  const invalid = (key: string): InputError => new InputError(`Its ${quote(key)} cannot be ${quote(required(key))}.`);
  const matching = (key: string, pattern: RegExp): string | undefined => {
    if (fields.has(key) && !pattern.test(required(key))) throw invalid(key);
    return optional(key);
  };
  const oneOf = <Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined => {
    const choice = choices.find((candidate) => candidate === optional(key));
    if (fields.has(key) && !choice) throw invalid(key);
    return choice;
  };

  if (required("v") !== VERSION) {
    throw new InputError(
      `It has format version ${quote(required("v"))}, and this Ladderscope reads version ${VERSION}.`,
    );
  }
  const setup = parseSetup({
    design: required("design"),
    curve: required("curve"),
    k: required("k"),
    a: optional("a"),
    b: optional("b"),
    point: optional("p"),
    constantTime: oneOf("start", ["leading-one", "constant-time"]) === "constant-time",
    flip: optional("flip")?.split(","),
  });
  const leaf = matching("leaf", /^[1-9]\d{0,3}$/);
  return {
    setup,
    cycle: Number(matching("cycle", /^\d{1,9}$/) ?? required("cycle")),
    view: {
      tab: oneOf("tab", tabs) ?? defaultView.tab,
      radix: oneOf("radix", radixes) ?? defaultView.radix,
      unit: oneOf("unit", units) ?? null,
      leaf: leaf ? Number(leaf) : null,
      node: [...(matching("node", /^\d{1,12}$/) ?? "")].map(Number),
      signals:
        matching("signals", /^[\w,]*$/)
          ?.split(",")
          .filter(Boolean) ?? null,
    },
  };
}
