// A position, and the part of its link that says how it is looked at. The readers of k and P are not needed for this.
import { type Probe, probes } from "../../analysis/power.ts";
import type { Unit } from "../../cores/core.ts";
import type { Setup } from "../../sim/setup.ts";
import { type FieldRadix, fieldRadixes } from "../notation.ts";
import * as link from "./link-format.ts";

export const tabs = [
  "lab",
  "ladder",
  "schedule",
  "waveform",
  "curve",
  "algorithm",
  "source",
  "power",
  "paper",
] as const;
export type Tab = (typeof tabs)[number];

/** What Present mode can show. */
export const stageViews = [
  "datapath",
  "ladder",
  "registers",
  "schedule",
  "waveform",
  "curve",
  "algorithm",
  "source",
  "power",
  "lab",
] as const;
export type StageView = (typeof stageViews)[number];

/** How a position is being looked at. */
export interface View {
  readonly tab: Tab;
  /** Where that view stands, if the link says. The registers take the other place. */
  readonly place: "beside" | "below" | null;
  /** Shows the model's registers even while they agree with the RTL's. */
  readonly model: boolean;
  /** The step of the tour that is open, from 1. */
  readonly tour: number | null;
  readonly radix: FieldRadix;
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
  /** The file that is open in the RTL's editor. */
  readonly edit: string | null;
  readonly probe: Probe;
  /** The noise on the power trace, as a percentage of the field's width in toggles. */
  readonly noise: number;
  /** The one or two views of Present mode; empty outside it. */
  readonly present: readonly StageView[];
  /** The lesson that led here. */
  readonly back: string | null;
}

/** What is run, the cycle that is looked at, and how. Every view is a function of one. */
export interface Position<Inputs = Setup, Looks = View> {
  readonly setup: Inputs;
  readonly cycle: number;
  readonly view: Looks;
}

/** As a cycle: the last one, while the run's length is not known yet. */
export const END = 999_999_999;

const anyView = `(${stageViews.join("|")})`;
const shownViews = link.matching<readonly StageView[]>(
  new RegExp(`^${anyView}(,${anyView})?$`),
  (all) => [...new Set(all.split(",") as StageView[])],
  ",",
);

export const viewParams = link.record<View>({
  tab: link.optional("tab", link.oneOf(tabs), "schedule"),
  place: link.optional("place", link.oneOf(["beside", "below"] as const), null),
  model: link.optional("model", link.flag(), false),
  tour: link.optional("tour", link.number(/^[1-9]$/), null),
  radix: link.optional("radix", link.oneOf(fieldRadixes), "hex"),
  unit: link.optional("unit", link.oneOf<Unit>(["multiplier", "squarer", "adder", "inverter"]), null),
  operation: link.optional("op", link.number(/^\d{1,2}$/), 0),
  leaf: link.optional("leaf", link.number(/^[1-9]\d{0,3}$/), null),
  node: link.optional("node", link.digits(/^\d{1,12}$/), []),
  signals: link.optional("signals", link.list(/^[\w,]*$/), null),
  challenge: link.optional("challenge", link.text(/^.{0,100}$/), ""),
  edit: link.optional("edit", link.text(), null),
  probe: link.optional("probe", link.oneOf(probes), "all"),
  noise: link.optional("noise", link.number(/^\d{1,3}$/), 0),
  present: link.optional("present", shownViews, []),
  back: link.optional("back", link.text(/^#\/lessons\b.{0,300}$/), null),
});

export const defaultView: View = viewParams.read(new URLSearchParams());
