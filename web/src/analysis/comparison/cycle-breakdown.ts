// What the page keeps of a run's summary: how its cycles were spent.
import type { Span, Summary } from "../../sim/summary.ts";

export const stageTitles = { bits: "Key bits", inversion: "Inversion", other: "Set-up and conversion" } as const;
export type StageKind = keyof typeof stageTitles;

/** Designs name their phases as they please. These three kinds are common to them all. */
export interface Stage {
  readonly kind: StageKind;
  readonly first: number;
  readonly last: number;
}

export interface CycleBreakdown {
  readonly cycles: number;
  /** Whether all three levels of checking held. */
  readonly agrees: boolean;
  readonly phases: readonly Span[];
  readonly bits: readonly Span[];
  /** They cover every cycle, in order. */
  readonly stages: readonly Stage[];
}

export function breakdownOf({ cycles, agrees, spans: { phase: phases, bit: bits } }: Summary): CycleBreakdown {
  const named = [
    ...bits.map(({ first, last }): Stage => ({ kind: "bits", first, last })),
    ...phases
      .filter(({ role }) => role === "inversion")
      .map(({ first, last }): Stage => ({ kind: "inversion", first, last })),
  ].sort((a, b) => a.first - b.first);
  const stages: Stage[] = [];
  function reach(kind: StageKind, last: number): void {
    const before = stages.at(-1);
    if (last <= (before?.last ?? 0)) return;
    if (before?.kind === kind) stages[stages.length - 1] = { ...before, last };
    else stages.push({ kind, first: (before?.last ?? 0) + 1, last });
  }
  for (const { kind, first, last } of named) {
    reach("other", first - 1);
    reach(kind, last);
  }
  reach("other", cycles);
  return { cycles, agrees, phases, bits, stages };
}

export const cyclesIn = ({ stages }: CycleBreakdown, kind: StageKind): number =>
  stages.reduce((sum, stage) => sum + (stage.kind === kind ? stage.last - stage.first + 1 : 0), 0);

/** What a run is doing in a cycle. */
export const doingAt = ({ bits, phases }: CycleBreakdown, cycle: number): string =>
  [...bits, ...phases].find(({ first, last }) => first <= cycle && cycle <= last)?.title ?? "Ready";
