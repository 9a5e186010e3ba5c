// What goes through place and route: the designs that Yosys measures, up to the widths that the device can hold.
import { sha256 } from "../../wasm/build/toolchain.ts";
import { architectureText } from "../../web/src/circuit/plan-text.ts";
import { ECP5_COMMAND } from "../../web/src/circuit/yosys.ts";
import { cores } from "../synth/core-sweep.ts";
import { designOf, sourceOf } from "../synth/measure.ts";
import { coreHash } from "../synth/measure-cores.ts";
import type { YosysModule } from "../synth/netlist.ts";
import { STUDIES, type SweepEntry, sweep } from "../synth/sweep.ts";
import {
  coreParts,
  generatedParts,
  interleavedParts,
  leafInstances,
  montgomeryParts,
  type PartRules,
} from "./labels.ts";
import type { Source } from "./map.ts";
import { ROUTE_COMMAND } from "./place.ts";
import { routerPackage } from "./programs.ts";

export interface Job {
  readonly name: string;
  /** What its row of results begins with. */
  readonly subject: SweepEntry | { readonly id: string; readonly bits: number };
  /** The first gives its figures, and the others show how much they owe to luck. */
  readonly seeds: readonly number[];
  readonly parts: (gates: YosysModule) => PartRules;
  readonly source: () => Source;
  /** Changes with the design, the commands and the router. */
  readonly hash: () => string;
}

const FLOW = [ECP5_COMMAND, ROUTE_COMMAND, routerPackage].join("\n");
const MOST_MULTIPLIER_BITS = 233;

const SEVERAL_SEEDS = ["schoolbook-41", "karatsuba-3-82", "digit-serial-16-163-reduced", "interleaved-msb-256"];

const seedsOf = (name: string): number[] => (SEVERAL_SEEDS.includes(name) ? [1, 2, 3, 4] : [1]);

const multiplierName = ({ bits, plan, poly }: SweepEntry): string =>
  `${plan}-${bits}${poly ? "-reduced" : ""}`.replace(/[^a-z\d]+/g, "-");

/** Yosys maps a little differently when lines move, so comments are left out. */
const bareVerilog = (entry: SweepEntry): string => sourceOf(entry).replace(/^\/\/.*\n/gm, "");

/** Routing is slow, so only half of the narrow designs that serve the fit are taken: in pairs, as reduction alternates. */
const isRouted = ({ bits, heldOut }: SweepEntry, i: number): boolean =>
  bits <= MOST_MULTIPLIER_BITS && (heldOut || bits >= 163 || i < STUDIES || i % 4 < 2);

export const multiplierJobs: readonly Job[] = sweep.filter(isRouted).map((entry) => ({
  name: multiplierName(entry),
  subject: { ...entry, plan: architectureText(designOf(entry).architecture) },
  seeds: seedsOf(multiplierName(entry)),
  parts: (gates) => generatedParts(leafInstances(gates), designOf(entry).architecture.kind === "digit-serial"),
  source: () => ({ verilog: bareVerilog(entry) }),
  hash: () => sha256(FLOW, bareVerilog(entry)).slice(0, 12),
}));

const multiplierParts: Readonly<Record<string, PartRules>> = {
  interleaved_multiplier: interleavedParts,
  montgomery_multiplier: montgomeryParts,
};

export const coreJobs: readonly Job[] = cores.map((core) => ({
  name: `${core.id}-${core.bits}`,
  subject: { id: core.id, bits: core.bits },
  seeds: seedsOf(`${core.id}-${core.bits}`),
  parts: () => multiplierParts[core.top] ?? coreParts,
  source: () => ({ core }),
  hash: () => coreHash(core, FLOW),
}));
