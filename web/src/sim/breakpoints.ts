import type { SpanKind, Unit } from "../cores/core.ts";
import { cyclesAfter, type Run } from "./run.ts";
import type { TraceWindow } from "./trace.ts";

export type Breakpoint =
  /** On the first cycle of a span: a given one, or any at this level. */
  | { readonly kind: "span"; readonly level: SpanKind; readonly id: string | null }
  | { readonly kind: "write"; readonly register: string }
  | { readonly kind: "busy"; readonly unit: Unit }
  /** Where the RTL and the model stop agreeing. */
  | { readonly kind: "mismatch" };

export interface Hit {
  readonly cycle: number;
  readonly breakpoint: Breakpoint;
}

function firstMeeting(run: Run, breakpoint: Breakpoint, start: number, end: number): number | undefined {
  const { core, summary } = run;
  function scan(after: number, meets: (cycle: number, window: TraceWindow) => boolean): number | undefined {
    for (const [cycle, window] of cyclesAfter(run, after, end)) if (meets(cycle, window)) return cycle;
    return undefined;
  }
  switch (breakpoint.kind) {
    case "span":
      return summary.spans[breakpoint.level].find(({ id, first }) => first > start && id === (breakpoint.id ?? id))
        ?.first;
    case "write": {
      const register = core.registers.find(({ name }) => name === breakpoint.register);
      return register && scan(start, (cycle, window) => Boolean(register.writer?.(window.rtl(cycle - 1))));
    }
    case "busy":
      return scan(start, (cycle, window) => Boolean(core.work(window.rtl(cycle - 1)).busy[breakpoint.unit]));
    case "mismatch": {
      const first = summary.firstMismatch?.cycle;
      if (first === undefined || first > start) return first;
      return scan(start, (cycle, window) => !window.agrees(cycle) && window.agrees(cycle - 1));
    }
  }
}

/** The first cycle after `start`, and no later than `end`, that meets a breakpoint. */
export function nextBreak(
  run: Run,
  start: number,
  breakpoints: readonly Breakpoint[],
  end = run.summary.cycles,
): Hit | null {
  let hit: Hit | null = null;
  for (const breakpoint of breakpoints) {
    const limit: number = hit ? hit.cycle - 1 : end;
    const cycle = firstMeeting(run, breakpoint, start, limit);
    if (cycle !== undefined && cycle <= limit) hit = { cycle, breakpoint };
  }
  return hit;
}
