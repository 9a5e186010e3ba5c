// A routed design's slowest path, in stretches that a reader can follow.
import type { Part, PathStep, Tile } from "../circuit/die.ts";

export const partTitles: Readonly<Record<Part, string>> = {
  multiplier: "Multiplier",
  squarer: "Squarer",
  adder: "Adder",
  inverter: "Inverter",
  doubling: "Point doubling",
  addition: "Point addition",
  operands: "Operand sums",
  products: "Partial products",
  combining: "Combining",
  reduction: "Reduction",
  control: "Control",
  storage: "Registers and multiplexers",
};

export interface Stretch extends Pick<PathStep, "part" | "signal" | "routingNs" | "logicNs"> {
  readonly kinds: readonly PathStep["kind"][];
  /** From where the stretch before it ends. */
  readonly tiles: readonly Tile[];
}

const isStorage = ({ kind }: PathStep): boolean => kind === "register" || kind === "ram";

/** A stretch ends at a signal that the RTL names, or where the path leaves a part. A register stands alone. */
export function stretchesOf(path: readonly PathStep[]): Stretch[] {
  const stretches: Stretch[] = [];
  let start = 0;
  for (const [i, step] of path.entries()) {
    const next = path[i + 1];
    if (next && !step.signal && next.part === step.part && !isStorage(step) && !isStorage(next)) continue;
    const steps = path.slice(start, i + 1);
    stretches.push({
      part: step.part,
      signal: step.signal,
      ...delaysOf(steps),
      kinds: steps.map(({ kind }) => kind),
      tiles: path.slice(Math.max(0, start - 1), i + 1).map(({ tile }) => tile),
    });
    start = i + 1;
  }
  return stretches;
}

type Delays = Pick<PathStep, "routingNs" | "logicNs">;

export const delaysOf = (steps: readonly Delays[]): Delays => ({
  routingNs: steps.reduce((sum, { routingNs }) => sum + routingNs, 0),
  logicNs: steps.reduce((sum, { logicNs }) => sum + logicNs, 0),
});

export const totalNs = ({ routingNs, logicNs }: Delays): number => routingNs + logicNs;

/** The part in which the path spends longest. */
export function slowestPart(path: readonly PathStep[]): { part: Part; ns: number } {
  return [...new Set(path.map(({ part }) => part))]
    .map((part) => ({ part, ns: totalNs(delaysOf(path.filter((step) => step.part === part))) }))
    .reduce((most, each) => (each.ns > most.ns ? each : most));
}
