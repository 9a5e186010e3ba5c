import type { SpanLabel, SpanLevel } from "../core.ts";
import { type StateName, stateOf } from "./signals.ts";

const setup: SpanLabel = { id: "setup", title: "Set-up", short: "set-up" };
const loop: SpanLabel = { id: "loop", title: "Double and add", short: "double and add" };
const invert: SpanLabel = { id: "invert", title: "Invert", short: "invert", foldable: true };
const convert: SpanLabel = { id: "convert", title: "Convert to affine", short: "convert" };
const stalled: SpanLabel = { id: "stalled", title: "Stalled by a fault", short: "stalled", foldable: true };

// biome-ignore format: one phase a line
const phases: Partial<Record<StateName, SpanLabel>> = {
  Start: setup,
  Double: loop, Add: loop, DoubleInstead: loop,
  LoadInverter: invert, Invert: invert,
  ScaleX: convert, ScaleY1: convert, ScaleY2: convert,
};

export const phaseOf = (state: StateName | null): SpanLabel => (state && phases[state]) ?? stalled;

export const spanLevels: [SpanLevel, SpanLevel] = [
  { id: "phase", title: "phase", landing: "first", watches: ["state"], at: (read) => phaseOf(stateOf(read)) },
  {
    id: "bit",
    title: "key bit",
    landing: "last",
    at(read) {
      if (phaseOf(stateOf(read)) !== loop) return null;
      return { id: `${read("index")}`, title: `Key bit ${read("index")}`, short: `${read("key_bit")}` };
    },
  },
];
