// The three levels of checking, and the map of a run, gathered as its stretches go by.
import type { Claim, Hardware, Job, Read, Signal, SpanKind, SpanLabel, SpanLevel } from "../cores/core.ts";
import { multiplesOf, type Point, samePoint } from "../math/affine.ts";
import { formOf } from "../math/curve-form.ts";
import type { Stretch } from "./lockstep.ts";
import type { TraceWindow } from "./trace.ts";
import type { WrongUnit } from "./wrong-unit.ts";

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
  /** False while the run goes on. All else is then about the cycles so far, and there is no result yet. */
  readonly isWhole: boolean;
  /** False if a flip kept the RTL from finishing. */
  readonly finished: boolean;
  /** For a core that checks itself: whether it withheld its result. */
  readonly alarm?: boolean;
  /** Empty for a kind that the design lacks. */
  readonly spans: Readonly<Record<SpanKind, readonly Span[]>>;
  readonly firstMismatch: { readonly cycle: number; readonly signal: string } | null;
  readonly milestones: readonly Milestone[];
  /** From the RTL. */
  readonly result: Point;
  /** From affine arithmetic. */
  readonly expected: Point;
  /** Null for a check that does not apply to modified hardware. */
  readonly checks: { readonly cycle: boolean | null; readonly invariant: boolean | null; readonly result: boolean };
  readonly agrees: boolean;
  /** Only for hardware that the second engine runs. */
  readonly modified?: {
    readonly wrongUnit: WrongUnit | null;
    /** The original's signals that it lacks. Their places in a row hold zeros, which are no values. */
    readonly absent: readonly string[];
    /** Why only its result is checked. It completes "because ". */
    readonly resultOnly: string | null;
  };
}

type OpenSpan = SpanLabel & { first: number; last: number };

function extendSpans(spans: OpenSpan[], level: SpanLevel, window: TraceWindow): void {
  const { from, to } = window.data;
  const changes = level.watches
    ? window.edgesChanging(level.watches)
    : Array.from({ length: to - from }, (_, i) => from + i + 1);
  const edges = [from, ...changes].filter((edge) => edge < to);
  for (const [i, edge] of edges.entries()) {
    const [label, open, last] = [level.at(window.rtl(edge)), spans.at(-1), edges[i + 1] ?? to];
    if (!label) continue;
    if (open?.id === label.id && open.last === edge) open.last = last;
    else spans.push({ ...label, first: edge + 1, last });
  }
}

export class Summariser {
  private readonly spans: Record<SpanKind, OpenSpan[]> = { phase: [], bit: [], operation: [] };
  private readonly milestones: Milestone[] = [];
  private readonly multiple: (j: bigint) => Point;
  firstMismatch: Summary["firstMismatch"] = null;
  private cycles = 0;

  constructor(
    private readonly core: Hardware,
    private readonly job: Job,
  ) {
    this.multiple = multiplesOf(job.curve, job.point);
  }

  add({ window, claims }: Stretch): void {
    const { to } = window.data;
    this.firstMismatch ??= window.firstMismatch();
    for (const level of this.core.spanLevels) extendSpans(this.spans[level.kind], level, window);
    for (const [cycle, claimed] of claims) {
      if (cycle <= to)
        this.milestones.push({ cycle, claims: claimed.map((claim) => this.check(claim, window.rtl(cycle))) });
    }
    this.cycles = to;
  }

  private check(claim: Claim, rtl: Read): CheckedClaim {
    const { field } = this.job.curve;
    const [X, Z, point] = [rtl(claim.x), rtl(claim.z), this.multiple(claim.multiple)];
    const Y = claim.y ? rtl(claim.y.register) : null;
    const scale = claim.y?.power === 2 ? field.square(Z) : Z;
    // All zeros are no point at all, though they would pass the equations.
    const holds =
      point === null
        ? Z === 0n && (X !== 0n || Boolean(Y))
        : Z !== 0n && field.multiply(point.x, Z) === X && (Y === null || field.multiply(point.y, scale) === Y);
    return { ...claim, point, X, Z, holds };
  }

  /** `end` is null while the run goes on. */
  summary(end: Pick<Summary, "result" | "finished" | "alarm"> | null): Summary {
    const { cycles, spans, firstMismatch, milestones } = this;
    const { result = null, finished = false, alarm } = end ?? {};
    const { curve, k } = this.job;
    const form = formOf(curve);
    const expected = end && form.output(this.multiple(form.multiple(curve, k)));
    const checks = {
      cycle: firstMismatch === null,
      invariant: milestones.every(({ claims }) => claims.every(({ holds }) => holds)),
      result: finished && !alarm && samePoint(result, expected),
    };
    const agrees = checks.cycle && checks.invariant && checks.result;
    const isWhole = end !== null;
    return {
      cycles,
      isWhole,
      finished,
      ...(alarm !== undefined && { alarm }),
      spans,
      firstMismatch,
      milestones,
      result,
      expected,
      checks,
      agrees,
    };
  }
}

/** The core without the signals that its Verilog lacks, for whatever lists them. Rows keep the whole core's layout. */
export function presentSignals(core: Hardware, { modified }: Summary): Hardware {
  const isPresent = ({ name }: Signal): boolean => !modified?.absent.includes(name);
  return { ...core, registers: core.registers.filter(isPresent), wires: core.wires.filter(isPresent) };
}

/** Cycles by phase. They sum to the run's length. */
export function cyclesByPhase({ spans }: Summary): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { id, first, last } of spans.phase) totals[id] = (totals[id] ?? 0) + last - first + 1;
  return totals;
}
