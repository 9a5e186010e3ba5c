// The three levels of checking, and the map of a run, gathered as its stretches go by.
import type { Claim, Hardware, Job, Read, SpanLabel } from "../cores/core.ts";
import { multiplesOf, type Point, samePoint } from "../math/affine.ts";
import type { Stretch } from "./lockstep.ts";

export interface Span extends SpanLabel {
  readonly first: number;
  readonly last: number;
}

export interface CheckedClaim extends Claim {
  /** From affine arithmetic. */
  readonly point: Point;
  /** From the RTL. */
  readonly X: bigint;
  readonly Z: bigint;
  readonly holds: boolean;
}

/** A cycle after which the register pairs are points. */
export interface Milestone {
  readonly cycle: number;
  readonly claims: readonly CheckedClaim[];
}

export interface Summary {
  readonly cycles: number;
  /** False if a flip kept the RTL from finishing. */
  readonly finished: boolean;
  /** One list for each of the core's span levels. */
  readonly spans: readonly (readonly Span[])[];
  readonly firstMismatch: { readonly cycle: number; readonly signal: string } | null;
  readonly milestones: readonly Milestone[];
  /** From the RTL. */
  readonly result: Point;
  /** From affine arithmetic. */
  readonly expected: Point;
  readonly checks: { readonly cycle: boolean; readonly invariant: boolean; readonly result: boolean };
  readonly agrees: boolean;
}

export class Summariser {
  private readonly spans: (SpanLabel & { first: number; last: number })[][];
  private readonly milestones: Milestone[] = [];
  private readonly multiple: (j: bigint) => Point;
  private firstMismatch: Summary["firstMismatch"] = null;
  private cycles = 0;

  constructor(
    private readonly core: Hardware,
    private readonly job: Job,
  ) {
    this.spans = core.spanLevels.map(() => []);
    this.multiple = multiplesOf(job.curve, job.point);
  }

  add({ window, claims }: Stretch): void {
    const { from, to } = window.data;
    for (let cycle = from; cycle <= to; cycle++) {
      if (!this.firstMismatch && !window.agrees(cycle))
        this.firstMismatch = { cycle, signal: window.mismatches(cycle)[0] as string };
      if (cycle === from) continue;
      this.extendSpans(cycle, window.rtl(cycle - 1));
      const claimed = claims.get(cycle)?.map((claim) => this.check(claim, window.rtl(cycle)));
      if (claimed) this.milestones.push({ cycle, claims: claimed });
    }
    this.cycles = to;
  }

  private extendSpans(cycle: number, before: Read): void {
    this.spans.forEach((spans, level) => {
      const label = this.core.spanLevels[level]?.at(before);
      const open = spans.at(-1);
      if (!label) return;
      if (open?.id === label.id && open.last === cycle - 1) open.last = cycle;
      else spans.push({ ...label, first: cycle, last: cycle });
    });
  }

  private check(claim: Claim, rtl: Read): CheckedClaim {
    const [X, Z, point] = [rtl(claim.x), rtl(claim.z), this.multiple(claim.multiple)];
    // (0 : 0) is no point at all, though it would pass the equation.
    const holds = point === null ? Z === 0n && X !== 0n : Z !== 0n && this.job.curve.field.multiply(point.x, Z) === X;
    return { ...claim, point, X, Z, holds };
  }

  finish(result: Point, finished: boolean): Summary {
    const { cycles, spans, firstMismatch, milestones } = this;
    const expected = this.multiple(this.job.k);
    const checks = {
      cycle: firstMismatch === null,
      invariant: milestones.every(({ claims }) => claims.every(({ holds }) => holds)),
      result: finished && samePoint(result, expected),
    };
    const agrees = checks.cycle && checks.invariant && checks.result;
    return { cycles, finished, spans, firstMismatch, milestones, result, expected, checks, agrees };
  }
}

/** Cycles by phase. They sum to the run's length. */
export function cyclesByPhase({ spans }: Summary): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { id, first, last } of spans[0] ?? []) totals[id] = (totals[id] ?? 0) + last - first + 1;
  return totals;
}
